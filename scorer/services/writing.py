"""How every write to a game begins and ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.models import Game, Seat
from scorer.models.scorecards import Scorecard, load
from scorer.services import rows
from scorer.services.errors import Refused


def lock(game: Game) -> Game:
    """Return the game as it is now, and hold off other writers until the transaction ends.

    SQLite ignores the row lock, but there an IMMEDIATE transaction already holds the only one.
    """
    return Game.objects.select_for_update().get(pk=game.pk)


def lock_unchanged(game: Game) -> bool:
    """Like ``lock``, but only say whether what was read of the game still holds."""
    return rows.lock_version(game) == game.version


def require_real_table(game: Game) -> None:
    if game.digital:
        raise Refused(_("This game is played on the screen, so that cannot be changed by hand."))


def derive(card: Scorecard) -> list[Seat]:
    """Bring the derived fields of a game and its seats up to date. Returns the seats changed."""
    card.game.finished = card.tally.finished
    card.game.holes_counted = card.tally.holes_counted
    card.game.scoring = str(card.ruleset.scoring)
    changed = []
    for seat, standing in zip(card.seats, card.tally.standings, strict=True):
        if (seat.total, seat.rank, seat.out) != (standing.total, standing.rank, standing.out):
            seat.total, seat.rank, seat.out = standing.total, standing.rank, standing.out
            changed.append(seat)
    return changed


def settle(card: Scorecard) -> None:
    """Store what follows from a locked game, under a new version for its watchers."""
    rows.update(derive(card), "total", "rank", "out")
    card.game.version += 1
    rows.update([card.game], "version", "finished", "holes_counted", "scoring")


@contextmanager
def changing(game: Game) -> Iterator[Scorecard]:
    """Lock, load, and afterwards settle a game. Changes to ``card.game`` are saved with it."""
    with transaction.atomic():
        card = load(lock(game))
        yield card
        card.game.save()
        settle(load(card.game))
