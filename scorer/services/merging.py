"""Making one player of two spellings."""

from django.utils.translation import gettext as _

from scorer.models import Evening, Game, Player
from scorer.services.errors import Conflict, Refused
from scorer.services.practice import merge_drills
from scorer.services.streaks import merge_attempts
from scorer.services.writing import announce, writing_club


def merge_players(spelling: Player, into: Player) -> None:
    """Give one player all the games of another. From now on, either name means that player."""
    with writing_club(into.club_id):
        if Player.objects.filter(pk__in=[spelling.pk, into.pk]).count() < 2:
            raise Conflict(_("One of these players has been merged or removed meanwhile."))
        games = Game.objects.filter(pk__in=spelling.seats.values("game_id"))
        if games.filter(seats__player=into).exists():
            raise Refused(
                _("%(name)s and %(other)s have played in the same game, so they are two people.")
                % {"name": spelling.name, "other": into.name}
            )
        announce(games)
        Evening.objects.filter(attendances__player=spelling).announce()
        spelling.seats.update(player=into)
        merge_attempts(spelling, into)
        merge_drills(spelling, into)
        spelling.grants.update(player=into)
        spelling.attendances.exclude(evening__attendances__player=into).update(player=into)
        spelling.spellings.update(player=into)
        into.spellings.create(key=spelling.key)
        spelling.delete()
