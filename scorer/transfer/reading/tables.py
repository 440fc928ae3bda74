"""Finding the tables among the lines: where each begins, and which way its players run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark, Role
from scorer.transfer.reading.turning import Table, is_name, is_pairs, joined, pivot, turn
from scorer.transfer.reading.words import Word

_LOOK_AHEAD = 6


@dataclass
class _Region:
    heading: Line | None
    names: int | None = None
    """The column of the players' names, if they are known to run down."""
    body: list[Line] = field(default_factory=list)
    scored: list[Line] = field(default_factory=list)
    """The lines of the body that hold figures."""


def find_tables(lines: Sequence[Line], inquiry: Inquiry) -> list[Table]:
    regions: list[_Region] = []
    for index, line in enumerate(lines):
        current = regions[-1] if regions else None
        before = lines[index - 1] if index else None
        following = lines[index + 1 : index + 1 + _LOOK_AHEAD]
        if region := _begin(line, before, following, current, inquiry):
            regions.append(current := region)
            if region.heading:
                continue
            if before and not before.figures:
                region.body.append(before)
        if current:
            current.body.append(line)
            if line.figures:
                current.scored.append(line)
        elif len(line.figures) > 1 and not all(c.word for c in line.filled[:1]):
            cell = line.cells[line.figures[0]]
            text = _("“%(text)s” looks like scores, but has no players’ names above or beside it.")
            inquiry.ask_role(
                Cell("", cell.at), cell, text % {"text": quoted(*line.cells)}, Role.IGNORE
            )
    return joined([table for region in regions for table in _tables(region, inquiry)])


def _begin(
    line: Line,
    before: Line | None,
    following: Sequence[Line],
    current: _Region | None,
    inquiry: Inquiry,
) -> _Region | None:
    said = inquiry.role(line.cells[0], of_row=True)
    if said == Role.NAMES:
        return _Region(line)
    if said and said != Role.NUMBERS:
        return None
    scored = [other for other in following if other.figures]
    if scored and (names := _names_under_ruler(line, scored, current, said)) is not None:
        return _Region(line, names)
    if _is_heading(line, following, current):
        return _Region(_with_upper(line, before, inquiry))
    if current and current.heading is None:
        return None
    if is_pairs(line) and current is None:
        return _Region(None)
    names = next(iter(line.where(is_name)), None)
    if names is None or not line.figures or line.figures[-1] < names:
        return None
    if not (following and following[0].figures and is_name(following[0].cells[names])):
        return None
    if current and current.heading:
        # Only a list of the table's own players ends it, such as a ranking below.
        players = {name_key(cell.text) for cell in current.heading.cells}
        listed = {name_key(other.cells[names].text) for other in (line, following[0])}
        first = current.scored[0].cells[names] if current.scored else None
        if not (listed <= players and first and not first.is_text):
            return None
    return _Region(None, names)


def _names_under_ruler(
    line: Line, scored: Sequence[Line], current: _Region | None, said: str
) -> int | None:
    """If the line numbers the holes across, the column of the names below it."""
    marks = line.where(
        lambda c: c.kind in (Kind.NUMBER, Kind.COUNTER) and c.word is not Word.PLAYER
    )
    marks = [i for i in marks if scored[0].cells[i].kind is not Kind.TEXT or i > marks[0] + 1]
    marks = [i for i in marks if line.cells[i].word is not Word.TOTAL]
    if not marks:
        return None
    named = [
        index
        for index in range(marks[0])
        if sum(is_name(other.cells[index]) for other in scored[:4]) > 1
        and scored[0].cells[index].is_text
    ]
    if not named:
        return None
    names = next((i for i in named if line.cells[i].word is Word.PLAYER), None)
    if names is None:
        names = max(named, key=lambda i: len({other.cells[i].text for other in scored[:2]}))
    numbers = [line.cells[index].number or 0 for index in marks]
    steps = [b - a for a, b in zip(numbers, numbers[1:], strict=False)]
    counts = bool(steps) and 3 * steps.count(1) >= 2 * len(steps)
    corner = line.cells[names]
    if said or all(line.cells[index].word in (Word.HOLE, Word.GAME) for index in marks):
        return names
    if corner.word in (Word.HOLE, Word.PLAYER) and corner.kind is Kind.TEXT:
        return names if counts or numbers[0] == 1 else None
    if not is_name(corner):
        return names if counts and corner.word in (None, Word.GAME, Word.DATE) else None
    # "Hoyo 1 2 3" heads a table, but among the players, "Ana 1 2 3" is one of them.
    is_first = current is None or (
        current.heading and current.heading.cells[names].text == corner.text
    )
    sure = len(numbers) > 4 or line.cells[marks[0]].kind is Kind.COUNTER
    exact = numbers[:3] == [1, 2, 3] and counts
    return names if (exact and (is_first or sure)) or (set(steps) == {1} and sure) else None


def _is_heading(line: Line, following: Sequence[Line], current: _Region | None) -> bool:
    texts = set(line.where(lambda cell: cell.is_text))
    if len(texts) < 2:
        return False
    below = None
    for other in following:
        if other.figures and (len(other.figures) > 1 or not other.cells[0].word):
            below = other
            break
        if len(texts & set(other.where(lambda cell: cell.is_text))) > max(1, len(texts) / 2):
            # A nearer heading, unless it is an aside such as who dealt.
            if other.filled[0].word is not Word.ASIDE or other.filled[1].word:
                return False
    if below is None:
        return False
    entries = set(below.where(lambda cell: cell.is_entry))
    covered = texts & entries
    is_list = any(line.cells[i].word is Word.PLAYER and is_name(below.cells[i]) for i in texts)
    if len(covered) < (1 if is_list else 2) and not (
        covered and texts == set(range(len(line.cells)))
    ):
        return False
    if len(entries.intersection(line.figures)) > (0 if is_list else 1) or is_pairs(line):
        return False
    if current is None:
        return True
    if current.heading and len(texts) > 1:
        known = {name_key(cell.text) for cell in current.heading.cells}
        if all(name_key(line.cells[i].text) in known for i in texts):
            return True
    if current.names is not None:
        return is_list or line.gap or not is_name(below.cells[current.names])
    last = current.scored[-1].filled[0].number if current.scored else None
    goes_on = last is not None and last + 1 in (line.filled[0].number, below.filled[0].number)
    is_aside = line.filled[0].word in (Word.ASIDE, Word.TOTAL) and not (is_list or line.gap)
    numbered = last is not None and last <= len(current.scored) and len(entries) > len(covered)
    if (goes_on and numbered) or (
        is_aside
        and len(current.scored) > 0
        and line.filled[0] == line.cells[0]
        and 0 not in entries
    ):
        return False
    return (
        bool(current.scored)
        and 2 * len(covered) >= len(entries)
        and not (line.figures and not line.gap and len(covered) + 1 < len(entries))
    )


def _with_upper(line: Line, upper: Line | None, inquiry: Inquiry) -> Line:
    """Where the line reads "Score, Total, Score, Total", the names stand above it."""
    texts = [cell.text for cell in line.filled]
    plain = [cell for cell in line.filled[1:] if not cell.word and texts.count(cell.text) == 1]
    if plain or upper is None or upper.figures or len(upper.where(is_name)) < 2:
        return line
    if any(cell.word is Word.PLAYER for cell in line.cells):
        return line
    inquiry.mark(line.cells, Mark.LABEL)
    cells: list[Cell] = []
    owner = None
    for above, below in zip(upper.cells, line.cells, strict=True):
        owner = above if above.text else owner
        keeps = below.word in (Word.HOLE, Word.DATE) and texts.count(below.text) == 1
        cells.append(owner if owner and below.text and not keeps else below)
    return Line(cells, line.gap)


def _tables(region: _Region, inquiry: Inquiry) -> Iterator[Table]:
    heading, names = region.heading, region.names
    if not region.scored:
        return
    cells = region.scored[0].cells
    said = [i for i, cell in enumerate(cells) if inquiry.role(cell, of_row=False) == Role.NAMES]
    if heading is None and is_pairs(region.scored[0]):
        yield from pivot(None, region.body, 0, inquiry)
        return
    if said:
        names = said[0]
    elif heading and names is None and inquiry.role(heading.cells[0], of_row=True) != Role.NAMES:
        names = _name_column(heading, region.scored)
    if names is None:
        if heading:
            yield Table(heading.cells, region.body)
    elif heading and region.names is None and _is_long(heading, region.scored, names):
        yield from pivot(heading, region.body, names, inquiry)
    else:
        yield from turn(heading, region.body, names, inquiry)


def _name_column(heading: Line, scored: Sequence[Line]) -> int | None:
    """A column of names, as opposed to one of dealers or remarks beside the players' columns."""
    columns = [
        index
        for index in range(len(heading.cells))
        if 2 * sum(is_name(line.cells[index]) for line in scored) > len(scored)
    ]
    for index in columns:
        if heading.cells[index].word is Word.PLAYER:
            return index
    for index in columns:
        right = [i for i in scored[0].figures if i > index]
        if right and heading.cells[index].word is None:
            if len(right) == 1 == len([i for i in right if heading.cells[i].text]):
                if len({line.cells[index].text for line in scored}) <= len(scored) / 2:
                    return index
            if all(heading.cells[i].word for i in right):
                return index
    return None


def _is_long(heading: Line, scored: Sequence[Line], names: int) -> bool:
    """Whether each line holds one player's hand in one hole."""
    if any(cell.kind is Kind.TEXT and cell.word is Word.HOLE for cell in heading.cells):
        return True
    repeats = len({line.cells[names].text for line in scored}) < len(scored)
    return repeats and len([index for index in scored[0].figures if index > names]) <= 2
