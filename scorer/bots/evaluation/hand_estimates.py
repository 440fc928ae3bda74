"""What a hand scores as it lies, and how readily the next card would improve it."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import mul
from typing import NamedTuple

from scorer.bots.evaluation.grid_parts import NO_PLACE, GridPart, GridParts

HASTE = 3
"""In Golf's points: what a player in a hurry gives for turning up a card."""


class HandEstimate(NamedTuple):
    """Of a whole hand, or of some of its parts."""

    score: float
    variance: float
    hidden: int
    untouched: int
    """How many parts have only hidden cards."""
    settled: float
    """The score of the parts without a hidden card."""
    room_to_improve: float
    """What an average card would gain in each part, added up."""
    on_known: Sequence[float]
    """For each rank, the most that it gains in the place of a known card, or else 0."""
    on_hidden: Sequence[float]


def combined(one: HandEstimate, other: HandEstimate) -> HandEstimate:
    return HandEstimate(
        one.score + other.score,
        one.variance + other.variance,
        one.hidden + other.hidden,
        one.untouched + other.untouched,
        one.settled + other.settled,
        one.room_to_improve + other.room_to_improve,
        [a if a > b else b for a, b in zip(one.on_known, other.on_known, strict=False)],
        [a if a > b else b for a, b in zip(one.on_hidden, other.on_hidden, strict=False)],
    )


class CardOdds:
    """The chance of each rank, and so what a hand is likely to score."""

    def __init__(self, parts: GridParts, counts: Sequence[float]) -> None:
        self.parts, self.counts, self.total = parts, counts, sum(counts)
        self.chances = [count / self.total for count in counts]
        self.mean = self.average(parts.values)
        self.variance = self.average((value - self.mean) ** 2 for value in parts.values)

    def average(self, by_rank: Iterable[float]) -> float:
        average: float = sum(map(mul, self.chances, by_rank))
        return average

    def without(self, rank: int) -> "CardOdds":
        counts = [max(0, count - (other == rank)) for other, count in enumerate(self.counts)]
        return CardOdds(self.parts, counts) if any(counts) else self

    def of_part(self, part: GridPart, drawn: int | None = None) -> HandEstimate:
        """``drawn`` is a rank of which one fewer is left than was counted."""
        score = part.points + part.hidden * self.mean
        for rank in part.may_match:
            chance, left, total = 1.0, self.counts[rank] - (rank == drawn), self.total
            for taken in range(part.hidden):
                chance *= max(0, left - taken) / max(1, total - taken)
            score -= chance * self.parts.savings[rank]
        return HandEstimate(
            score,
            part.variance + part.hidden * self.variance,
            part.hidden,
            part.hidden == self.parts.height,
            0 if part.hidden else score,
            self.average(part.on_known),
            part.on_known,
            part.on_hidden,
        )

    def of_grid(self, grid: Iterable[GridPart]) -> HandEstimate:
        return reduce(combined, map(self.of_part, grid))

    def gains(self, hand: HandEstimate, haste: float = 0) -> list[float]:
        """What each rank would gain at best."""
        haste *= self.parts.unit
        pairs = zip(hand.on_known, hand.on_hidden, strict=False)
        return [known if known > hidden + haste else hidden + haste for known, hidden in pairs]

    def features(self, hand: HandEstimate) -> list[float]:
        """A hand as the network sees it, each figure of about the size of 1."""
        unit, hidden = self.parts.unit, hand.hidden
        return [
            hand.score / unit / 10 - 1.5,
            hand.settled / unit / 10,
            hand.room_to_improve / unit / 3,
            self.average(hand.on_known) / unit / 2,
            max(hand.on_known) / unit / 10,
            self.average(self.gains(hand)) / unit / 2 - 1,
            self.average(self.gains(hand, HASTE)) / unit / 2 - 2,
            0 if hand.on_hidden[0] == NO_PLACE else self.average(hand.on_hidden) / unit,
            hidden / 2 - 1,
            hidden == 0,
            hidden == 1,
            hidden == 2,
            hand.untouched,
        ]
