"""A position in which a mistake was made, as a question with an answer."""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from scorer.bots.evaluation.move_values import MoveValue, MoveValues
from scorer.bots.hints import Comparison, Hint, Why
from scorer.rules.cards import Card
from scorer.rules.games import on_screen, ruleset_for
from scorer.rules.moves import Move, read_move
from scorer.rules.record import Record
from scorer.rules.state import State
from scorer.rules.view import SeatView, view_of

STARTERS = Path(__file__).with_name("starters.json")
COSTLY = 3
"""A mistake is worth a puzzle if it costs so many times what is too little to tell."""
NEARLY = 0.25
"""An answer counts that gives away no more than this share of what the mistake did."""


class Kind(StrEnum):
    """Of mistake."""

    MISSED_PAIR = "missed-pair"
    TOO_SOON = "too-soon"
    TOO_LATE = "too-late"
    FED_NEXT = "fed-next"
    MISSED_SWAP = "missed-swap"
    POOR_CARD = "poor-card"
    PACE = "pace"
    OTHER = "other"


_KINDS = {
    Why.MATCHES: Kind.MISSED_PAIR,
    Why.MAY_MATCH: Kind.MISSED_SWAP,
    Why.LOWER: Kind.MISSED_SWAP,
    Why.BEATS_HIDDEN: Kind.MISSED_SWAP,
    Why.NO_USE: Kind.POOR_CARD,
    Why.DRAW_DOES_MORE: Kind.POOR_CARD,
    Why.DENIES_MATCH: Kind.FED_NEXT,
    Why.DENIES_CARD: Kind.FED_NEXT,
    Why.ENDS_AHEAD: Kind.TOO_LATE,
    Why.ENDS_ANYWAY: Kind.TOO_LATE,
    Why.PLAYS_ON: Kind.TOO_SOON,
    Why.UNCOVERS: Kind.PACE,
    Why.STAYS_COVERED: Kind.PACE,
}


@dataclass(frozen=True)
class Puzzle:
    state: State
    played: Move
    """The mistake."""

    @cached_property
    def view(self) -> SeatView:
        """With every card that the seat had seen, whether or not its player remembered it."""
        return view_of(self.state, self.state.to_move[0])

    @cached_property
    def _values(self) -> MoveValues:
        return MoveValues(self.view)

    @cached_property
    def _ranked(self) -> dict[Move, MoveValue]:
        return dict(self._values.ranked())

    @property
    def best(self) -> Move:
        return next(iter(self._ranked))

    def loss_of(self, move: Move) -> float:
        return self._ranked[move].cost - self._ranked[self.best].cost

    def accepts(self, move: Move) -> bool:
        noise = self._values.noise
        return self.loss_of(move) <= max(noise, min(2 * noise, NEARLY * self.loss_of(self.played)))

    def against(self, move: Move) -> Hint:
        """Why the best move is better than this one, and by how much."""
        comparison = Comparison(self._values, self._ranked, self.best, move)
        return Hint(self.best, comparison.reason(), move, comparison.gain)

    @cached_property
    def kind(self) -> Kind:
        closes, should_close = (
            all(end.closes for _chance, end in self._ranked[move].ends)
            for move in (self.played, self.best)
        )
        if closes and not should_close and self.view.closer is None:
            return Kind.TOO_SOON
        return _KINDS.get(self.against(self.played).reason.why, Kind.OTHER)

    @property
    def is_worth_asking(self) -> bool:
        """Whether the mistake was costly, and for a reason that can be named."""
        found = self.against(self.played)
        return found.gain >= COSTLY * self._values.noise and found.reason.why in _KINDS


class Starter(NamedTuple):
    """A mistake from a game between bots, for someone who has made none of their own yet."""

    key: str
    game: str
    grade: int
    """From 0, which is easy, to 2."""
    written: dict[str, Any]

    @property
    def puzzle(self) -> Puzzle:
        written, ruleset = self.written, on_screen(ruleset_for(self.game))
        orders = [list(map(Card.read, order.split())) for order in written["orders"]]
        lines = (line.partition(" ") for line in written["moves"].split(", "))
        moves = [(int(seat), read_move(move)) for seat, _space, move in lines]
        state = Record.replay(ruleset, 2, 1, orders, moves).state
        return Puzzle(state, read_move(written["played"]))


@cache
def starters() -> dict[str, Starter]:
    """By their keys. Each game's go from easy to hard."""
    written = json.loads(STARTERS.read_bytes())
    return {one["key"]: Starter(one["key"], one["game"], one["grade"], one) for one in written}
