"""The sums of any stretch of holes, in each way that a family might add them up."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.transfer.reading.cells import Cell, Kind


class Way(NamedTuple):
    charged: bool
    """A hole that was sat out costs its highest figure, rather than nothing."""
    penalised: bool
    """A hand costs what it lies above the hole's lowest."""


WAYS = (Way(False, False), Way(True, False), Way(False, True), Way(True, True))


class Sums:
    def __init__(self, players: int) -> None:
        self._so_far = {way: [[0] * players] for way in WAYS}

    def add(self, hands: Sequence[Cell]) -> None:
        scores = [cell.score for cell in hands]
        known = [score for score in scores if score is not None] or [0]
        for way, so_far in self._so_far.items():
            lowest = min(known) * way.penalised
            missed = (max(known) - lowest) * way.charged
            so_far.append(
                [
                    total + (missed * (cell.kind is Kind.DASH) if score is None else score - lowest)
                    for total, score, cell in zip(so_far[-1], scores, hands, strict=True)
                ]
            )

    def between(self, start: int, end: int, way: Way = WAYS[0]) -> list[int]:
        so_far = self._so_far[way]
        return [b - a for a, b in zip(so_far[start], so_far[end], strict=True)]

    def ways(self, figures: Sequence[int | None], start: int, end: int) -> list[Way]:
        """The ways in which these holes add up to these figures."""
        return [
            way for way in WAYS if start < end and agree(figures, self.between(start, end, way))
        ]


def agree(figures: Sequence[int | None], expected: Sequence[int | None]) -> bool:
    return all(a in (b, None) for a, b in zip(figures, expected, strict=True))
