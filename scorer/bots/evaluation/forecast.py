"""How a hole will end, from the table as a turn leaves it."""

from collections.abc import Sequence
from functools import cached_property
from math import erf, prod, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from scorer.bots.evaluation.hand_estimates import HASTE, CardOdds, HandEstimate
from scorer.bots.evaluation.network import Network, Vector, read_network
from scorer.bots.view_facts import own_seat, rounds_played
from scorer.rules.view import SeatView

OUTPUT_POINTS = 5
"""In Golf's points: what an output of 1 stands for."""


class TurnEnd(NamedTuple):
    """The table as a turn leaves it."""

    hand: HandEstimate
    top: int | None
    """The new discard, unless it was a hidden card."""
    closes: bool


class Forecast(NamedTuple):
    own: float
    """The final score of the seat's hand, with any penalty for closing."""
    others: float
    """The same, on average, for the other seats."""
    is_last_turn: bool
    """The seat will not play again."""


def _chance_below(gap: float, variance: float) -> float:
    """That a normal difference, on average ``gap``, comes out below 0."""
    return (1 - erf(gap / sqrt(2 * variance + 0.1))) / 2


class Forecaster:
    def __init__(
        self,
        view: SeatView,
        odds: CardOdds,
        rivals: Sequence[HandEstimate],
        network: Network | None,
    ):
        """The rivals are in the order in which they will play."""
        self.view, self.odds, self.rivals, self._network = view, odds, rivals, network
        self.others = fmean(rival.score for rival in rivals)

    def __call__(self, ends: Sequence[TurnEnd]) -> list[Forecast]:
        if self.view.closer is not None:
            return [self._after_last_turn(end) for end in ends]
        ruleset, points = self.view.ruleset, OUTPUT_POINTS * self.odds.parts.unit
        outputs = self.network(self.shared_inputs, [self.inputs(end) for end in ends])
        forecasts = []
        for (hand, top, closes), (own, others) in zip(ends, outputs, strict=True):
            own, others = own * points, others * points
            if closes and not ruleset.has_last_turns:
                own, others = self._punishment(hand, self.rivals), 0
            elif closes and ruleset.closer_doubles:
                own = self._punishment(hand, self._after_turns(len(self.rivals), top))
            elif closes:
                own = min(max(own, 0), ruleset.closer_penalty)
            forecasts.append(Forecast(hand.score + own, self.others + others, closes))
        return forecasts

    @cached_property
    def network(self) -> Network:
        """The trained one, unless training brings its own."""
        return self._network or read_network(self.view.ruleset)

    @cached_property
    def shared_inputs(self) -> Vector:
        odds, ruleset, unit = self.odds, self.view.ruleset, self.odds.parts.unit
        each = [odds.features(rival) for rival in self.rivals]
        _, furthest_along = min(((r.hidden, r.score), n) for n, r in enumerate(self.rivals))
        rounds = rounds_played(self.view)
        return [
            *each[0],
            *each[furthest_along],
            *(sum(figures) / len(each) for figures in zip(*each, strict=True)),
            min(rival.score for rival in self.rivals) / unit / 10 - 1,
            2 / len(each) - 1,
            min(rounds, 15) / 4 - 1,
            1 / (1 + rounds),
            odds.mean / unit - 5.5,
            (fmean(odds.parts.values) - min(odds.parts.values)) / unit / 3 - 2,
            ruleset.width - 3 if odds.parts.height > 1 else 0,
            ruleset.rows - 2,
            ruleset.last_turn,
            ruleset.flip == "may",
            ruleset.flip == "must",
            min(ruleset.closer_penalty / unit, 30) / 10,
        ]

    def inputs(self, end: TurnEnd) -> Vector:
        return [*self.odds.features(end.hand), *self._discard_inputs[end.top], end.closes]

    @cached_property
    def _discard_inputs(self) -> dict[int | None, Vector]:
        """What each discard offers the next player beyond a draw, however hurried they are."""
        odds, rival, unit = self.odds, self.rivals[0], self.odds.parts.unit
        columns = [[value / unit / 4 - 1.5 for value in odds.parts.values]]
        for gains in rival.on_known, odds.gains(rival), odds.gains(rival, HASTE):
            draw = odds.average(gains)
            columns.append([max(0, gain - draw) / unit / 3 for gain in gains])
        pairs = zip(rival.on_known, rival.on_hidden, strict=True)
        columns.append([hidden > max(known, unit) for known, hidden in pairs])
        inputs: dict[int | None, Vector] = dict(enumerate(zip(*columns, strict=True)))
        return inputs | {None: [odds.average(column) for column in columns]}

    def _after_last_turn(self, end: TurnEnd) -> Forecast:
        """No guessing is needed: those who still play make the most of one card."""
        view = self.view
        waiting = ((view.closer or 0) - own_seat(view) - 1) % len(view.grids)
        rivals = self._after_turns(waiting, end.top)
        others = sum(rival.score for rival in rivals)
        if view.ruleset.needs_closer:
            closer = rivals.pop(waiting)
            others += self._punishment(closer, [end.hand, *rivals])
        return Forecast(end.hand.score, others / len(self.rivals), True)

    def _after_turns(self, turns: int, top: int | None) -> list[HandEstimate]:
        """The rivals, once the first so many have each made the most of one card."""
        odds, rivals = self.odds, list(self.rivals)
        for turn, rival in enumerate(rivals[:turns]):
            gains = odds.gains(rival)
            draw = odds.average(gains)
            best = [max(draw, gain) for gain in gains]
            gain = odds.average(best) if turn or top is None else best[top]
            rivals[turn] = rival._replace(score=rival.score - gain)
        return rivals

    def _punishment(self, closer: HandEstimate, others: Sequence[HandEstimate]) -> float:
        """What closing costs on average, for the risk that another hand is lower."""
        charges, chance = self.view.ruleset.charges, _chance_beaten(closer, others)
        if not charges.closer_doubles:
            return charges.closer_penalty * chance
        if charges.less_lowest:
            doubled = max(_mean_excess(closer, other) for other in others)
            return charges.closer_penalty * chance + doubled
        return (charges.closer_penalty + max(0, closer.score)) * chance


def _mean_excess(hand: HandEstimate, other: HandEstimate) -> float:
    """By how much one hand lies above another, counting 0 when it does not."""
    gap = NormalDist(hand.score - other.score, sqrt(hand.variance + other.variance + 0.05))
    return gap.mean * (1 - gap.cdf(0)) + gap.variance * gap.pdf(0)


def _chance_beaten(closer: HandEstimate, others: Sequence[HandEstimate]) -> float:
    """The chance that another hand is strictly lower."""
    return 1 - prod(
        _chance_below(closer.score - other.score - 0.5, closer.variance + other.variance)
        for other in others
    )
