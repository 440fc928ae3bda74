"""The geometry of charts, which templates draw as SVG.

Coordinates are in per cent of the plot, so that it takes any width while its text keeps its size.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from scorer.rules.scorecard import Entrant

# Of a player's mark at the end of their line. Eight fit the plot.
MARK_HEIGHT = 14
# More figures along the bottom would touch on a narrow phone.
MOST_TICKS = 6


@dataclass(frozen=True)
class Series:
    values: Sequence[float | None]
    seat: Entrant | None = None
    stressed: bool = False


@dataclass(frozen=True)
class Curve:
    series: Series
    points: list[tuple[float, float]]
    mark_y: float


@dataclass(frozen=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    low: int
    high: int
    """It counts the figures from ``low`` to this."""
    times: int


@dataclass(frozen=True)
class Chart:
    x_ticks: list[tuple[float, int]]
    """Each is a coordinate and its figure."""
    y_ticks: list[tuple[float, float]]
    curves: Sequence[Curve] = ()
    bars: Sequence[Bar] = ()
    level_y: float | None = None

    @property
    def tallest(self) -> list[Bar]:
        most = max(bar.times for bar in self.bars)
        return [bar for bar in self.bars if bar.times == most]


class _Scale:
    """From figures to heights, between round numbers."""

    def __init__(self, figures: Sequence[float]) -> None:
        parts = 1 if all(figure == round(figure) for figure in figures) else 10
        step = _round_step((max(figures) - min(figures)) * parts / 4)
        low = floor(min(figures) * parts / step) * step
        high = max(ceil(max(figures) * parts / step) * step, low + step)
        self.low, self.high = low / parts, high / parts
        if low == -step and min(figures) > self.low / 2:
            # A dip just below 0 does not earn a whole step.
            self.low, low = min(figures), 0
        self.ticks = [(self(at / parts), at / parts) for at in range(low, high + 1, step)]

    def __call__(self, figure: float) -> float:
        return round(100 * (self.high - figure) / (self.high - self.low), 1)


def line_chart(all_series: Sequence[Series], first: int = 0, level: float | None = None) -> Chart:
    """Every series begins at ``first`` on the x axis. A dashed line is drawn at ``level``."""
    steps = max(1, len(all_series[0].values) - 1)
    xs = [round(100 * step / steps, 1) for step in range(steps + 1)]
    figures = [level, *(value for series in all_series for value in series.values)]
    y = _Scale([figure for figure in figures if figure is not None])
    paths = [
        (series, path)
        for series in all_series
        if (path := [(x, y(v)) for x, v in zip(xs, series.values, strict=False) if v is not None])
    ]
    marks = _apart([path[-1][1] for _series, path in paths])
    curves = [Curve(*path, mark) for path, mark in zip(paths, marks, strict=True)]
    every = 3 if steps in (9, 18) else _round_step(steps / (MOST_TICKS - 1))
    ticks = [(x, figure) for figure, x in enumerate(xs, first) if figure % every == 0]
    return Chart(ticks, y.ticks, curves=curves, level_y=None if level is None else y(level))


def histogram(counts: Counter[int]) -> Chart:
    size = _round_step((max(counts) - min(counts)) / 14)
    bins: Counter[int] = Counter()
    for figure, times in counts.items():
        bins[figure // size] += times
    span, y = range(min(bins), max(bins) + 1), _Scale([0, *bins.values()])
    width = 100 / max(len(span), MOST_TICKS)
    xs = {index: place * width for place, index in enumerate(span)}
    bars = [
        Bar(
            x=round(xs[index] + width * 0.08, 1),
            y=y(times),
            width=round(width * 0.84, 1),
            height=round(100 - y(times), 1),
            low=index * size,
            high=(index + 1) * size - 1,
            times=times,
        )
        for index, times in sorted(bins.items())
    ]
    # A bar for one figure stands over it, and a bar for several begins at the first.
    shift, every = width / 2 if size == 1 else 0, ceil(len(span) / MOST_TICKS)
    ticks = [(round(x + shift, 1), index * size) for index, x in xs.items() if index % every == 0]
    return Chart(ticks, y.ticks, bars=bars)


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _apart(wanted: Sequence[float]) -> list[float]:
    """Heights for marks, near those wanted but not on top of each other."""
    placed, above = list(wanted), float(-MARK_HEIGHT)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for place, index in enumerate(order, 1):
        lowest = 100 - MARK_HEIGHT * (len(order) - place)
        placed[index] = above = round(min(max(wanted[index], above + MARK_HEIGHT), lowest), 1)
    return placed
