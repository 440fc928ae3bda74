"""Which columns of a table are players, and what explains each of the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.derived import follows, parts_of, runs_along, stands_out
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Mark, Role
from scorer.transfer.reading.sums import agree
from scorer.transfer.reading.table import Table
from scorer.transfer.reading.words import NO_HOLES, SMALL, Word, name_in

_SAMPLE = 24
"""How many holes it takes to see what a column is."""
_REACH = 16
"""How far a running total stands from its hands, at most."""
_DOUBTS = (Role.IGNORE, Role.PLAYER)


@dataclass
class Columns:
    numbers: int | None = None
    """The column that numbers the holes."""
    keys: list[int] = field(default_factory=list)
    """Those that tell one game from the next: dates and games' numbers."""
    labels: list[int] = field(default_factory=list)
    games: list[list[int]] = field(default_factory=list)
    """The players' columns, for each game that stands beside another."""
    running: dict[int, int] = field(default_factory=dict)
    """The column of a player's running total, by that of their hands."""


def read_columns(table: Table, inquiry: Inquiry) -> Columns:
    found, figures = Columns(), list[int]()
    scored = [line.cells for line in table.body if line.figures]
    for index, heading in enumerate(table.heading):
        cells = [line[index] for line in scored]
        said = inquiry.role(heading, of_row=table.turned)
        dates = sum(cell.kind is Kind.DATE for cell in cells)
        may_count = not figures or (found.numbers is None and not heading.is_name and cells[2:])
        if found.numbers is not None and heading.is_name:
            may_count = may_count and any((cell.count or 0) > 5 for cell in cells)
        if said == Role.NUMBERS or (
            not said and may_count and _counts(heading, cells, table, inquiry)
        ):
            # Of two such columns, the first counts games, or just the rows.
            found.numbers = index
        elif said:
            figures.append(index)
        elif 2 * dates > sum(bool(c.text) for c in cells) or (
            not figures and _is_key(heading, cells)
        ):
            found.keys.append(index)
        elif any(cell.is_entry for cell in cells) and not (table.turned and index == 0):
            is_remarks = 2 * sum(cell.is_text for cell in cells) > len(cells)
            (found.labels if is_remarks and not heading.is_name else figures).append(index)
        elif not figures:
            found.labels.append(index)
        elif heading.is_name:
            inquiry.note(
                _("“%(name)s” has no scores, and was left out.") % {"name": quoted(heading)}
            )
    holes = [
        line
        for line in scored
        if (
            line[0].word not in NO_HOLES
            if found.numbers is None
            else line[found.numbers].count is not None
        )
    ]
    _Choice(table, holes, figures, found, inquiry).choose()
    return found


def _counts(heading: Cell, cells: Sequence[Cell], table: Table, inquiry: Inquiry) -> bool:
    """Whether a column numbers the holes."""
    numbers = [cell.count for cell in cells if cell.count is not None]
    if not numbers or any(cell.kind in (Kind.HAND, Kind.PAIR) for cell in cells):
        return False
    steps = [1 if b == 1 and a > 2 else b - a for a, b in pairwise(numbers)]
    counts = 2 * max(steps.count(1), steps.count(-1) * (numbers[-1] == 1)) > len(steps)
    if Word.GAME in (heading.word, cells[0].word) and 2 * len(numbers) < len(cells):
        return False
    if 2 * sum(cell.kind is Kind.COUNTER for cell in cells) > len(numbers):
        return counts or numbers == [1] or any(cell.word is Word.HOLE for cell in cells)
    if not heading.is_name:
        begins = numbers[0] == 1 and 0 not in steps and not heading.text
        return heading.word is Word.HOLE or begins or (counts and heading.word not in NO_HOLES)
    if not (counts and 1 in numbers) or sum(cell.is_text for cell in table.heading) < 3:
        return False
    if heading.word or numbers[:3] == [1, 2, 3] or max(steps.count(1), steps.count(-1)) > 3:
        return True
    if numbers[0] != 1 and numbers != [3, 2, 1]:
        return False
    return inquiry.ask_player(heading, Role.NUMBERS, Role.PLAYER) == Role.NUMBERS


def _is_key(heading: Cell, cells: Sequence[Cell]) -> bool:
    numbers = [
        cell.number for cell in cells if cell.kind is Kind.NUMBER and cell.number is not None
    ]
    steps = {b - a for a, b in pairwise(numbers)}
    if heading.word in (Word.GAME, Word.DATE) or any(cell.word is Word.GAME for cell in cells[:1]):
        return steps <= {0, 1} or min(numbers) > 999
    return len(numbers) > 4 and numbers[0] == 1 and steps <= {0, 1}


class _Choice:
    """Tells the players' columns from the other columns of figures."""

    def __init__(
        self,
        table: Table,
        holes: Sequence[Sequence[Cell]],
        indexes: list[int],
        found: Columns,
        inquiry: Inquiry,
    ) -> None:
        self.table, self.found, self.inquiry = table, found, inquiry
        columns = {index: [hole[index] for hole in holes] for index in indexes}
        self.cells = {i: cells for i, cells in columns.items() if any(c.is_entry for c in cells)}
        self.figures = {i: [c.score for c in cells[:_SAMPLE]] for i, cells in self.cells.items()}
        self.keys = {i: name_key(name_in(table.heading[i].text)) for i in self.cells}
        self.repeated = Counter(self.keys.values())
        numbers = found.numbers
        self.may_start = [numbers is None or hole[numbers].count == 1 for hole in holes[:_SAMPLE]]

    def choose(self) -> None:
        games: list[list[int]] = [[]]
        others = []
        for index in self.cells:
            if self._parts(index, games[-1]):
                games.append([])
            heading, players = self.table.heading[index], games[-1]
            said = self.inquiry.role(heading, of_row=self.table.turned)
            is_again = any(self.keys[index] == self.keys[player] for player in players)
            if said == Role.PLAYER:
                players.append(index)
            elif said or self._runs(index) or self._follows(index, players):
                self._mark(index)
            elif is_again and self._begins_game(index, players):
                games.append([index])
            elif heading.is_name and not is_again and not self._is_odd(index):
                players.append(index)
            else:
                others.append((index, players))
        # These can follow from players to their right too.
        for index, players in others:
            if self._follows(index, players) or self._scores_cards(index):
                self._mark(index)
            elif self._by_label(index) == Role.PLAYER:
                players.append(index)
        self.found.games = [self._without_teams(sorted(players)) for players in games]

    def _parts(self, index: int, players: list[int]) -> bool:
        """Whether an empty column or a title parts this column from the players before it."""
        heading = self.table.heading
        if len(players) < 2 or not heading[index].is_name:
            return False
        used = self.inquiry.worksheets[heading[index].at.sheet].columns
        between = range(heading[players[-1]].at.column + 1, heading[index].at.column + 1)
        if all(column in used and column not in self.table.titled for column in between):
            return False
        rest = [i for i in self.cells if i >= index and heading[i].is_name and not self._runs(i)]
        if len(rest) < 2:
            return False
        is_again = any(self.repeated[self.keys[other]] > 1 for other in rest)
        cause = _("Other players follow after a gap.")
        return is_again or self.inquiry.ask_split(heading[index], cause, likely=True)

    def _without_teams(self, players: list[int]) -> list[int]:
        columns = {index: self.figures[index] for index in players[:_REACH]}
        for index in reversed(players[:_REACH]):
            parts = parts_of(index, columns) if index in columns else ()
            # Before its parts, a sum may also be a player, and the last of them a lead.
            for suspect in sorted({index, max(index, *parts)}) if parts else ():
                heading = self.table.heading[suspect]
                if self.inquiry.role(heading, of_row=self.table.turned):
                    continue
                if index > max(parts) or self.inquiry.ask_player(heading, *_DOUBTS) == Role.IGNORE:
                    self._mark(suspect)
                    players.remove(suspect)
                    del columns[suspect]
                    break
        return players

    def _mark(self, index: int) -> None:
        self.inquiry.mark([self.table.heading[index]], Mark.LABEL)
        self.inquiry.mark(
            (line.cells[index] for line in self.table.body if line.figures), Mark.TOTAL
        )

    def _is_named(self, index: int) -> bool:
        return self.table.heading[index].is_name and self.repeated[self.keys[index]] == 1

    def _runs(self, index: int) -> bool:
        named = self._is_named(index)
        for other in sorted(self.cells, key=lambda other: abs(other - index))[1:_REACH]:
            totals, hands = self.figures[index], self.figures[other]
            # Equal columns prove nothing, unless this one is plainly the other's companion.
            is_companion = other == index - 1 and self.keys[index] in ("", self.keys[other])
            is_companion = is_companion or (
                other == index - 1 and not self.table.heading[index].is_name
            )
            if (totals != hands or is_companion) and runs_along(
                totals, hands, self.may_start, named=named or other > index
            ):
                if totals != hands:
                    self.found.running[other] = index
                return True
        return False

    def _follows(self, index: int, players: list[int]) -> bool:
        columns = [self.figures[player] for player in players[:_REACH]]
        is_first = all(self.keys[index] != self.keys[player] for player in players)
        named = self.table.heading[index].is_name and is_first
        if self.table.heading[index].word and index < min(players, default=0):
            # Before the players there may be their sum, but no lead.
            return agree(
                self.figures[index], [sum(filter(None, row)) for row in zip(*columns, strict=True)]
            )
        telling = self.table.heading[index].word or sum(c.is_figure for c in self.cells[index]) > 1
        return bool(telling) and follows(self.figures[index], columns, named=named)

    def _scores_cards(self, index: int) -> bool:
        """Whether it stands by a player's cards, and gives their score."""
        return any(
            self.keys.get(other) == self.keys[index] and self.figures[other] == self.figures[index]
            for other in (index - 1, index + 1)
        )

    def _begins_game(self, index: int, players: list[int]) -> bool:
        """Whether the names start over here, rather than one being there twice."""
        names = {
            key
            for other, key in self.keys.items()
            if other >= index and self.table.heading[other].is_name
        }
        return len(players) > 1 and len(names) > 1 and self.keys[players[-1]] != self.keys[index]

    def _is_odd(self, index: int) -> bool:
        """Whether a column with a name holds what no player would score."""
        cells = self.cells[index]
        words = sum(cell.is_text or cell.kind is Kind.FRACTION for cell in cells)
        unsummed = cells[-1].is_figure and any(
            not line.cells[index].text
            and sum(self._is_named(other) for other in line.figures if other in self.keys) > 1
            and all(line.cells[other].text for other in self._others(index))
            for line in self.table.body[-3:]
            if line.cells[index].at > cells[-1].at and line.cells[0].word is not Word.ASIDE
        )
        return (
            2 * words > len(cells) or unsummed or self._stands_out(index) or self._is_apart(index)
        )

    def _others(self, index: int) -> list[int]:
        """The columns near it that have names of their own."""
        return [i for i in self.cells if 0 < abs(i - index) < _REACH and self._is_named(i)]

    def _is_apart(self, index: int) -> bool:
        """Whether its heading alone is a phrase, or stands alone beyond an empty column."""
        heading, others = self.table.heading[index], self._others(index)
        names = [self.table.heading[other] for other in others]
        if len(names) < 2:
            return False
        if _is_phrase(heading.text) and all(name.text.istitle() for name in names):
            return True
        columns = [name.at.column for name in names]
        is_block = columns == list(range(columns[0], columns[-1] + 1))
        return is_block and index == others[-1] + 1 and heading.at.column > columns[-1] + 1

    def _stands_out(self, index: int) -> bool:
        own = [figure for figure in self.figures[index] if figure is not None]
        others = [f for i in self._others(index) for f in self.figures[i] if f is not None]
        return stands_out(own, others)

    def _by_label(self, index: int) -> str:
        heading, cells = self.table.heading[index], self.cells[index]
        scores = [cell.score for cell in cells if cell.score is not None]
        # Someone may be called "Par", so the label needs figures and a place that bear it out.
        others, sample = self._others(index), scores[:_SAMPLE]
        is_even = all(s in SMALL and s - min(sample) <= max(2, len(others)) for s in sample)
        is_among = min(others, default=index) < index < max(others, default=index)
        is_among = is_among and self.repeated[self.keys[index]] == 1
        is_par = (is_even or self._stands_out(index)) and not is_among
        fractions = [cell.text for cell in cells if cell.kind is Kind.FRACTION]
        if heading.is_name:
            is_aside = not scores and any(set(text) & set("$€£%:") for text in fractions)
        else:
            is_aside = len(scores) <= 2 * len(fractions) or (heading.word is Word.ASIDE and is_par)
        if is_aside:
            if scores and heading.text:
                text = _("“%(name)s” is no player, and was left out.")
                self.inquiry.note(text % {"name": quoted(heading)})
            return Role.IGNORE
        if heading.text:
            return self.inquiry.ask_player(heading, *_DOUBTS)
        text = _("“%(text)s” has no player’s name.") % {"text": quoted(*cells)}
        return self.inquiry.ask_role(heading, heading, text, *_DOUBTS)


def _is_phrase(text: str) -> bool:
    """Such as "Cards left in stock" or "Time (min)", unlike "Mary Jo" or "Ana score"."""
    return name_in(text).partition(" ")[2].islower()
