"""Temporal-difference learning: play holes, then fit each forecast to what the next turn made."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from scorer.bots.training.fitting import (
    INPUTS,
    LUCK,
    TARGETS,
    Array,
    Layers,
    fit,
    forward,
    untrained,
)
from scorer.bots.training.learner import Learner, final_scores, note_luck
from scorer.bots.training.opponents import random_opponent
from scorer.bots.training.tables import play_hole, training_table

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


def play(game: str, layers: Layers, noise: float, seed: str) -> Array:
    """A row for each turn that a learner had in one job's holes."""
    recipe, random = RECIPES[game], Random(seed)
    rows: list[list[float]] = []
    for _ in range(HOLES_PER_JOB):
        ruleset, count = training_table(game, random)
        players = [
            Learner(layers, random, noise)
            if seat == 0 or random.random() < SELF_PLAY
            else random_opponent(random)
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


def learn(game: str, map_jobs: Callable[..., Iterable[Array]] = map) -> Iterator[Layers]:
    """Yields the network after each generation. The earliest holes are forgotten by and by."""
    recipe, generator, played = RECIPES[game], np.random.default_rng(0), []
    layers = untrained(generator)
    for generation in range(recipe.generations):
        progress = generation / recipe.generations
        noise = recipe.first_noise - recipe.noise_fall * progress
        seeds = [f"tune {generation} {n}" for n in range(JOBS)]
        played.append(np.concatenate(list(map_jobs(partial(play, game, layers, noise), seeds))))
        rows = np.concatenate(played[generation * 2 // 5 :])
        if recipe.less_luck:
            surprise = rows[:, TARGETS] - forward(layers, rows[:, :INPUTS])[-1]
            rows[:, TARGETS] -= rows[:, LUCK] @ np.linalg.lstsq(rows[:, LUCK], surprise)[0]
        fit(layers, rows, generator, 0.002 * (1.05 - progress), steps=max(200, len(rows) // 256))
        yield layers
