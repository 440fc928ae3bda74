"""Tables with a row for each player, turned so that the players run across."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.derived import runs_along
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark
from scorer.transfer.reading.table import Table
from scorer.transfer.reading.words import Word


@dataclass
class _Group:
    """The rows of those who played together."""

    label: Cell | None = None
    """A title above them that names one hole, or their totals."""
    lines: list[Line] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    gaps: list[int] = field(default_factory=list)


def turn(heading: Line | None, body: list[Line], names: int, inquiry: Inquiry) -> Iterator[Table]:
    keys = heading.where(lambda c: c.kind is Kind.TEXT and c.word is Word.GAME) if heading else []
    for group in _groups(body, names, keys):
        for players in _between_gaps(group, names, inquiry):
            labels = list(heading.cells) if heading else [Cell("", c.at) for c in players[0].cells]
            if group.label and not heading and len(players[0].figures) == 1:
                labels[players[0].figures[0]] = group.label
            columns = list(zip(labels, *(line.cells for line in players), strict=True))
            corner, *named = columns[names]
            inquiry.mark([corner] * (corner.word in (Word.PLAYER, Word.HOLE)), Mark.LABEL)
            lines = [
                Line(column)
                for index, column in enumerate(columns)
                if index > names or (index < names and index not in keys and not _counts(column))
            ]
            yield Table([Cell("", corner.at), *named], lines, turned=True)


def _counts(column: tuple[Cell, ...]) -> bool:
    """Whether it only numbers the players, or their game."""
    numbers = [cell.count for cell in column[1:]]
    return len(set(numbers)) == 1 or numbers == list(range(1, len(column)))


def _groups(body: list[Line], names: int, keys: list[int]) -> list[_Group]:
    """A title, a new date or game's number, or a name that comes again begins another group."""
    groups, occasion, paused = [_Group()], dict[int, str](), False
    for line in body:
        name, group = line.cells[names], groups[-1]
        entries = sum(cell.is_entry for cell in line.cells[names + 1 :])
        if entries <= (name.word in (Word.GAME, Word.DATE)):
            label = line.filled[0]
            is_label = label.word in (Word.HOLE, Word.TOTAL) or label.kind is Kind.COUNTER
            if is_label or line.is_title:
                groups.append(_Group(label if is_label else None))
            paused = True
            continue
        now = {i: c.mark for i, c in enumerate(line.cells) if c.kind is Kind.DATE or i in keys}
        now = {index: mark for index, mark in now.items() if mark}
        paused, key = paused or line.gap, name_key(name.text)
        again = key in group.seen and name.is_name
        again = again and (paused or not _accompanies(line, group.lines[-1], names))
        if group.lines and any(occasion.get(i, mark) != mark for i, mark in now.items()):
            groups.append(_Group())
        elif again:
            # Whoever came since the last gap is in the new game too.
            cut = group.gaps.pop() if group.gaps and not paused else len(group.lines)
            moved, group.lines = group.lines[cut:], group.lines[:cut]
            groups.append(_Group(None, moved, {name_key(m.cells[names].text) for m in moved}))
        elif paused:
            group.gaps.append(len(group.lines))
        groups[-1].lines.append(line)
        groups[-1].seen.add(key)
        occasion, paused = occasion | now, False
    return [group for group in groups if group.lines]


def _accompanies(line: Line, before: Line, names: int) -> bool:
    """Whether this is a second row for the player before, such as one of running totals."""
    totals, hands = (
        [each.cells[i].score for i in line.figures if i > names] for each in (line, before)
    )
    is_running = totals != hands and runs_along(totals, hands, [False] * len(hands), named=False)
    return is_running or line.cells[names].text == before.cells[names].text


def _between_gaps(group: _Group, names: int, inquiry: Inquiry) -> Iterator[list[Line]]:
    start = 0
    for gap in group.gaps:
        parts = group.lines[start:gap][-9:], group.lines[gap : gap + 9]
        if all(sum(line.cells[names].is_name for line in part) > 1 for part in parts):
            cause = _("Other players follow after a gap.")
            if inquiry.ask_split(group.lines[gap].cells[names], cause, likely=True):
                yield group.lines[start:gap]
                start = gap
    yield group.lines[start:]
