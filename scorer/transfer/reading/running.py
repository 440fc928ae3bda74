"""Whether a game's figures are running totals, and what each hole then scored."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from scorer.transfer.reading.cells import Cell, Kind

Rows = list[list[Cell]]

_MANY = 12
"""So many steps from hole to hole do not rise by chance."""


def steps_of(rows: Rows) -> Rows:
    totals, steps = [0] * len(rows[0]), [list(row) for row in rows]
    for row in steps:
        for seat, cell in enumerate(row):
            # A 0 that was written as a dash, or not at all, adds nothing.
            if (
                cell.kind is Kind.NUMBER
                and cell.number is not None
                and any(map(str.isdigit, cell.text))
            ):
                row[seat], totals[seat] = cell.counting(cell.number - totals[seat]), cell.number
    return steps


def may_be_running(rows: Rows, fits: Callable[[Sequence[Cell]], bool], *, unusual: bool) -> bool:
    """``unusual`` is for a file whose other games are known to hold each hole's own figures."""
    steps = steps_of(rows)
    changes = [cell.number for row in steps[1:] for cell in row if cell.number is not None]
    drops = sum(change < 0 for change in changes) / max(1, len(changes))
    sums = [sum(cell.score or 0 for cell in row) for row in rows]
    if drops > 0.5 or sums[-1] <= sums[0]:
        return False
    misfits = sum(not fits(row) for row in steps)
    if not all(map(fits, rows)):
        return drops <= 0.25 or not misfits
    if len(changes) >= _MANY:
        peaks = sums[-1] >= max(3 * sums[0], 0.85 * max(sums))
        return (drops <= 0.25 and misfits < 2) or (drops <= 0.4 and peaks and not misfits)
    growth = 1 if not drops else 2 if drops <= 0.25 else 3
    return (
        len(changes) > 3
        and not (misfits or unusual)
        and drops < 0.4
        and sums[-1] >= growth * sums[0]
    )


def lone_climber(rows: Rows) -> int | None:
    """The seat whose figures alone keep rising, and end above all the others."""
    columns = [[cell.score or 0 for cell in column] for column in zip(*rows, strict=True)]
    seat = max(range(len(columns)), key=lambda seat: columns[seat][-1])
    own = columns.pop(seat)
    drops = sum(after < before for before, after in pairwise(own))
    is_above = all(own[-1] > max(other) and sum(own) > 2 * sum(other) for other in columns)
    return seat if is_above and drops <= (len(own) - 5) // 2 else None
