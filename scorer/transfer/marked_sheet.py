"""A person's own worksheet, with what each cell was read as."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from scorer.transfer.reading import Mark, Position, Reading, Role, Worksheet, column_letters

ROWS = 60
TITLE_LENGTH = 10
MARKS = {
    Mark.PLAYER: _("Player"),
    Mark.HOLE: pgettext_lazy("what a cell holds", "Score"),
    Mark.TOTAL: _("Total"),
    Mark.START: _("Start"),
    Mark.LABEL: _("Label"),
    Mark.DATE: _("Date"),
    Mark.IGNORED: _("Ignored"),
}
ROLES = {
    Role.NAMES: _("The players’ names"),
    Role.NUMBERS: _("The holes’ numbers"),
    Role.PLAYER: _("A player"),
    Role.HOLE: _("A hole"),
    Role.TOTAL: _("Totals"),
    Role.START: _("Points to start on"),
    Role.IGNORE: _("Leave it out"),
}


class Heading(NamedTuple):
    """Of a row or a column, where a person can say what it is."""

    name: str
    label: str
    answer: str


class MarkedCell(NamedTuple):
    text: str
    mark: Mark
    meaning: object
    is_questioned: bool
    correction: str
    span: int = 1


class MarkedSheet:
    roles = tuple(ROLES.items())
    legend = tuple(MARKS.items())

    def __init__(
        self,
        worksheets: Sequence[Worksheet],
        reading: Reading,
        answers: Mapping[str, str],
        pages: Mapping[str, Any],
    ) -> None:
        self.reading, self.answers = reading, answers
        self.worksheets = [sheet for sheet in worksheets if sheet.rows]
        wanted = (sheet for sheet in self.worksheets if str(sheet.index) == pages.get("sheet"))
        self.sheet = next(wanted, min(self.worksheets, key=lambda sheet: sheet.hidden))
        self.page = Paginator(self.sheet.rows, ROWS).get_page(pages.get("rows"))

    @property
    def is_read(self) -> bool:
        usual = "skip" if self.sheet.hidden else "read"
        return self.answers.get(f"sheet.{self.sheet.index}", usual) == "read"

    @property
    def columns(self) -> list[Heading]:
        return [self._heading("column", n, column_letters(n)) for n in self.sheet.columns]

    @property
    def rows(self) -> Iterator[tuple[Heading, list[MarkedCell]]]:
        questioned = {question.position for question in self.reading.questions}
        for row in self.page:
            cells = []
            for column, text in zip(self.sheet.columns, row.cells, strict=True):
                at = Position(self.sheet.index, row.number, column)
                mark = self.reading.mark(*at)
                said = self.answers.get(f"cell.{at.sheet}.{column_letters(column)}{at.row}", "")
                cells.append(MarkedCell(text, mark, MARKS[mark], at in questioned, said))
            yield self._heading("row", row.number, str(row.number)), _spread(cells)

    def _heading(self, kind: str, number: int, label: str) -> Heading:
        name = f"{kind}.{self.sheet.index}.{number}"
        return Heading(name, label, self.answers.get(name, ""))


def _spread(cells: list[MarkedCell]) -> list[MarkedCell]:
    """As in a spreadsheet, a title runs on over the empty cells beside it, and widens no column."""
    first, *others = (at for at, cell in enumerate(cells) if cell.text or cell.is_questioned)
    if others or len(cells[first].text) < TITLE_LENGTH:
        return cells
    return [*cells[:first], cells[first]._replace(span=len(cells) - first)]


def place_of(worksheets: Sequence[Worksheet], at: Position) -> str:
    """The pages that show this cell, as in an address."""
    index = bisect_left(worksheets[at.sheet].rows, at.row, key=lambda row: row.number)
    return f"sheet={at.sheet}&rows={index // ROWS + 1}"
