"""One game's cells, as they were found in a table."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Position
from scorer.transfer.reading.sums import WAYS, Sums, Way


class Entry(NamedTuple):
    """A line of a table, with the players' cells picked out."""

    line: Line
    label: Cell
    hands: list[Cell]
    figures: list[int | None]
    number: int | None
    """Of its hole."""
    said: str
    """What the person said that it is."""

    @property
    def cell(self) -> Cell:
        return next((cell for cell in self.hands if cell.text), self.hands[0])

    @property
    def is_signed(self) -> bool:
        signs = {cell.text[0] for cell in self.hands if cell.score}
        return "+" in signs and signs <= set("+-−")

    @property
    def known(self) -> list[int]:
        return [figure for figure in self.figures if figure is not None]


class Other(NamedTuple):
    """A line of figures that is no hole."""

    place: int
    """How many of its game's holes come before it."""
    entry: Entry
    ways: list[Way]
    """Those in which holes before it add up to it."""


@dataclass
class Card:
    names: list[Cell]
    holes: list[Entry]
    others: list[Other] = field(default_factory=list)
    starts: list[Entry] = field(default_factory=list)
    proofs: list[list[Way]] = field(default_factory=list)
    """For each total, the ways of adding up that give it."""
    running: bool = False
    """Its total is its last line again."""
    doubtful: bool = False
    """Nothing says that its lines are holes."""

    @property
    def key(self) -> str:
        return self.holes[0].hands[0].id

    @property
    def name_keys(self) -> list[str]:
        return [name_key(cell.text) for cell in self.names]

    @property
    def rows(self) -> list[int]:
        return sorted({cell.at.row for hole in self.holes for cell in hole.hands})

    @property
    def positions(self) -> set[Position]:
        entries = [*self.holes, *(other.entry for other in self.others)]
        cells = [cell for entry in entries for cell in entry.line.cells]
        return {cell.at for cell in (*self.names, *cells)}

    @property
    def rises(self) -> bool:
        """Whether the figures mostly grow from hole to hole."""
        steps = [
            b >= a
            for before, after in pairwise(self.holes)
            for a, b in zip(before.figures, after.figures, strict=True)
            if a is not None and b is not None
        ]
        return 4 * sum(steps) >= 3 * len(steps)

    def sums(self) -> Sums:
        sums = Sums(len(self.names))
        for hole in self.holes:
            sums.add(hole.hands)
        return sums

    def totals(self, way: Way = WAYS[0]) -> dict[str, int]:
        """Of those who played, by their names' keys."""
        totals = enumerate(
            zip(self.name_keys, self.sums().between(0, len(self.holes), way), strict=True)
        )
        return {
            key: total
            for s, (key, total) in totals
            if any(h.hands[s].is_figure for h in self.holes)
        }
