"""Showing a move on the table, by lighting up the cards that it means."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from scorer.rules.moves import Move, Verb

Place = tuple[int, int]
"""A seat, and a position in its grid."""

_BESIDE_THE_GRID = {
    Verb.DRAW: ["stock"],
    Verb.TAKE: ["discard"],
    Verb.PLACE: ["held"],
    Verb.DISCARD: ["discard", "drop"],
    Verb.KNOCK: ["knock"],
    Verb.PASS: ["pass"],
}


@dataclass(frozen=True)
class Lights:
    targets: Collection[Place] = ()
    """The cards that the move is made with."""
    reasons: Collection[Place] = ()
    """Others that speak for it."""
    parts: Collection[str] = ()
    """The ids of piles and buttons."""

    @classmethod
    def on(cls, seat: int, move: Move, reasons: Iterable[Place] = ()) -> Self:
        targets = {(seat, position) for position in move.positions}
        return cls(targets, set(reasons) - targets, _BESIDE_THE_GRID.get(move.verb, ()))
