"""How a hole will end, from the table as a turn leaves it."""

from collections.abc import Sequence
from functools import cached_property
from math import erf, prod, sqrt
from statistics import fmean
from typing import NamedTuple

from scorer.bots.evaluation.network import Network, Vector
from scorer.bots.evaluation.prospects import HASTE, Odds, Prospect
from scorer.bots.view_facts import own_seat, rounds_played
from scorer.rules.view import SeatView

OUTPUT_POINTS = 5
"""In Golf's points: what an output of 1 stands for."""


class Left(NamedTuple):
    """What a turn leaves behind."""

    hand: Prospect
    top: int | None
    """The new discard, unless it was a hidden card."""
    closes: bool


class Forecast(NamedTuple):
    own: float
    """The final score of the seat's hand, with any penalty for closing."""
    others: float
    """The same, on average, for the other seats."""
    variance: float
    """Of the seat's hand."""
    decided: bool
    """The seat will not play again."""


def chance_below(gap: float, variance: float) -> float:
    """That a normal difference, on average ``gap``, comes out below 0."""
    return (1 - erf(gap / sqrt(2 * variance + 0.1))) / 2


class Forecaster:
    def __init__(self, view: SeatView, odds: Odds, rivals: Sequence[Prospect], network: Network):
        """The rivals are in the order in which they will play."""
        self.view, self.odds, self.rivals, self.network = view, odds, rivals, network
        self.others = fmean(rival.score for rival in rivals)

    def __call__(self, lefts: Sequence[Left]) -> list[Forecast]:
        if self.view.closer is not None:
            return [self._after_last_turn(left) for left in lefts]
        ruleset, points = self.view.ruleset, OUTPUT_POINTS * self.odds.lanes.unit
        outputs = self.network(self.shared_inputs, [self.inputs(left) for left in lefts])
        forecasts = []
        for (hand, _top, closes), (own, others) in zip(lefts, outputs, strict=True):
            own, others = own * points, others * points
            if closes and not ruleset.has_last_turns:
                own, others = ruleset.closer_penalty * _fails(hand, self.rivals), 0
            elif closes:
                own = min(max(own, 0), ruleset.closer_penalty)
            forecasts.append(
                Forecast(hand.score + own, self.others + others, hand.variance, closes)
            )
        return forecasts

    @cached_property
    def shared_inputs(self) -> Vector:
        odds, ruleset, unit = self.odds, self.view.ruleset, self.odds.lanes.unit
        each = [odds.features(rival) for rival in self.rivals]
        _, foremost = min(((r.hidden, r.score), n) for n, r in enumerate(self.rivals))
        rounds = rounds_played(self.view)
        return [
            *each[0],
            *each[foremost],
            *(sum(figures) / len(each) for figures in zip(*each, strict=True)),
            min(rival.score for rival in self.rivals) / unit / 10 - 1,
            2 / len(each) - 1,
            min(rounds, 15) / 4 - 1,
            1 / (1 + rounds),
            odds.mean / unit - 5.5,
            (fmean(odds.lanes.values) - min(odds.lanes.values)) / unit / 3 - 2,
            ruleset.width - 3 if ruleset.pairs else 0,
            ruleset.rows - 2,
            ruleset.last_turn,
            ruleset.flip == "may",
            ruleset.flip == "must",
            min(ruleset.closer_penalty / unit, 30) / 10,
        ]

    def inputs(self, left: Left) -> Vector:
        return [*self.odds.features(left.hand), *self._gifts[left.top], left.closes]

    @cached_property
    def _gifts(self) -> dict[int | None, Vector]:
        """What each discard offers the next player beyond a draw, however hurried they are."""
        odds, rival, unit = self.odds, self.rivals[0], self.odds.lanes.unit
        columns = [[value / unit / 4 - 1.5 for value in odds.lanes.values]]
        for gains in rival.on_known, odds.gains(rival), odds.gains(rival, HASTE):
            draw = odds.average(gains)
            columns.append([max(0, gain - draw) / unit / 3 for gain in gains])
        pairs = zip(rival.on_known, rival.on_hidden, strict=True)
        columns.append([hidden > max(known, unit) for known, hidden in pairs])
        gifts: dict[int | None, Vector] = dict(enumerate(zip(*columns, strict=True)))
        return gifts | {None: [odds.average(column) for column in columns]}

    def _after_last_turn(self, left: Left) -> Forecast:
        """No guessing is needed: those who still play make the most of one card."""
        view, odds = self.view, self.odds
        waiting = ((view.closer or 0) - own_seat(view) - 1) % len(view.grids)
        rivals = list(self.rivals)
        for turn, rival in enumerate(rivals[:waiting]):
            gains = odds.gains(rival)
            draw = odds.average(gains)
            best = [max(draw, gain) for gain in gains]
            gain = odds.average(best) if turn or left.top is None else best[left.top]
            rivals[turn] = rival._replace(score=rival.score - gain)
        others = sum(rival.score for rival in rivals)
        if penalty := view.ruleset.closer_penalty:
            closer = rivals.pop(waiting)
            others += penalty * _fails(closer, [left.hand, *rivals])
        return Forecast(left.hand.score, others / len(self.rivals), left.hand.variance, True)


def _fails(closer: Prospect, others: Sequence[Prospect]) -> float:
    """The chance that another hand is strictly lower."""
    return 1 - prod(
        chance_below(closer.score - other.score - 0.5, closer.variance + other.variance)
        for other in others
    )
