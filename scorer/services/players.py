"""The people of a club."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils.translation import gettext as _

from scorer.models import Club, Game, Player, Seat
from scorer.rules.names import name_key, tidy_name
from scorer.services.errors import Refused


def player_named(club_id: int, name: str) -> Player:
    """The club's player of this name however it is spelt, made if need be."""
    return Player.objects.get_or_create(
        club_id=club_id, key=name_key(name), defaults={"name": tidy_name(name)}
    )[0]


def not_yet_seated(seats: Sequence[Seat], player: Player) -> Player:
    if any(seat.player_id == player.pk for seat in seats):
        raise Refused(_("%(name)s is already in this game.") % {"name": player.name})
    return player


def known_players(club: Club) -> QuerySet[Player]:
    """Whoever played last comes first."""
    return (
        club.players.filter(seats__game__deleted_at=None, seats__isnull=False)
        .annotate(last_game=Max("seats__game_id"))
        .order_by("-last_game", "pk")
    )


@transaction.atomic
def merge_players(spelling: Player, into: Player) -> None:
    """Give one player all the games of another, who turned out to be the same person."""
    games = Game.objects.filter(pk__in=spelling.seats.values("game_id"))
    games.update(version=F("version") + 1)
    if games.filter(seats__player=into).exists():
        raise Refused(
            _("%(name)s and %(other)s have played in the same game, so they are two people.")
            % {"name": spelling.name, "other": into.name}
        )
    spelling.seats.update(player=into)
    spelling.delete()


def forget_unseated(club_id: int) -> None:
    """Drop players who are left without a game, such as a mistyped name."""
    Player.objects.filter(club_id=club_id, seats=None).delete()
