"""A digital game as it stands, and what each device at it is to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from django.utils import timezone
from django.utils.functional import cached_property

from scorer.models.deals import Deal, Notice, Told, read_record
from scorer.models.games import Game, Seat
from scorer.rules.record import Record
from scorer.rules.ruleset import MAX_PLAYERS
from scorer.rules.standings import MAX_HOLES
from scorer.rules.state import Phase, State

# A phone that is asked for its seat, and says nothing for so long, is taken to be gone.
TIME_TO_ANSWER = timedelta(minutes=5)
# More than the moves and pauses that a hole can have, yet few enough to keep a move's number
# exact in any program that reads JSON.
_STEPS_PER_HOLE = 2_500


class Pause(StrEnum):
    """Something that a person confirms with ``next``. The rules know nothing of these."""

    RESULT = "result"
    HAND_OVER = "hand-over"
    PEEK = "peek"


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

    @property
    def is_alone(self) -> bool:
        """Whether it is known who holds the phone, whoever's turn it is."""
        return len(self.seats) == 1 and self.pause is not Pause.HAND_OVER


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

    @property
    def is_over(self) -> bool:
        return self.game.finished and not self.deal.extra

    @property
    def has_secrets(self) -> bool:
        """Whether a player knows cards in their hand that the others do not."""
        return not self.state.ruleset.face_up

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        """As the rules have it, except that play waits until everyone has put their cards back."""
        if self.is_over or (self.state.phase is not Phase.OPEN and self.peeking):
            return ()
        return self.state.to_move

    @property
    def peeking(self) -> list[int]:
        """The people who have two of their cards on show."""
        if not self.has_secrets:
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
        return Told(len(self.state.log), seat, Notice.HINT) in self.deal.told

    def mark(self, pause: Pause, seat: int) -> str:
        """What ``Deal.passed`` holds once this seat has confirmed this pause."""
        if pause is not Pause.HAND_OVER:
            return f"{seat} {pause}"
        stage = Phase.OPEN if self.state.phase is Phase.OPEN else self.state.turns
        return f"{seat} {pause} {stage}"

    def passed(self, pause: Pause, seat: int) -> bool:
        return self.mark(pause, seat) in self.deal.passed

    def played_on(self, device: int | None) -> list[Seat]:
        return [seat for seat in self.seats if device and seat.device_id == device and not seat.bot]

    @property
    def open_seats(self) -> list[Seat]:
        """Those that a newcomer can have: the empty ones, and then the bots'."""
        if self.game.daily:
            return []
        return sorted((s for s in self.seats if not s.player_id), key=lambda seat: bool(seat.bot))

    def may_claim(self, seat: Seat, device: int | None) -> bool:
        if self.game.daily:
            return False
        if seat.device_id:
            return seat.device_id == device and bool(seat.bot)
        return bool(seat.player_id or not seat.bot or not self._has_seat(device))

    def may_give_away(self, seat: Seat, device: int | None) -> bool:
        """Whether this device may free the seat, or have a bot play it."""
        if self.game.daily:
            return False
        if device and device in (seat.device_id, self.game.started_by_id):
            return True
        is_silent = seat.asked_at is not None and seat.asked_at + TIME_TO_ANSWER < timezone.now()
        return self._has_seat(device) and (seat.device_id is None or is_silent)

    def may_ask(self, seat: Seat, device: int | None) -> bool:
        return seat.device_id not in (None, device) and self._has_seat(device)

    def _has_seat(self, device: int | None) -> bool:
        return bool(device) and any(seat.device_id == device for seat in self.seats)

    def due(self, device: int | None) -> Due:
        own = tuple(seat.position for seat in self.played_on(device))
        seat, pause = self._next_of(own)
        log, players = self.state.log, len(self.seats)
        steps = len(log[players:]) + sum(logged.seat in own for logged in log[:players])
        steps += sum(int(mark.split()[0]) in own for mark in self.deal.passed)
        # A restored backup takes moves back, but must not bring their numbers back.
        hole = self.game.version_floor * (MAX_HOLES + 1) + self.deal.number
        # A phone that loses a seat loses its steps too. Its move must not pass for another's.
        whose = min(own, default=0) if seat is None else seat
        number = (hole * _STEPS_PER_HOLE + steps) * MAX_PLAYERS + whose
        return Due(own, number, seat, pause)

    def _next_of(self, own: Sequence[int]) -> tuple[int | None, Pause | None]:
        if self.is_over:
            return None, None
        covered = [seat for seat in own if self.has_secrets and self.seats[seat].covered]
        if covered and len(own) == 1:
            return own[0], Pause.HAND_OVER
        for seat in own:
            if self.deal.number > 1 and not self.passed(Pause.RESULT, seat):
                return seat, Pause.RESULT
        for seat in own:
            if seat in self.peeking:
                return seat, Pause.HAND_OVER if seat in covered else Pause.PEEK
        for seat in own:
            if seat in self.to_move:
                shares_secrets = len(own) > 1 and self.has_secrets
                hand_over = shares_secrets and not self.passed(Pause.HAND_OVER, seat)
                return seat, Pause.HAND_OVER if hand_over or seat in covered else None
        return None, None


def load_table(game: Game) -> Table:
    seats = list(game.seats.select_related("player"))
    return Table(game, seats, game.deals.latest("number"))
