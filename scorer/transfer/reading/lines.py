"""A worksheet as lines of cells, in a strip for each table that stands beside another."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from scorer.services.slow_work import giving_way
from scorer.transfer.reading.cells import Cell, Kind, are_names, classify
from scorer.transfer.reading.dates import SHORT_DATE
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.results import Position, Role
from scorer.transfer.reading.words import HALF, Word
from scorer.transfer.reading.worksheets import Worksheet

_DAY_ZERO = date(1899, 12, 30)
_DAY_NUMBERS = range(25_000, 70_000)
"""A spreadsheet's dates, once they have lost their format."""


class Line:
    """A row, or in a table that was turned a column."""

    __slots__ = ("cells", "figures", "filled", "gap", "texts")

    def __init__(self, cells: Sequence[Cell], gap: bool = False) -> None:
        self.cells = cells
        self.gap = gap
        """An empty row lies before it."""
        self.filled = [cell for cell in cells if cell.text]
        self.figures = self.where(lambda cell: cell.is_figure)
        self.texts = self.where(lambda cell: cell.is_text)

    def where(self, test: Callable[[Cell], bool]) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if test(cell)]

    @property
    def row(self) -> int:
        return self.cells[0].at.row

    @property
    def is_title(self) -> bool:
        """It announces another game, if it has no scores."""
        return any(cell.kind is Kind.DATE or cell.word is Word.GAME for cell in self.filled)

    @property
    def names_a_half(self) -> bool:
        """It ends the front nine, or announces the back nine."""
        return any(HALF.fullmatch(cell.text) for cell in self.filled[:1])

    @property
    def is_pairs(self) -> bool:
        """It reads like "Hole 1: Ana 7, Ben 12"."""
        cells = self.filled[len(self.filled) % 2 :]
        return len(cells) > 2 and are_names(*cells[::2]) and all(c.is_entry for c in cells[1::2])


def strips(
    sheet: Worksheet, inquiry: Inquiry, score_of: Callable[[str], int | None]
) -> Iterator[list[Line]]:
    corrected = any(key.startswith("cell.") for key in inquiry.answers)
    dated: set[int] = set()
    titles = {row.number for row in sheet.rows if not any(row.cells[1:])}

    def read(text: str, row: int, column: int) -> Cell:
        at = Position(sheet.index, row, column)
        if corrected:
            text = inquiry.answers.get(f"cell.{Cell(text, at).id}", text)
        kind, number, word, stem = classify(text)
        if word is Word.DATE:
            dated.add(column)
        if (column in dated or row in titles) and SHORT_DATE.fullmatch(text):
            return Cell(text, at, Kind.DATE, stem=text)
        if column in dated and number and number in _DAY_NUMBERS:
            day = (_DAY_ZERO + timedelta(number)).isoformat()
            return Cell(day, at, Kind.DATE, stem=day)
        # Cards can also be all digits, or all capitals.
        run_together = len(text) > 3 and (text.isdigit() or (text.isalpha() and text.isupper()))
        if (kind is Kind.HAND or run_together) and (score := score_of(text)) not in (None, number):
            return Cell(text, at, Kind.HAND, score)
        return Cell(text, at, kind, number, word, stem)

    def kept(axis: str, number: int) -> bool:
        return inquiry.answers.get(f"{axis}.{sheet.index}.{number}") != Role.IGNORE

    columns = [(index, n) for index, n in enumerate(sheet.columns) if kept("column", n)]
    numbers = {row.number for row in sheet.rows}
    rows = [
        [read(row.cells[index], row.number, n) for index, n in columns]
        for row in giving_way(sheet.rows)
        if columns and kept("row", row.number)
    ]
    for start, end in pairwise([0, *_cuts(rows, set(sheet.columns)), len(columns)]):
        strip, gap = [], False
        for cells in rows:
            line = Line(cells[start:end], gap or cells[0].at.row - 1 not in numbers)
            gap = not line.filled
            strip += [line] * (not gap)
        yield strip


def _cuts(rows: Sequence[Sequence[Cell]], used: set[int]) -> Iterator[int]:
    """Where a table with labels of its own begins to the right of another."""
    columns = list(zip(*rows, strict=True))
    scored = [any(cell.is_figure for cell in column) for column in columns]
    start = 0
    for index, column in enumerate(columns[:-1]):
        if sum(scored[start:index]) < 2:
            continue
        if column[0].at.column - 1 in used:
            # With no empty column between them, it takes the same corner again.
            corners = zip(column, columns[start], columns[index + 1], strict=True)
            begins = any(
                cell.word is Word.HOLE and cell.kind is Kind.TEXT and cell.text == first.text
                for cell, first, beside in corners
                if beside.is_name
            )
        else:
            begins = _are_labels(
                [row[index] for row in rows if any(c.is_figure for c in row[index + 1 :][:2])],
                column,
            )
        if begins:
            yield (start := index)


def _are_labels(beside_figures: list[Cell], column: Sequence[Cell]) -> bool:
    counts = [cell.count for cell in beside_figures if cell.count is not None][:3] == [1, 2, 3]
    headed = any(c.kind is Kind.TEXT and c.word in (Word.HOLE, Word.PLAYER) for c in column)
    words = sum(cell.is_name or cell.kind in (Kind.COUNTER, Kind.DATE) for cell in beside_figures)
    return len(beside_figures) > 1 and (counts or headed or words > max(1, len(beside_figures) / 2))
