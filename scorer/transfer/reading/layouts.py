"""Finding the tables among the lines: where each begins, and which way its players run."""

from collections.abc import Iterator, Sequence

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind, are_names
from scorer.transfer.reading.headings import Region, is_heading, names_above, names_under_ruler
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.listings import pivot
from scorer.transfer.reading.results import Mark, Role
from scorer.transfer.reading.table import Table, joined
from scorer.transfer.reading.turning import turn
from scorer.transfer.reading.words import Word

_LOOK_AHEAD = 6


def find_tables(lines: Sequence[Line], inquiry: Inquiry) -> list[Table]:
    regions: list[Region] = []
    totals: list[Line] = []
    for index, line in enumerate(lines):
        current = regions[-1] if regions else None
        before = lines[index - 1] if index else None
        following = lines[index + 1 : index + 1 + _LOOK_AHEAD]
        if region := _headed(line, before, following, current, inquiry):
            regions.append(region)
            continue
        if region := _unheaded(line, before, following, current, inquiry):
            regions.append(current := region)
        if current:
            current.body.append(line)
            current.scored += [line] * bool(line.figures)
        elif len(line.figures) > 1 and line.filled[0].word is Word.TOTAL:
            totals.append(line)
    if regions and regions[0].heading and regions[0].names is None:
        regions[0].body[:0] = totals  # They stand above the names.
    return joined(table for region in regions for table in _tables(region, inquiry))


def _headed(
    line: Line,
    before: Line | None,
    following: Sequence[Line],
    current: Region | None,
    inquiry: Inquiry,
) -> Region | None:
    said = inquiry.role(line.cells[0], of_row=True)
    if said not in ("", Role.NUMBERS):
        return Region(_as_names(line, said=True)) if said == Role.NAMES else None
    if (names := names_under_ruler(line, following, current, said=bool(said))) is not None:
        return Region(line, names)
    if not is_heading(line, following, current):
        return None
    if _may_be_hands(line, before, current):
        label, roles = Cell("", line.filled[0].at), (Role.IGNORE, Role.HOLE, Role.NAMES)
        if inquiry.ask_what(label, line.filled, *roles) != Role.NAMES:
            return None
    if heading := names_above(line, before):
        inquiry.mark(line.cells, Mark.LABEL)
    elif before and not line.gap and before.texts == line.texts and _are_all_names(before, line):
        label = Cell("", before.filled[0].at)
        if inquiry.ask_what(label, before.filled, Role.NAMES, Role.IGNORE) == Role.NAMES:
            heading = before
    return Region(_as_names(heading or line, said=False), above=before)


def _may_be_hands(line: Line, before: Line | None, current: Region | None) -> bool:
    """Whether only new words stand straight under a line of figures, one under each."""
    if line.gap or not (before and current and current.heading):
        return False
    known = {name_key(cell.text) for cell in current.heading.filled}
    is_new = known.isdisjoint(name_key(cell.text) for cell in line.filled)
    return is_new and line.texts == before.figures and len(line.filled) == len(before.filled)


def _are_all_names(*lines: Line) -> bool:
    return all(
        len({cell.text for cell in line.filled if cell.is_name and not cell.word})
        == len(line.filled)
        for line in lines
    )


def _as_names(line: Line, *, said: bool) -> Line:
    """In a heading, "X" and "DADA" are no hands."""
    odd = [c for c in line.filled if (c.is_entry and c.text.isalpha()) or (said and not c.word)]
    return Line([Cell(c.text, c.at, Kind.TEXT) if c in odd else c for c in line.cells], line.gap)


def _unheaded(
    line: Line,
    before: Line | None,
    following: Sequence[Line],
    current: Region | None,
    inquiry: Inquiry,
) -> Region | None:
    """The region that begins with this line, if it and the next are players' rows."""
    if current is None and line.is_pairs:
        return Region(None)
    if not (line.figures and following and following[0].figures):
        return None
    listed = [
        index
        for index, cell in enumerate(line.cells[: line.figures[-1]])
        if are_names(cell, following[0].cells[index])
        or inquiry.role(cell, of_row=False) == Role.NAMES
    ]
    if not listed:
        return None
    names = listed[0]
    if current:
        # Only a list of the table's own players ends it, such as a ranking below.
        if not (current.heading and current.scored) or current.scored[0].cells[names].is_text:
            return None
        players = {name_key(cell.text) for cell in current.heading.cells}
        if any(name_key(other.cells[names].text) not in players for other in (line, following[0])):
            return None
    if before is None or before.figures:
        return Region(None, names)
    if sum(bool(before.cells[index].text) for index in line.figures) > 1:
        return Region(before, names)
    return Region(None, names, [before])


def _tables(region: Region, inquiry: Inquiry) -> Iterator[Table]:
    heading, names = region.heading, region.names
    if not region.scored:
        return
    if heading is None and names is None:
        yield from pivot(None, region.body, 0, inquiry)
    elif names is not None:
        yield from turn(heading, region.body, names, inquiry)
    elif heading and (names := _name_column(heading, region.scored, inquiry)) is not None:
        reshape = pivot if _is_listing(heading, region.scored, names) else turn
        yield from reshape(heading, region.body, names, inquiry)
    elif heading:
        yield Table(heading.cells, region.body, titled=region.titled)


def _name_column(heading: Line, scored: Sequence[Line], inquiry: Inquiry) -> int | None:
    """A column of players' names, as opposed to one of dealers or remarks beside their columns."""
    if inquiry.role(heading.cells[0], of_row=True) == Role.NAMES:
        return None
    if said := heading.where(lambda cell: inquiry.role(cell, of_row=False) == Role.NAMES):
        return said[0]
    for index, label in enumerate(heading.cells):
        cells = (line.cells[index] for line in scored)
        # "Mano 1" and "Mano 2" are holes, unless the heading says that they are players.
        names = [
            c for c in cells if c.may_be_name and (c.kind is Kind.TEXT or c.word or label.word)
        ]
        if 2 * len(names) <= len(scored) or not are_names(*names):
            continue
        players = [i for i in _score_columns(scored) if heading.cells[i].is_name]
        if label.word is Word.PLAYER and (len(players) < 2 or index < players[0]):
            return index
        if label.word is None and len(players) < 2 and index < scored[0].figures[-1]:
            return index
    return None


def _score_columns(scored: Sequence[Line]) -> list[int]:
    """The columns of figures that do more than count from 1."""
    values = {index: {line.cells[index].number for line in scored} for index in scored[0].figures}
    return [
        i for i, seen in values.items() if seen - {None} != set(range(1, len(seen - {None}) + 1))
    ]


def _is_listing(heading: Line, scored: Sequence[Line], names: int) -> bool:
    """Whether each line holds one player's hand in one hole."""
    if any(cell.kind is Kind.TEXT and cell.word is Word.HOLE for cell in heading.cells):
        return True
    repeats = len({line.cells[names].text for line in scored}) < len(scored)
    return repeats and len(_score_columns(scored)) <= 2
