"""Starting, ending, prolonging and deleting games."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.games.change import changing
from scorer.games.errors import Conflict, Refused
from scorer.games.players import forget_unseated, player_named
from scorer.models import Club, Game, Seat
from scorer.rules import Length, Ruleset
from scorer.rules.ruleset import MIN_PLAYERS
from scorer.rules.standings import MAX_HOLES


@transaction.atomic
def start_game(
    club: Club, ruleset: Ruleset, names: Sequence[str], length: Length, dealer: int | None = None
) -> Game:
    game = Game.objects.create(
        club=club, rules=asdict(ruleset), hole_limit=length.holes, target=length.target
    )
    dealer = len(names) - 1 if dealer is None else dealer
    Seat.objects.bulk_create(
        Seat(
            game=game,
            player=player_named(club.pk, name),
            position=position,
            deals_first=position == dealer,
        )
        for position, name in enumerate(names)
    )
    return game


def start_rematch(game: Game) -> Game:
    """The same game again, with whoever was left and the deal moving on.

    Two phones that both ask for it get the same one.
    """
    with changing(game) as card:
        begun = Game.objects.filter(rematch_of=game)
        if rematch := begun.filter(deleted_at=None, finished=False).first():
            return rematch
        begun.update(rematch_of=None)
        seats = card.seats_in(card.next_hole)
        if len(seats) < MIN_PLAYERS:
            seats = list(card.seats)
        names = [seat.name for seat in seats]
        rematch = start_game(game.club, card.ruleset, names, game.length, seats.index(card.dealer))
        rematch.rematch_of = game
        rematch.save()
        return rematch


def end_early(game: Game) -> None:
    with changing(game) as card:
        if not card.holes:
            raise Refused(_("Nothing has been scored yet. Delete the game instead."))
        card.game.stopped = card.game.stopped or not card.tally.finished


def play_on(game: Game, to_hole: int) -> None:
    """Resume a game, count holes that came after its end, or add one more."""
    with changing(game) as card:
        if to_hole > MAX_HOLES:
            raise Refused(_("A game has at most %(limit)d holes.") % {"limit": MAX_HOLES})
        if to_hole > card.next_hole:
            raise Conflict(_("The scorecard has changed meanwhile. Have another look."))
        if len(card.seats_in(to_hole)) < MIN_PLAYERS:
            raise Refused(_("It takes two players. Bring someone back first."))
        card.game.stopped = False
        if replace(card).tally.finished:
            card.game.play_on_to = max(card.game.play_on_to, to_hole)


def delete_game(game: Game) -> None:
    """Put a game out of sight. It can be restored until it is purged."""
    with changing(game) as card:
        card.game.deleted_at = timezone.now()


def restore_game(game: Game) -> None:
    with changing(game) as card:
        card.game.deleted_at = None


@transaction.atomic
def purge_game(game: Game) -> None:
    if not Game.objects.filter(pk=game.pk, deleted_at__isnull=False).delete()[0]:
        raise Conflict(_("Only a deleted game can be deleted for good."))
    forget_unseated(game.club_id)
