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
from scorer.rules import score_hole
from scorer.rules.games import PRESETS, SCREEN_GAMES, read_ruleset
from scorer.rules.state import Phase

DEALS, PRESET_DEALS = 1500, 500
# A small lead takes more deals to show.
HOUSE_RULES = {
    "golf layout=10": 100,
    "golf layout=9 matched_rows=on": 100,
    "golf closer_doubles=on": 100,
    "golf last_turn=on closer_doubles=on": 100,
    "husarengolf closer_doubles=on": 300,
    "golf4 closer_doubles=on": 150,
    "golf4 closer_penalty=5 closer_doubles=on": 150,
    "golf4 pairs=column": 800,
    "golf4 pairs=any": 800,
}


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


def measure(pool, ruleset, better, worse, deals):
    """Print the lead, and return every forecast."""
    leads, forecasts = zip(
        *pool.map(partial(duel, ruleset, better, worse), range(deals)), strict=True
    )
    print(f"{ruleset}: {better} leads {worse} by {with_interval(leads)}", flush=True)
    return [forecast for each in forecasts for forecast in each]


def ladder(pool, ruleset):
    measure(pool, ruleset, "medium", "easy", DEALS)
    bands = defaultdict(list)
    for forecast, score in measure(pool, ruleset, "expert", "medium", DEALS):
        bands[min(max(forecast // 5, 0), 3)].append((forecast, score))
    for _band, pairs in sorted(bands.items()):
        forecast, score = map(fmean, zip(*pairs, strict=True))
        print(f"  {len(pairs)} forecasts of {forecast:.1f} came to {score:.1f}")


def main():
    with Pool() as pool:
        for ruleset in SCREEN_GAMES.values():
            ladder(pool, ruleset)
        presets = {rules: PRESET_DEALS for rules in PRESETS.values() if rules.game in SCREEN_GAMES}
        others = {read_ruleset(text): deals for text, deals in HOUSE_RULES.items()}
        for ruleset, deals in (presets | others).items():
            measure(pool, ruleset, "expert", "medium", deals)
