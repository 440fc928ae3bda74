"""Train the expert's network for one game, and write its weights.

    python -m benchmarks.tune golf

It is temporal-difference learning: play holes, then fit each forecast to what the next turn made
of it. Everything is seeded, so the same numpy on the same kind of processor gives the same weights.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The processes are the parallelism.

import argparse
import json
from collections import deque
from dataclasses import replace
from itertools import pairwise
from multiprocessing import Pool
from random import Random

import numpy as np

from benchmarks.field import play_hole, some_player
from scorer.bots import choose
from scorer.bots.evaluation.forecast import OUTPUT_POINTS
from scorer.bots.evaluation.network import weights_file
from scorer.bots.evaluation.options import Options
from scorer.bots.expert import PATIENCE
from scorer.bots.sight import rounds_played
from scorer.rules import score_hole
from scorer.rules.presets import PRESETS
from scorer.rules.ruleset import GAMES
from scorer.rules.state import Phase
from scorer.rules.view import view_of
from tests.playouts import random_table

INPUTS, SIZES = 70, (40, 20, 2)
HOLES_PER_JOB, JOBS = 250, 8
REMEMBERED = 8
"""The generations whose samples are fitted."""
TRACE = 0.7
"""TD's lambda: how much of a later surprise is put down to this turn."""
SELF_PLAY = 0.25


def forward(layers, inputs):
    """Every layer's values, from the inputs on."""
    values = [inputs]
    for weights, bias in layers:
        total = values[-1] @ weights + bias
        values.append(np.maximum(total, 0) if len(values) < len(layers) else total)
    return values


class Learner:
    """The expert, with some noise in its choices, noting each turn."""

    def __init__(self, layers, random, noise):
        self.layers, self.random, self.noise, self.turns = layers, random, noise, []

    def network(self, shared, moves):
        if not moves:
            return []
        (weights, bias), *rest = self.layers
        primed = (
            weights[len(shared) :],
            np.array(shared, np.float32) @ weights[: len(shared)] + bias,
        )
        return forward([primed, *rest], np.array(moves, np.float32))[-1].tolist()

    def __call__(self, view):
        if view.phase is Phase.OPEN:
            return self.random.choice(view.legal)
        if rounds_played(view) >= PATIENCE:
            return choose("medium", view)
        options = Options(view, self.network)
        ranked, unit = options.ranked(), options.lanes.unit
        move, worth = min(ranked, key=lambda o: o[1].cost + self.random.gauss(0, self.noise * unit))
        if view.phase is Phase.TURN:
            self.turns.append(
                {"before": np.array(ranked[0][1][1:]), "last": view.closer is not None}
            )
        turn, forecaster = self.turns[-1], options.forecaster
        turn["after"] = np.array(worth[1:])
        left = options.left_by(move)
        if left and not turn["last"] and (view.ruleset.has_last_turns or not left.closes):
            turn["inputs"] = [*forecaster.shared_inputs, *forecaster.inputs(left)]
            turn["base"] = np.array([left.hand.score, forecaster.others])
            turn["points"] = OUTPUT_POINTS * unit
        return move

    def samples(self, outcome):
        """``before`` is an average over the draw, so a target holds little of the seat's luck."""
        target = outcome
        for turn in reversed(self.turns):
            if "inputs" in turn:
                yield [*turn["inputs"], *(target - turn["base"]) / turn["points"]]
            target = turn["before"] + (1 if turn["last"] else TRACE) * (target - turn["after"])


def final_scores(state):
    """With an average in the place of each card that nobody saw, which is only noise."""
    seen = tuple(tuple(s.card if s.seen_by_owner else None for s in grid) for grid in state.grids)
    sight = Options(replace(view_of(state, 0), grids=seen, log=()))
    scores = [sight.hand.score, *(rival.score for rival in sight.forecaster.rivals)]
    result = score_hole(state.hands, state.ruleset, state.closer, may_run_out=True)
    if state.closer is not None and result.scores[state.closer] > min(result.scores):
        scores[state.closer] += state.ruleset.closer_penalty
    return scores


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
    random, rows = Random(seed), []
    for _ in range(HOLES_PER_JOB):
        ruleset, count = some_table(game, random)
        players = [
            Learner(layers, random, noise)
            if seat == 0 or random.random() < SELF_PLAY
            else some_player(random)
            for seat in range(count)
        ]
        random.shuffle(players)
        scores = final_scores(play_hole(ruleset, players, random))
        for own, player in zip(scores, players, strict=True):
            if isinstance(player, Learner):
                rows += player.samples(np.array([own, (sum(scores) - own) / (count - 1)]))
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
        error, gradients = (values[-1] - batch[:, INPUTS:]) @ stress / len(batch), []
        for (weights, _bias), below in zip(layers[::-1], values[-2::-1], strict=True):
            gradients[:0] = below.T @ error + 2e-4 * weights, error.sum(0)
            error = error @ weights.T * (below > 0)
        pace = rate * min(1, step / 50) * (1 - step / steps)
        for array, mean, square, gradient in zip(flat, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            array -= pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--processes", type=int, help="it does not change the result")
    options = parser.parse_args()

    generator = np.random.default_rng(0)
    layers = [
        (generator.normal(0, wide**-0.5, (wide, n)).astype(np.float32), np.zeros(n, np.float32))
        for wide, n in pairwise([INPUTS, *SIZES])
    ]
    layers[-1][0][:] = 0
    recent = deque(maxlen=REMEMBERED)
    with Pool(options.processes) as pool:
        for generation in range(options.generations):
            progress = generation / options.generations
            noise = 1 - 0.6 * progress
            jobs = [(options.game, layers, f"tune {generation} {n}", noise) for n in range(JOBS)]
            recent.append(np.concatenate(pool.map(play, jobs, chunksize=1)))
            # Early targets come from a poor network, so they are forgotten sooner.
            rows = np.concatenate(list(recent)[-1 - generation // 2 :])
            error = forward(layers, recent[-1][:, :INPUTS])[-1] - recent[-1][:, INPUTS:]
            print(
                generation, len(rows), f"{OUTPUT_POINTS * np.std(error @ [1, -1]):.3f}", flush=True
            )
            fit(
                layers, rows, generator, 0.003 * (1.05 - progress), steps=min(4000, len(rows) // 25)
            )
            written = [np.vstack(layer).T.astype(float).round(4).tolist() for layer in layers]
            weights_file(GAMES[options.game]).write_text(json.dumps(written) + "\n")


if __name__ == "__main__":
    main()
