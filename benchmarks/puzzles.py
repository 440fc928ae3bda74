"""How many costly mistakes become puzzles, and whether those hold up in playouts of their own."""

from itertools import islice
from statistics import fmean

from scorer.bots.playouts import MOST, gain_in_playout
from scorer.bots.training.starters import is_sound, mistakes
from scorer.rules import GOLF, HUSARENGOLF

MISTAKES, PLAYOUTS = 40, 200


def main():
    for ruleset in GOLF, HUSARENGOLF:
        found = [
            puzzle
            for level in ("easy", "medium")
            for _record, puzzle in islice(mistakes(ruleset, level, "benchmark"), MISTAKES)
        ]
        gains = [gain_afresh(puzzle) for puzzle in filter(is_sound, found)]
        print(
            f"{ruleset.game}: {len(gains)} of {len(found)} mistakes became puzzles. In {PLAYOUTS} "
            f"other playouts the answer gained in {sum(gain > 0 for gain in gains)} of them, "
            f"by {fmean(gains):.1f} points on average",
            flush=True,
        )


def gain_afresh(puzzle):
    """With cards that played no part in choosing it."""
    numbers = range(MOST, MOST + PLAYOUTS)
    return fmean(gain_in_playout(puzzle.state, puzzle.best, puzzle.played, n) for n in numbers)
