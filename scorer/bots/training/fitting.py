"""The network in numpy: running it, and fitting its weights to samples."""

import json
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[Any]
Layers = list[tuple[Array, Array]]
"""Each layer's weights and biases."""

INPUTS, SIZES = 70, (40, 20, 2)
TARGETS, LUCK = slice(INPUTS, INPUTS + 2), slice(INPUTS + 2, None)
"""What follows the inputs in a sample's row."""


def untrained(generator: Generator) -> Layers:
    layers = [
        (generator.normal(0, wide**-0.5, (wide, n)).astype(np.float32), np.zeros(n, np.float32))
        for wide, n in pairwise([INPUTS, *SIZES])
    ]
    layers[-1][0][:] = 0
    return layers


def forward(layers: Layers, inputs: Array) -> list[Array]:
    """Every layer's values, from the inputs on."""
    values = [inputs]
    for weights, bias in layers:
        total = values[-1] @ weights + bias
        values.append(np.maximum(total, 0) if len(values) < len(layers) else total)
    return values


def fit(layers: Layers, rows: Array, generator: Generator, rate: float, steps: int) -> None:
    """Adam on the squared error, with a rate that falls to 0. Changes ``layers``."""
    flat = [array for layer in layers for array in layer]
    means, squares = [0 * array for array in flat], [0 * array for array in flat]
    # The difference of the outputs decides moves, so it counts more than their sum.
    stress = np.array([[1.5, -1], [-1, 1.5]], np.float32)
    for step in range(1, steps + 1):
        batch = rows[generator.integers(len(rows), size=512)]
        values = forward(layers, batch[:, :INPUTS])
        error = (values[-1] - batch[:, TARGETS]) @ stress / len(batch)
        gradients: list[Array] = []
        for (weights, _bias), below in zip(layers[::-1], values[-2::-1], strict=True):
            gradients[:0] = below.T @ error + 1e-4 * weights, error.sum(0)
            error = error @ weights.T * (below > 0)
        pace = rate * min(1, step / 50) * (1 - step / steps)
        for array, mean, square, gradient in zip(flat, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            array -= pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def as_json(layers: Layers) -> str:
    """As ``scorer.bots.evaluation.network`` reads it."""
    neurons = [np.vstack(layer).T.astype(float).round(4).tolist() for layer in layers]
    return json.dumps(neurons) + "\n"
