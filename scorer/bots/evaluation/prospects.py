"""What a hand scores as it lies, and how readily the next card would improve it."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import mul
from typing import NamedTuple

from scorer.bots.evaluation.lanes import NO_PLACE, Lane, Lanes

HASTE = 3
"""In Golf's points: what a player in a hurry gives for turning up a card."""


class Prospect(NamedTuple):
    """Of one lane or of several."""

    score: float
    variance: float
    hidden: int
    untouched: int
    settled: float
    """The score of the lanes without a hidden card."""
    room: float
    on_known: Sequence[float]
    on_hidden: Sequence[float]


def together(one: Prospect, other: Prospect) -> Prospect:
    return Prospect(
        one.score + other.score,
        one.variance + other.variance,
        one.hidden + other.hidden,
        one.untouched + other.untouched,
        one.settled + other.settled,
        one.room + other.room,
        [a if a > b else b for a, b in zip(one.on_known, other.on_known, strict=False)],
        [a if a > b else b for a, b in zip(one.on_hidden, other.on_hidden, strict=False)],
    )


class Odds:
    """Prospects, given how many of each rank are left."""

    def __init__(self, lanes: Lanes, counts: Sequence[float]) -> None:
        self.lanes, self.counts, self.total = lanes, counts, sum(counts)
        self.chances = [count / self.total for count in counts]
        self.mean = self.average(lanes.values)
        self.variance = self.average((value - self.mean) ** 2 for value in lanes.values)

    def average(self, by_rank: Iterable[float]) -> float:
        average: float = sum(map(mul, self.chances, by_rank))
        return average

    def without(self, rank: int) -> "Odds":
        counts = [max(0, count - (other == rank)) for other, count in enumerate(self.counts)]
        return Odds(self.lanes, counts) if any(counts) else self

    def of_lane(self, lane: Lane, drawn: int | None = None) -> Prospect:
        """``drawn`` is a rank of which one fewer is left than was counted."""
        score = lane.points + lane.hidden * self.mean
        for rank in lane.may_match:
            chance, left, total = 1.0, self.counts[rank] - (rank == drawn), self.total
            for taken in range(lane.hidden):
                chance *= max(0, left - taken) / max(1, total - taken)
            score -= chance * self.lanes.savings[rank]
        return Prospect(
            score,
            lane.variance + lane.hidden * self.variance,
            lane.hidden,
            lane.hidden == self.lanes.height,
            0 if lane.hidden else score,
            self.average(lane.on_known),
            lane.on_known,
            lane.on_hidden,
        )

    def of_grid(self, grid: Iterable[Lane]) -> Prospect:
        return reduce(together, map(self.of_lane, grid))

    def gains(self, hand: Prospect, haste: float = 0) -> list[float]:
        """What each rank would gain at best."""
        haste *= self.lanes.unit
        pairs = zip(hand.on_known, hand.on_hidden, strict=False)
        return [known if known > hidden + haste else hidden + haste for known, hidden in pairs]

    def features(self, hand: Prospect) -> list[float]:
        """A hand as the network sees it, each figure of about the size of 1."""
        unit, hidden = self.lanes.unit, hand.hidden
        return [
            hand.score / unit / 10 - 1.5,
            hand.settled / unit / 10,
            hand.room / unit / 3,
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
