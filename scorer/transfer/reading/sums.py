"""The sums of any stretch of holes, in each way that a family might add them up."""

from collections.abc import Sequence
from operator import add, sub
from typing import NamedTuple

from scorer.transfer.reading.cells import Cell, Kind

Figures = Sequence[int | None]


class Way(NamedTuple):
    charged: bool
    """A hole that was sat out costs its highest figure, rather than nothing."""
    penalised: bool
    """A hand costs what it lies above the hole's lowest."""


WAYS = (Way(False, False), Way(True, False), Way(False, True), Way(True, True))


def costs(hands: Sequence[Cell], way: Way) -> list[int]:
    known = [cell.score for cell in hands if cell.score is not None] or [0]
    lowest = min(known) * way.penalised
    missed = (max(known) - lowest) * way.charged
    return [missed * (c.kind is Kind.DASH) if c.score is None else c.score - lowest for c in hands]


class Sums:
    """A way is worked out only once it is asked for."""

    def __init__(self, players: int) -> None:
        self._holes: list[Sequence[Cell]] = []
        self._so_far = {way: [[0] * players] for way in WAYS}

    def add(self, hands: Sequence[Cell]) -> None:
        self._holes.append(hands)

    def between(self, start: int, end: int, way: Way = WAYS[0]) -> list[int]:
        so_far = self._so_far[way]
        for hands in self._holes[len(so_far) - 1 : end]:
            so_far.append(list(map(add, so_far[-1], costs(hands, way))))
        return list(map(sub, so_far[end], so_far[start]))

    def standings(self, start: int, end: int) -> list[list[int]]:
        """What people note under totals: places, gaps to the leader, averages and wins."""
        totals = self.between(start, end)
        holes = [costs(hands, WAYS[3]) for hands in self._holes[start:end]]
        seats = range(len(totals))
        return [
            [1 + sum(other < own for other in totals) for own in totals],
            [own - min(totals) for own in totals],
            [round(own / max(1, len(holes))) for own in totals],
            [int(own == min(totals)) for own in totals],
            [sum(hole[seat] == 0 for hole in holes) for seat in seats],
            [sum(hole[seat] == 0 and hole.count(0) == 1 for hole in holes) for seat in seats],
        ]

    def ways(self, figures: Figures, start: int, end: int) -> list[Way]:
        """The ways in which these holes add up to these figures."""
        return [w for w in WAYS if start < end and agree(figures, self.between(start, end, w))]


def agree(figures: Figures, expected: Figures) -> bool:
    return all(a in (b, None) for a, b in zip(figures, expected, strict=True))


def is_near(figures: Figures, sums: Sequence[int]) -> bool:
    """Whether these look like totals with a slip in the adding up."""
    slips = [abs(a - b) for a, b in zip(figures, sums, strict=True) if a is not None]
    exact, size = slips.count(0), sum(map(abs, sums))
    close = 2 * exact >= len(slips) and 3 * sum(slips) <= size
    return len(slips) > 1 and (close or 2 * exact > len(slips) or 8 * sum(slips) <= size)
