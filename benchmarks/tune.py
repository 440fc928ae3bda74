"""Train the expert's network for one game, and write its weights.

    python -m benchmarks.tune golf

It is temporal-difference learning: play holes, then fit each forecast to what the next turn made
of it. Everything is seeded, so the same numpy on the same kind of processor gives the same weights.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The processes are the parallelism.

import argparse
import json
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.field import play_hole, some_player
from benchmarks.learner import Learner, final_scores, forward, note_luck
from scorer.bots.evaluation.network import weights_file
from scorer.rules.presets import PRESETS
from scorer.rules.ruleset import GAMES
from tests.support.playouts import random_table

INPUTS, SIZES = 70, (40, 20, 2)
TARGETS, LUCK = slice(INPUTS, INPUTS + 2), slice(INPUTS + 2, None)
JOBS, HOLES_PER_JOB = 4, 250
SELF_PLAY = 0.1
"""The share of its rivals that are the learner itself."""


class Recipe(NamedTuple):
    generations: int
    trace: float
    """TD's lambda: how much of a later surprise is put down to this turn."""
    first_noise: float
    noise_fall: float
    less_luck: bool
    """Whether the others' luck, which changes no move's worth, is taken out of the targets."""


RECIPES = {
    "golf": Recipe(84, trace=0.7, first_noise=0.8, noise_fall=0.6, less_luck=True),
    "husarengolf": Recipe(48, trace=0.25, first_noise=0.25, noise_fall=0.17, less_luck=False),
}


def some_table(game, random):
    players, kind = random.choice([2] * 9 + [3] * 3 + [4] * 6 + [5, 8]), random.random()
    if kind < 0.68:
        return GAMES[game], players
    if kind < 0.88:
        return random.choice([rules for rules in PRESETS.values() if rules.game == game]), players
    while (table := random_table(random.random()))[0].game != game:
        pass
    return table[0], min(table[1], players)


def play(job):
    game, layers, seed, noise = job
    recipe, random, rows = RECIPES[game], Random(seed), []
    for _ in range(HOLES_PER_JOB):
        ruleset, count = some_table(game, random)
        players = [
            Learner(layers, random, noise)
            if seat == 0 or random.random() < SELF_PLAY
            else some_player(random)
            for seat in range(count)
        ]
        random.shuffle(players)
        watch = partial(note_luck, players) if recipe.less_luck else None
        scores = final_scores(play_hole(ruleset, players, random, watch=watch))
        for own, player in zip(scores, players, strict=True):
            if isinstance(player, Learner):
                outcome = np.array([own, (sum(scores) - own) / (count - 1)])
                rows += player.samples(outcome, recipe.trace)
    return np.array(rows, np.float32)


def fit(layers, rows, generator, rate, steps):
    """Adam on the squared error, with a rate that falls to 0. Changes ``layers``."""
    flat = [array for layer in layers for array in layer]
    means, squares = [0 * array for array in flat], [0 * array for array in flat]
    # The difference of the outputs decides moves, so it counts more than their sum.
    stress = np.array([[1.5, -1], [-1, 1.5]], np.float32)
    for step in range(1, steps + 1):
        batch = rows[generator.integers(len(rows), size=512)]
        values = forward(layers, batch[:, :INPUTS])
        error, gradients = (values[-1] - batch[:, TARGETS]) @ stress / len(batch), []
        for (weights, _bias), below in zip(layers[::-1], values[-2::-1], strict=True):
            gradients[:0] = below.T @ error + 1e-4 * weights, error.sum(0)
            error = error @ weights.T * (below > 0)
        pace = rate * min(1, step / 50) * (1 - step / steps)
        for array, mean, square, gradient in zip(flat, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            array -= pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def learn(game, pool):
    """Yields the network after each generation. The earliest holes are forgotten by and by."""
    recipe, generator, played = RECIPES[game], np.random.default_rng(0), []
    layers = [
        (generator.normal(0, wide**-0.5, (wide, n)).astype(np.float32), np.zeros(n, np.float32))
        for wide, n in pairwise([INPUTS, *SIZES])
    ]
    layers[-1][0][:] = 0
    for generation in range(recipe.generations):
        progress = generation / recipe.generations
        noise = recipe.first_noise - recipe.noise_fall * progress
        jobs = [(game, layers, f"tune {generation} {n}", noise) for n in range(JOBS)]
        played.append(np.concatenate(pool.map(play, jobs, chunksize=1)))
        rows = np.concatenate(played[generation * 2 // 5 :])
        if recipe.less_luck:
            surprise = rows[:, TARGETS] - forward(layers, rows[:, :INPUTS])[-1]
            rows[:, TARGETS] -= rows[:, LUCK] @ np.linalg.lstsq(rows[:, LUCK], surprise)[0]
        fit(layers, rows, generator, 0.002 * (1.05 - progress), steps=max(200, len(rows) // 256))
        yield layers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--processes", type=int, help="it does not change the result")
    options = parser.parse_args()
    with Pool(options.processes) as pool:
        for generation, layers in enumerate(learn(options.game, pool), 1):
            written = [np.vstack(layer).T.astype(float).round(4).tolist() for layer in layers]
            weights_file(GAMES[options.game]).write_text(json.dumps(written) + "\n")
            print(f"{generation} of {RECIPES[options.game].generations}", flush=True)


if __name__ == "__main__":
    main()
