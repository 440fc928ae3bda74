"""The parts of a grid that score by themselves: columns if pairs lie face up, else cards."""

from functools import cache, lru_cache
from statistics import fmean, pstdev
from typing import NamedTuple

from scorer.rules.games.grid import GridGame

Cards = tuple[int | None, ...]
"""Ranks by their place in ``GridGame.values``, with None for one that is not known."""

NO_PLACE = -1000.0
# The thresholds in the evaluation are points in a game whose cards count like these.
USUAL_SPREAD = pstdev([1, -2, *range(3, 11), 10, 10, 0])


class GridPart(NamedTuple):
    """What holds of a part whichever cards are left."""

    points: float
    """Of its known cards, before any match."""
    hidden: int
    may_match: tuple[int, ...]
    """The ranks that all its cards could turn out to have."""
    on_known: tuple[float, ...]
    """For each rank, the most that it gains in the place of a known card, or else 0."""
    on_hidden: tuple[float, ...]
    variance: float = 0


class GridParts:
    """How one ruleset divides a grid, and what each part can score."""

    def __init__(self, ruleset: GridGame) -> None:
        self.ranks = list(ruleset.values)
        self.index = {rank: index for index, rank in enumerate(self.ranks)}
        self.values = list(ruleset.values.values())
        by_columns = ruleset.pairs == "column" and ruleset.face_up
        self.groups = ruleset.columns if by_columns else [(p,) for p in range(ruleset.layout)]
        self.crossed = ruleset.matched_rows or (ruleset.has_pairs and not by_columns)
        """Whether cards of different parts can match. That counts once they are all known."""
        self.height = height = len(self.groups[0])
        self.savings = [
            height * value - ruleset.score_column([rank] * height)
            for rank, value in ruleset.values.items()
        ]
        """What a part of one rank scores less than its cards do."""
        self.unit = pstdev(self.values) / USUAL_SPREAD
        """How many points here are like one of those."""
        # These and ``parts_for`` halve the expert's thinking, for which a person waits: for each
        # bot before their next turn, and for every move of a hole before its review.
        self.of = cache(self._work_out)
        self._average = cache(self._work_out_average)

    def guessed(self, mean: float, variance: float) -> GridPart:
        """One card that its owner knows, and that we can only estimate."""
        gains = tuple(max(0.0, mean - value) for value in self.values)
        return GridPart(mean, 0, (), gains, (NO_PLACE,) * len(gains), variance)

    def _work_out(self, cards: Cards) -> GridPart:
        now, ranks = self._average(cards), range(len(self.ranks))

        def gains(*, hidden: bool, floor: float) -> tuple[float, ...]:
            places = [at for at, card in enumerate(cards) if (card is None) == hidden]
            return tuple(
                max([floor, *(now - self._average(swapped(cards, at, rank)) for at in places)])
                for rank in ranks
            )

        return GridPart(
            sum(self.values[card] for card in cards if card is not None),
            cards.count(None),
            self._may_match(cards),
            gains(hidden=False, floor=0),
            gains(hidden=True, floor=NO_PLACE),
        )

    def _may_match(self, cards: Cards) -> tuple[int, ...]:
        known = {card for card in cards if card is not None}
        possible = (known or range(len(self.ranks))) if len(known) < 2 else ()
        return tuple(rank for rank in possible if self.savings[rank])

    def _work_out_average(self, cards: Cards) -> float:
        points = sum(fmean(self.values) if card is None else self.values[card] for card in cards)
        ways: int = len(self.ranks) ** cards.count(None)
        return points - sum(self.savings[rank] for rank in self._may_match(cards)) / ways


@lru_cache(maxsize=16)
def parts_for(ruleset: GridGame) -> GridParts:
    return GridParts(ruleset)


def swapped(cards: Cards, place: int, rank: int) -> Cards:
    return (*cards[:place], rank, *cards[place + 1 :])
