"""A small neural network in plain Python. ``scorer.bots.training`` makes its weights."""

import json
from collections.abc import Callable, Sequence
from operator import mul
from pathlib import Path

from scorer.rules.games.grid import GridGame

Vector = Sequence[float]
Network = Callable[[Vector, Sequence[Vector]], Sequence[Vector]]
"""From the inputs that all moves share, and those of each move, to the outputs for each move."""


def weights_file(ruleset: GridGame) -> Path:
    return Path(__file__).with_name("face_up.json" if ruleset.face_up else "face_down.json")


def read_network(ruleset: GridGame) -> Network:
    # A layer is a list of neurons, and a neuron is its weights and then its bias.
    first, second, last = json.loads(weights_file(ruleset).read_text())

    def run(shared: Vector, moves: Sequence[Vector]) -> list[Vector]:
        primed = [(sum(map(mul, n, shared)) + n[-1], n[len(shared) : -1]) for n in first]
        outputs: list[Vector] = []
        for inputs in moves:
            hidden = [max(0.0, sum(map(mul, weights, inputs), start)) for start, weights in primed]
            hidden = [max(0.0, sum(map(mul, neuron, hidden), neuron[-1])) for neuron in second]
            outputs.append([sum(map(mul, neuron, hidden), neuron[-1]) for neuron in last])
        return outputs

    return run
