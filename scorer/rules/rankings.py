"""From places at a table to the ranking of an evening and of a season.

Figures are fractions, so that two which are equal share their place however they came about.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any


@dataclass(frozen=True)
class Finish:
    """How one person did in one finished game."""

    worth: Fraction
    points: int = 0
    holes: int = 0
    sign: int = 1
    """As ``Ruleset.sign``."""


@dataclass(frozen=True)
class EveningPlace:
    score: Fraction
    average: Fraction | None
    """Points per hole."""
    rank: int


@dataclass(frozen=True)
class SeasonPlace:
    score: Fraction
    rank: int
    dropped: frozenset[int]
    """The evenings that do not count, by their position."""
    moved: int | None
    """Places gained by the last evening. None for someone who had no place before it."""


def worth(rank: int, ranks: Sequence[int]) -> Fraction:
    """The share of the table that this place beat, a tie counting half, from 0 to 100.

    >>> [int(worth(rank, [1, 2, 2, 4])) for rank in (1, 2, 4)]
    [100, 50, 0]
    """
    beaten, tied = sum(other > rank for other in ranks), ranks.count(rank) - 1
    return Fraction(100 * (2 * beaten + tied), 2 * (len(ranks) - 1))


def mean(worths: Sequence[Fraction]) -> Fraction:
    return sum(worths, Fraction()) / len(worths)


def rank_evening(finishes: Mapping[int, Sequence[Finish]]) -> dict[int, EveningPlace]:
    """By the mean worth, and then by the better average. Whoever has finished no game has none."""
    figures, order = {}, {}
    for who, own in finishes.items():
        if own:
            score, holes = mean([each.worth for each in own]), sum(each.holes for each in own)
            points = sum(each.points for each in own)
            figures[who] = score, Fraction(points, holes) if holes else None
            cost = Fraction(sum(each.sign * each.points for each in own), holes or 1)
            order[who] = -score, not holes, cost
    return {who: EveningPlace(*figures[who], rank) for who, rank in _ranks(order).items()}


def rank_season(
    evenings: Sequence[Mapping[int, Fraction]], best: int | None = None
) -> dict[int, SeasonPlace]:
    """By the sum of each person's ``best`` scores. ``evenings`` has them in the order of play."""
    now, before = _sums(evenings, best), _sums(evenings[:-1], best)
    ranks, earlier = (_ranks({who: -its[0] for who, its in each.items()}) for each in (now, before))
    return {
        who: SeasonPlace(
            score, ranks[who], dropped, earlier[who] - ranks[who] if who in earlier else None
        )
        for who, (score, dropped) in now.items()
    }


def sittings_of(games: Iterable[Iterable[int]], seated: Mapping[int, int]) -> list[int]:
    """For games in the order of play, the first sitting in which all their people are free.

    ``seated`` has the last sitting of those who have had one.
    """
    last, sittings = dict(seated), []
    for people in map(list, games):
        sittings.append(1 + max((last.get(who, 0) for who in people), default=0))
        last |= dict.fromkeys(people, sittings[-1])
    return sittings


def _sums(
    evenings: Sequence[Mapping[int, Fraction]], best: int | None
) -> dict[int, tuple[Fraction, frozenset[int]]]:
    """Of two equal scores, the later is dropped."""
    scores: dict[int, dict[int, Fraction]] = defaultdict(dict)
    for position, evening in enumerate(evenings):
        for who, score in evening.items():
            scores[who][position] = score
    sums = {}
    for who, own in scores.items():
        counted = sorted(own, key=own.__getitem__, reverse=True)[:best]
        sums[who] = sum(map(own.__getitem__, counted), Fraction()), frozenset(own.keys() - counted)
    return sums


def _ranks(order: Mapping[int, Any]) -> dict[int, int]:
    """The lowest is first, and equals share their place."""
    ascending = sorted(order.values())
    return {who: 1 + bisect_left(ascending, own) for who, own in order.items()}
