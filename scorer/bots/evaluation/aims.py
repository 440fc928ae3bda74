"""What a seat plays for: the hole or, near the end, the game."""

from collections.abc import Callable, Sequence
from math import ceil, prod
from statistics import fmean

from scorer.bots.evaluation.forecast import Forecast, chance_below
from scorer.bots.evaluation.prospects import Prospect
from scorer.bots.view_facts import own_seat
from scorer.rules.view import SeatView

Cost = Callable[[Forecast], float]
"""Lower is better."""

LATE_HOLES = 2
# In Golf's points, for a hand of six: how much two players' results differ over a whole hole,
# and over what is left of one, and about what the worst hand of a hole costs.
HOLE_VARIANCE, PLAY_VARIANCE, HOLE_POINTS = 110, 25, 16
POINTS_PER_WIN = 300
"""So high that points decide only where the game is as good as won or lost."""


def for_the_hole(forecast: Forecast) -> float:
    return forecast.own - forecast.others


def aim(view: SeatView, rivals: Sequence[Prospect], unit: float) -> Cost:
    stakes, size = view.stakes, view.ruleset.layout / 6
    if stakes is None:
        return for_the_hole
    holes = stakes.holes_left or LATE_HOLES + 1
    if stakes.target:
        per_hole = HOLE_POINTS * unit * size / (2 if view.ruleset.penalties else 1)
        holes = min(holes, ceil((stakes.target - max(stakes.totals)) / per_hole))
    if holes > LATE_HOLES:
        return for_the_hole

    seat = own_seat(view)
    own, *totals = stakes.totals[seat:] + stakes.totals[:seat]
    average = fmean(rival.score for rival in rivals)
    later = max(0, holes - 1) * HOLE_VARIANCE * size * unit**2

    def for_the_game(forecast: Forecast) -> float:
        open_play = 0 if forecast.decided else PLAY_VARIANCE * size * unit**2
        wins = prod(
            chance_below(
                own + forecast.own - (total + forecast.others + rival.score - average),
                forecast.variance + rival.variance + open_play + later,
            )
            for total, rival in zip(totals, rivals, strict=True)
        )
        return for_the_hole(forecast) - POINTS_PER_WIN * unit * wins

    return for_the_game
