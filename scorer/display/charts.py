"""The geometry of charts, which templates draw as SVG.

Coordinates are whole numbers, so that no language can write them with a decimal comma.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

WIDTH, HEIGHT = 340, 200
LEFT, TOP, BOTTOM = 32, 10, 176
LABEL_WIDTH, LABEL_HEIGHT = 84, 15
# Lines differ by their dashes and end at their names, so colour is never needed.
DASHES = ("none", "7 4", "1 5", "10 4 1 4", "4 4", "14 5", "1 4 1 8", "7 4 1 4 1 4")


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]
    stressed: bool = False


@dataclass(frozen=True)
class Curve:
    series: Series
    points: str
    dashes: str
    end: tuple[int, int]
    label_y: int


@dataclass(frozen=True)
class Bar:
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Chart:
    right: int
    x_ticks: list[tuple[int, int]]
    """Each is a coordinate and its figure."""
    y_ticks: list[tuple[int, int]]
    curves: Sequence[Curve] = ()
    bars: Sequence[Bar] = ()

    width, height, left = WIDTH, HEIGHT, LEFT


class _Scale:
    """From figures to heights, between round numbers."""

    def __init__(self, figures: Sequence[float]) -> None:
        step = _round_step((max(figures) - min(figures)) / 5)
        self.low = floor(min(figures) / step) * step
        self.high = max(ceil(max(figures) / step) * step, self.low + step)
        self.ticks = [(self(figure), figure) for figure in range(self.low, self.high + 1, step)]

    def __call__(self, figure: float) -> int:
        return round(BOTTOM - (figure - self.low) / (self.high - self.low) * (BOTTOM - TOP))


def line_chart(all_series: Sequence[Series], first: int = 0) -> Chart:
    """``first`` is the figure on the x axis at which every series begins."""
    right, steps = WIDTH - LABEL_WIDTH, max(1, len(all_series[0].values) - 1)
    xs = [LEFT + round(step * (right - LEFT) / steps) for step in range(steps + 1)]
    y = _Scale([value for series in all_series for value in series.values if value is not None])
    paths = [
        (series, path)
        for series in all_series
        if (path := [(x, y(v)) for x, v in zip(xs, series.values, strict=False) if v is not None])
    ]
    labels = _apart([path[-1][1] for _series, path in paths])
    curves = [
        Curve(series, " ".join(f"{x},{y}" for x, y in path), dashes, path[-1], label)
        for (series, path), dashes, label in zip(paths, DASHES, labels, strict=False)
    ]
    every = _round_step(steps / 9)
    ticks = [(x, figure) for figure, x in enumerate(xs, first) if figure % every == 0]
    return Chart(right, ticks, y.ticks, curves=curves)


def histogram(counts: Counter[int]) -> Chart:
    size = _round_step((max(counts) - min(counts)) / 14)
    bins: Counter[int] = Counter()
    for figure, times in counts.items():
        bins[figure // size] += times
    span, right = range(min(bins), max(bins) + 1), WIDTH - 12
    width, y = min(40, (right - LEFT) // len(span)), _Scale([0, *bins.values()])
    xs = {index: LEFT + place * width for place, index in enumerate(span)}
    bars = [Bar(xs[index] + 1, y(n), width - 2, BOTTOM - y(n)) for index, n in bins.items()]
    # A bar for one figure stands over it, and a bar for several begins at the first.
    shift = width // 2 if size == 1 else 0
    ticks = [(x + shift, index * size) for index, x in xs.items() if width > 25 or index % 2 == 0]
    return Chart(right, ticks, y.ticks, bars=bars)


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _apart(wanted: Sequence[int]) -> list[int]:
    """Heights for labels, near those wanted but not on top of each other."""
    placed, above = list(wanted), TOP - LABEL_HEIGHT
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for place, index in enumerate(order, 1):
        lowest = BOTTOM - LABEL_HEIGHT * (len(order) - place)
        placed[index] = above = min(max(wanted[index], above + LABEL_HEIGHT), lowest)
    return placed
