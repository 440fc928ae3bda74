"""A digital game as it stands, and what each device at it is to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.utils.translation import gettext as _

from scorer.models import Deal, Game, Seat
from scorer.rules.record import Record
from scorer.rules.ruleset import MAX_PLAYERS
from scorer.rules.state import Phase, State
from scorer.services.deals import read_record
from scorer.services.errors import Refused

# More than the moves and pauses that a hole can have.
_STEPS_PER_HOLE = 10_000


class Pause(StrEnum):
    """Something that a person confirms with ``next``. The rules know nothing of these."""

    RESULT = "result"
    HAND_OVER = "hand-over"
    PEEK = "peek"


class Notice(StrEnum):
    """What the table is told of a seat, besides its moves."""

    CLAIMED = "claimed"
    FREED = "freed"
    BOT = "bot"
    HINT = "hint"


@dataclass(frozen=True)
class Due:
    """What one device is to do."""

    seats: tuple[int, ...]
    """All that it plays."""
    number: int
    """Changes with each turn and with its own moves, but not when others open or confirm."""
    seat: int | None = None
    """The one that is to move, or to confirm the pause."""
    pause: Pause | None = None


@dataclass(frozen=True)
class Table:
    game: Game
    seats: Sequence[Seat]
    deal: Deal
    """The latest."""

    @cached_property
    def record(self) -> Record:
        return read_record(self.deal, self.game.ruleset)

    @property
    def state(self) -> State:
        return self.record.state

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        """As the rules have it, except that play waits until everyone has put their cards back."""
        if self.game.finished or (self.state.phase is not Phase.OPEN and self.peeking):
            return ()
        return self.state.to_move

    @property
    def peeking(self) -> list[int]:
        """The people who have two of their cards on show."""
        if self.state.ruleset.face_up:
            return []
        openers = [logged.seat for logged in self.state.log[: len(self.seats)]]
        return [
            seat for seat in openers if not (self.seats[seat].bot or self.passed(Pause.PEEK, seat))
        ]

    @property
    def bots_to_move(self) -> list[Seat]:
        return [self.seats[seat] for seat in self.to_move if self.seats[seat].bot]

    def has_hint(self, seat: int) -> bool:
        """Whether this seat has asked for one, for the move that is due."""
        return [len(self.state.log), seat, Notice.HINT] in self.deal.notices

    def mark(self, pause: Pause, seat: int) -> str:
        """What ``Deal.passed`` holds once this seat has confirmed this pause."""
        if pause is not Pause.HAND_OVER:
            return f"{seat} {pause}"
        stage = Phase.OPEN if self.state.phase is Phase.OPEN else self.state.turns
        return f"{seat} {pause} {stage}"

    def passed(self, pause: Pause, seat: int) -> bool:
        return self.mark(pause, seat) in self.deal.passed

    def due(self, device: int | None) -> Due:
        own = tuple(seat.position for seat in self.seats if device and seat.device_id == device)
        seat, pause = self._next_of(own)
        log, players = self.state.log, len(self.seats)
        steps = len(log[players:]) + sum(logged.seat in own for logged in log[:players])
        steps += sum(int(mark.split()[0]) in own for mark in self.deal.passed)
        number = (self.deal.number * _STEPS_PER_HOLE + steps) * MAX_PLAYERS + min(own, default=0)
        return Due(own, number, seat, pause)

    def _next_of(self, own: Sequence[int]) -> tuple[int | None, Pause | None]:
        if self.game.finished:
            return None, None
        for seat in own:
            if self.deal.number > 1 and not self.passed(Pause.RESULT, seat):
                return seat, Pause.RESULT
        for seat in own:
            if seat in self.peeking:
                return seat, Pause.PEEK
        for seat in own:
            if seat in self.to_move:
                shares_secrets = len(own) > 1 and not self.state.ruleset.face_up
                hand_over = shares_secrets and not self.passed(Pause.HAND_OVER, seat)
                return seat, Pause.HAND_OVER if hand_over else None
        return None, None


def load_table(game: Game) -> Table:
    if not game.digital:
        raise Refused(_("This game is played at a real table, not on the screen."))
    seats = list(game.seats.select_related("player"))
    return Table(game, seats, game.deals.latest("number"))
