"""The last check: figures that no game took in, and that may be scores all the same."""

import re
from collections.abc import Container, Iterator, Sequence, Set
from itertools import groupby

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Position
from scorer.transfer.reading.words import SMALL, Word, word_of


def leftovers(
    lines: Sequence[Line], taken: Set[Position], players: Container[str]
) -> Iterator[list[Cell]]:
    """The first line of each such block. A list such as "King 0, Ace 1" is none."""
    free = [i for i, line in enumerate(lines) if taken.isdisjoint(c.at for c in line.filled)]
    yield from (lines[index].filled for index in free if _tells_a_hole(lines[index], players))
    scored = [(index, scores) for index in free if (scores := _scores(lines, index))]
    for _offset, run in groupby(enumerate(scored), lambda pair: pair[1][0] - pair[0]):
        indexes, figures = zip(*(pair for _place, pair in run), strict=True)
        first, above = lines[indexes[0]], lines[max(0, indexes[0] - 1)]
        labels = {name_key(lines[i].cells[place].text) for i in indexes for place in lines[i].texts}
        is_ranking = (
            len(labels) == len(indexes)
            and all(label in players for label in labels)
            and all(above.cells[place].kind is Kind.TEXT for place in first.figures)
        )
        if not is_ranking and (max(map(len, figures)) > 1 or len(indexes) > 2 * len(labels) + 2):
            yield first.filled


def _tells_a_hole(line: Line, players: Container[str]) -> bool:
    """Such as "Hole 9: Ana got seven and Ben 12"."""
    words = re.findall(r"\w+", " ".join(cell.text[:200] for cell in line.filled))
    is_hole = any(word_of(word) is Word.HOLE for word in words[:2]) and any(map(str.isdigit, words))
    return is_hole and not line.figures and sum(name_key(w) in players for w in set(words)) > 1


def _scores(lines: Sequence[Line], index: int) -> list[Cell]:
    """Its figures, less zeros, years, and those that count along the line or down a column."""
    line, scores = lines[index], []
    for place in line.figures:
        cell = line.cells[place]
        if cell.kind is Kind.FRACTION or not cell.number or cell.number > 999:
            continue
        before = [
            *line.cells[:place][-1:],
            *(above.cells[place] for above in lines[index - 1 : index]),
        ]
        after = [
            *line.cells[place + 1 :][:1],
            *(below.cells[place] for below in lines[index + 1 : index + 2]),
        ]
        counts = any(other.number == cell.number - 1 for other in before)
        if not (counts or any(other.number == cell.number + 1 for other in after)):
            scores.append(cell)
    is_fact = line.filled[0].word and all(cell.number in SMALL for cell in scores)
    return [] if is_fact else scores
