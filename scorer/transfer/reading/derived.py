"""The arithmetic by which a column follows from others, and so is no player's."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations, pairwise

from scorer.transfer.reading.sums import Figures, agree

_ACROSS: tuple[Callable[[list[int]], int], ...] = (
    sum,
    lambda row: max(row) - min(row),
    lambda row: row[0] - row[1],
    lambda row: row[1] - row[0],
    lambda row: sorted(row)[1] - min(row),
)
_AMONG: tuple[Callable[[list[int]], int], ...] = (min, max, lambda row: round(sum(row) / len(row)))
"""What a player might well score too, for a few holes."""


def runs_along(totals: Figures, hands: Figures, may_start: Sequence[bool], *, named: bool) -> bool:
    """Whether these are the running totals of those, give or take a slip.

    A column with a name of its own needs more proof.
    """
    hits = telling = before = 0
    for total, hand, starts in zip(totals, hands, may_start, strict=True):
        expected = before + (hand or 0)
        hits += total == expected or (starts and total is not None and total == hand)
        telling += total == expected and bool(before and hand)
        before = expected if total is None else total
    if named:
        return telling > 1 and hits > 2 and 4 * hits >= 3 * len(totals)
    filled = sum(total is not None for total in totals)
    return 2 * hits > filled and (telling > 0 or hits == filled)


def follows(column: Figures, players: Sequence[Figures], *, named: bool) -> bool:
    """Whether the column is the players' sum, a lead, the best hand, or someone's penalty."""
    known = [figure for figure in column if figure is not None]
    if len(players) < 2 or (named and (len(known) < 3 or len(set(known)) < 2)):
        return False
    rows = [[figure or 0 for figure in row] for row in zip(*players, strict=True)]
    if named and agree(column, [row[0] - sum(row[1:]) for row in rows]):
        return False  # A lead, or else the first column is a sum: see ``parts_of``.
    totals = list(accumulate(rows, lambda a, b: [x + y for x, y in zip(a, b, strict=True)]))
    works = _ACROSS if named and len(column) < 6 else _ACROSS + _AMONG
    readings = [[work(row) for row in source] for work in works for source in (rows, totals)]
    if not named:
        penalties = [[row[seat] - min(row) for row in rows] for seat in range(len(players))]
        readings += [*penalties, *(list(accumulate(own)) for own in penalties)]
    return any(agree(column, reading) for reading in readings)


def parts_of(index: int, columns: Mapping[int, Figures]) -> tuple[int, ...]:
    """The columns of which this one is the sum: a team of two, or all the others."""
    own, others = columns[index], tuple(other for other in columns if other != index)
    if len(others) < 2 or len(set(own)) < 3:
        return ()
    for team in (*combinations(others, 2), others):
        rows = zip(*(columns[member] for member in team), strict=True)
        if agree(own, [sum(filter(None, row)) for row in rows]):
            return team
    return ()


def stands_out(column: Sequence[int], others: Sequence[int]) -> bool:
    """Whether figures are too even for a player's, as those of a par, a stake or a count are."""
    steps = {b - a for a, b in pairwise(column)}
    if len(column) < 5:
        return len(column) > 2 and steps == {0} and column[0] != 0
    alike = sum(min(column) <= figure <= max(column) for figure in others)
    spread = max(column) - min(column)
    is_narrow = spread < min(5, len(column) - 2) and 2 * alike < len(others)
    is_narrow = is_narrow or (spread < min(9, len(column) - 1) and 3 * alike < len(others))
    is_order = sorted(column) == list(range(1, len(column) + 1))
    return any(column) and (len(steps) == 1 or is_narrow or is_order)
