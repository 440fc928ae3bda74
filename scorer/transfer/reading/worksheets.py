"""A page of cells as they were typed, without its empty rows and columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.services.slow_work import giving_way
from scorer.transfer.errors import BadFile

MAX_COLUMNS = 250
MAX_CELLS = 1_000_000

Typed = Iterable[tuple[int, Iterable[tuple[int, str]]]]
"""Each row's number, with its cells' column numbers and texts."""


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    """One for each of the worksheet's ``columns``."""


@dataclass(frozen=True)
class Worksheet:
    index: int
    name: str
    hidden: bool
    columns: tuple[int, ...]
    """The numbers, from 1, of the columns that hold anything."""
    rows: tuple[Row, ...]


def collect(pages: Iterable[tuple[str, bool, Typed]], room: int) -> tuple[Worksheet, ...]:
    """Only rows and columns that hold something take up room, however far apart they lie."""
    worksheets = []
    for index, (name, hidden, typed) in enumerate(pages):
        filled, used = [], set[int]()
        for number, cells in giving_way(typed):
            row = {column: tidy for column, text in cells if text and (tidy := _tidy(text))}
            if row:
                filled.append((number, row))
                used.update(row)
                if len(used) > MAX_COLUMNS or len(used) * len(filled) > room:
                    raise too_large()
        room -= len(used) * len(filled)
        columns = tuple(sorted(used))
        rows = tuple(Row(n, tuple([row.get(c, "") for c in columns])) for n, row in filled)
        worksheets.append(Worksheet(index, name, hidden, columns, rows))
    return tuple(worksheets)


def too_large() -> BadFile:
    return BadFile(_("This sheet has too many rows or columns."))


def foreign(name: str) -> BadFile:
    message = _(
        "Golfscore cannot read this %(format)s file. "
        "Save the scores as xlsx, xls, ods or CSV, or paste them as text."
    )
    return BadFile(message % {"format": name})


def _tidy(text: str) -> str:
    return text.strip().strip("\u200b\ufeff")
