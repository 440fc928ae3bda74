"""The bots' ladder, playing for the win, and whether the coach's forecasts come true.

Every deal is played from each seat, and no deal here was used for tuning.
"""

from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from benchmarks.field import play_hole
from scorer.bots import choose
from scorer.bots.coach import rank_moves
from scorer.rules import GOLF, HUSARENGOLF, score_hole
from scorer.rules.presets import PRESETS
from scorer.rules.state import Phase
from scorer.rules.view import Stakes

DEALS, PRESET_DEALS = 1500, 500


def with_interval(figures):
    return f"{fmean(figures):.2f} ± {1.96 * stdev(figures) / len(figures) ** 0.5:.2f}"


def points(ruleset, players, deal, stakes=None):
    end = play_hole(ruleset, players, Random(f"measure {deal}"), stakes)
    return score_hole(end.hands, ruleset, end.closer, may_run_out=True).points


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


def last_hole(ruleset, deal):
    """How much more often the expert wins a game that it trails or leads, for knowing the score."""
    seat, gap = deal % 2, Random(deal).choice([-2, -1, 1, 2]) * ruleset.layout * 1.5
    totals = [round(gap), 0] if seat == 0 else [0, round(gap)]
    players = [partial(choose, "medium")]
    players.insert(seat, partial(choose, "expert"))
    wins = []
    for stakes in Stakes(tuple(totals), holes_left=1), None:
        ends = [
            sum(pair) for pair in zip(totals, points(ruleset, players, deal, stakes), strict=True)
        ]
        wins.append((ends[seat] == min(ends)) / ends.count(min(ends)))
    return 100 * (wins[0] - wins[1])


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
            gains = pool.map(partial(last_hole, ruleset), range(DEALS))
            print(
                f"  playing for the win adds {with_interval(gains)} percentage points", flush=True
            )
        for name, ruleset in PRESETS.items():
            results = pool.map(partial(duel, ruleset, "expert", "medium"), range(PRESET_DEALS))
            print(
                f"{name}: expert leads medium by {with_interval([r[0] for r in results])}",
                flush=True,
            )
