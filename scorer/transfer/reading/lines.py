"""A worksheet as lines of cells, in a strip for each table that stands beside another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorer.transfer.reading.cells import Cell, Kind, classify
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.results import Position, Role
from scorer.transfer.reading.words import Word
from scorer.transfer.reading.worksheets import Worksheet

LONGEST_TELLING = 200
"""More of a cell's text tells nothing about its kind."""


class Line(NamedTuple):
    """A row, or in a table that was turned a column."""

    cells: Sequence[Cell]
    gap: bool = False
    """An empty row lies before it."""

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]

    @property
    def row(self) -> int:
        return self.cells[0].at.row

    def where(self, test: Callable[[Cell], bool]) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if test(cell)]

    @property
    def figures(self) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if cell.is_figure]


def strips(
    sheet: Worksheet, inquiry: Inquiry, score_of: Callable[[str], int | None]
) -> Iterator[list[Line]]:
    corrected = any(key.startswith("cell.") for key in inquiry.answers)

    def read(text: str, row: int, column: int) -> Cell:
        at = Position(sheet.index, row, column)
        if corrected:
            text = inquiry.answers.get(f"cell.{Cell(text, at).id}", text)
        kind, number, stem = classify(text[:LONGEST_TELLING])
        # Cards can be all digits, or all letters.
        may_be_cards = abs(number or 0) > 999 or (
            text.isupper() and len(text) > 3 and number is None
        )
        if (kind is Kind.HAND or may_be_cards) and (score := score_of(text)) is not None:
            kind, number = Kind.HAND, score
        return Cell(text, at, kind, number, stem)

    def kept(axis: str, number: int) -> bool:
        return inquiry.answers.get(f"{axis}.{sheet.index}.{number}") != Role.IGNORE

    columns = [(index, n) for index, n in enumerate(sheet.columns) if kept("column", n)]
    numbers = {row.number for row in sheet.rows}
    lines = [
        Line([read(row.cells[i], row.number, n) for i, n in columns], row.number - 1 not in numbers)
        for row in sheet.rows
        if kept("row", row.number)
    ]
    for start, end in pairwise([0, *_cuts(lines, set(sheet.columns)), len(columns)]):
        strip, gap = [], False
        for line in lines:
            part = Line(line.cells[start:end], gap or line.gap)
            gap = not part.filled
            if not gap:
                strip.append(part)
        yield strip


def _cuts(lines: Sequence[Line], used: set[int]) -> Iterator[int]:
    """Where an empty column is followed by a table that has labels of its own."""
    columns = list(zip(*(line.cells for line in lines), strict=True))
    figures = [sum(cell.is_figure for cell in column) for column in columns]
    start = 0
    for index, column in enumerate(columns[:-1]):
        if column[0].at.column - 1 in used or sum(map(bool, figures[start:index])) < 2:
            continue
        filled = [cell for cell in column if cell.text]
        beside = [c for c, n in zip(column, columns[index + 1], strict=True) if n.is_figure]
        names = sum(cell.kind in (Kind.TEXT, Kind.COUNTER, Kind.DATE) for cell in beside)
        counts = [cell.number for cell in filled if cell.kind is Kind.NUMBER][:3] == [1, 2, 3]
        headed = any(cell.kind is Kind.TEXT and cell.word is Word.HOLE for cell in filled)
        if len(beside) > 1 and (counts or headed or names > max(1, len(beside) / 2)):
            start = index
            yield index
