"""The bots' ladder, and whether the coach's forecasts come true.

Every deal is played from each seat, and no deal here was used for training.
"""

from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from scorer.bots import choose
from scorer.bots.coach import rank_moves
from scorer.bots.training.tables import play_hole
from scorer.rules import GOLF, HUSARENGOLF, score_hole
from scorer.rules.games import PRESETS
from scorer.rules.state import Phase

DEALS, PRESET_DEALS = 1500, 500


def with_interval(figures):
    return f"{fmean(figures):.2f} ± {1.96 * stdev(figures) / len(figures) ** 0.5:.2f}"


def duel(ruleset, better, worse, deal):
    """The lead over both seatings, and the expert's forecasts with what became of them."""
    leads, forecasts = [], []
    for seat in 0, 1:
        expected = []

        def hero(view, expected=expected):
            if better != "expert" or view.phase is Phase.OPEN:
                return choose(better, view)
            best = rank_moves(view)[0]
            expected.append(best.own)
            return best.move

        players = [partial(choose, worse)]
        players.insert(seat, hero)
        end = play_hole(ruleset, players, Random(f"measure {deal}"))
        result = score_hole(end.hands, ruleset, end.closer, may_run_out=True)
        leads.append(result.points[1 - seat] - result.points[seat])
        forecasts += [(forecast, result.scores[seat]) for forecast in expected]
    return fmean(leads), forecasts


def main():
    with Pool() as pool:
        for ruleset in GOLF, HUSARENGOLF:
            for better, worse, deals in ("medium", "easy", DEALS), ("expert", "medium", DEALS):
                results = pool.map(partial(duel, ruleset, better, worse), range(deals))
                print(
                    f"{ruleset}: {better} leads {worse} by {with_interval([r[0] for r in results])}"
                )
            bands = defaultdict(list)
            for _lead, forecasts in results:
                for forecast, score in forecasts:
                    bands[min(max(forecast // 5, 0), 3)].append((forecast, score))
            for _band, pairs in sorted(bands.items()):
                forecast, score = map(fmean, zip(*pairs, strict=True))
                print(f"  {len(pairs)} forecasts of {forecast:.1f} came to {score:.1f}")
        for name, ruleset in PRESETS.items():
            results = pool.map(partial(duel, ruleset, "expert", "medium"), range(PRESET_DEALS))
            print(
                f"{name}: expert leads medium by {with_interval([r[0] for r in results])}",
                flush=True,
            )
