"""The lines that head a table: one of names, or a ruler of holes' numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.words import Word


@dataclass
class Region:
    """A heading, and the lines up to the next one."""

    heading: Line | None
    names: int | None = None
    """The column of the players' names, if they are known to run down."""
    body: list[Line] = field(default_factory=list)
    scored: list[Line] = field(default_factory=list)
    """The lines of the body that hold figures."""
    above: Line | None = None

    @property
    def titled(self) -> list[int]:
        """The columns in which the line above has titles of one kind, if it has several."""
        cells = self.above.filled if self.above else []
        dates = [cell for cell in cells if cell.kind is Kind.DATE]
        counters = [cell for cell in cells if cell.kind is Kind.COUNTER]
        titles = max(dates, [cell for cell in counters if cell.stem == counters[-1].stem], key=len)
        return [cell.at.column for cell in titles[1:]]


def names_under_ruler(
    line: Line, following: Sequence[Line], current: Region | None, *, said: bool
) -> int | None:
    """If the line numbers the holes across, the column of the names below it."""
    below = [other for other in following if other.figures][:4]
    marks = line.where(lambda cell: cell.count is not None and cell.word is not Word.PLAYER)
    if marks and below and below[0].cells[marks[0]].is_name:
        del marks[0]  # "Game 2", above the names.
    named = [
        index
        for index in range(marks[0] if marks else 0)
        if sum(other.cells[index].is_name for other in below) > 1 and below[0].cells[index].is_text
    ]
    if not named:
        return None
    names = max(
        named,
        key=lambda i: (line.cells[i].word is Word.PLAYER, len({b.cells[i].text for b in below})),
    )
    corner, cells = line.cells[names], [line.cells[index] for index in marks]
    steps = [b - a for a, b in pairwise(cell.count or 0 for cell in cells)]
    counts = 3 * steps.count(1) >= 2 * len(steps) > 0
    if said or all(cell.word in (Word.HOLE, Word.GAME) for cell in cells):
        is_ruler = True
    elif corner.is_name:
        # "Hoyo 1 2 3" heads a table, but among the players, "Ana 1 2 3" is one of them.
        heads = current is None or bool(
            current.heading and current.heading.cells[names].text == corner.text
        )
        is_long = len(cells) > 4 or cells[0].kind is Kind.COUNTER
        is_ruler = (heads and counts and cells[0].count == 1 and len(cells) > 2) or (
            is_long and set(steps) == {1}
        )
    elif corner.word in (Word.HOLE, Word.PLAYER):
        is_ruler = counts or cells[0].count == 1
    else:
        is_ruler = counts and corner.word in (None, Word.GAME, Word.DATE)
    return names if is_ruler else None


def is_heading(line: Line, following: Sequence[Line], current: Region | None) -> bool:
    """Whether the line holds words that stand above figures."""
    if len(line.texts) < 2 or line.is_pairs or not (below := _first_scores(line, following)):
        return False
    entries = set(below.where(lambda cell: cell.is_entry))
    covered = entries.intersection(line.texts)
    lists_names = any(
        line.cells[i].word is Word.PLAYER and below.cells[i].is_name for i in line.texts
    )
    is_full = len(line.texts) == len(line.cells)
    if len(covered) < (1 if lists_names or is_full else 2):
        return False
    # One figure may be the game's number, above those of the holes.
    own_figures = len(entries.intersection(line.figures))
    if own_figures > (not lists_names):
        return False
    if current is None or _repeats(line, current):
        return True
    if current.names is not None:
        return lists_names or line.gap or not below.cells[current.names].is_name
    if not current.scored or 2 * len(covered) < len(entries):
        return False
    # What is left is a new heading, or else a remark among the holes.
    last = current.scored[-1].filled[0].count
    is_numbered = last is not None and last <= len(current.scored) and entries != covered
    if is_numbered and (last or 0) + 1 in (line.filled[0].count, below.filled[0].count):
        return False
    if line.gap or lists_names:
        return True
    is_aside = line.cells[0].word in (Word.ASIDE, Word.TOTAL) and 0 not in entries
    return not is_aside and not (own_figures and len(covered) + 1 < len(entries))


def _first_scores(line: Line, following: Sequence[Line]) -> Line | None:
    """The next line of figures, unless a better heading comes first."""
    for other in following:
        if len(other.figures) > (other.cells[0].word is not None):
            return other
        shared = set(line.texts).intersection(other.texts)
        if len(shared) > max(1, len(line.texts) / 2) and not _is_subheading(other, line):
            return None
    return None


def _is_subheading(line: Line, heading: Line) -> bool:
    """Such as "Dealer: Ana, Ben", or a word under each name."""
    if line.filled[0].word is Word.ASIDE:
        return not line.filled[1].word
    corner, *names = heading.filled
    distinct = {cell.text for cell in names if cell.is_name and not cell.word}
    return corner.word is Word.HOLE and len(distinct) == len(names) == len(line.filled)


def _repeats(line: Line, current: Region) -> bool:
    known = {name_key(cell.text) for cell in current.heading.cells} if current.heading else set()
    return all(name_key(line.cells[index].text) in known for index in line.texts)


def names_above(line: Line, upper: Line | None) -> Line | None:
    """Where the line reads "Score, Total, Score, Total", the heading that the names above give."""
    texts = [cell.text for cell in line.filled]
    if upper is None or upper.figures or sum(cell.is_name for cell in upper.cells) < 2:
        return None
    if any(not cell.word and texts.count(cell.text) == 1 for cell in line.filled[1:]):
        return None
    if any(cell.word is Word.PLAYER for cell in line.cells):
        return None
    cells: list[Cell] = []
    owner = None
    for above, below in zip(upper.cells, line.cells, strict=True):
        owner = above if above.text else owner
        is_own = below.word in (Word.HOLE, Word.DATE, Word.ASIDE) and texts.count(below.text) == 1
        cells.append(owner if owner and below.text and not is_own else below)
    return Line(cells, line.gap)
