"""What the text around a game says about it: its title, its date, and which game it is."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import LEAP_YEAR, Cell, Kind
from scorer.transfer.reading.dates import SHORT_DATE, find_date
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.rulesets import games_named
from scorer.transfer.reading.words import NOT_PLAYED, RUNNING

Cells = list[Cell]


@dataclass
class Caption:
    title: str = ""
    dates: Cells = field(default_factory=list)
    """The cells of the nearest line that holds a date."""
    games: list[str] = field(default_factory=list)
    running: bool = False
    year: int | None = None

    def dated(self, cell: Cell) -> str:
        """A date's text, with the year added to "7/25"."""
        is_short = self.year and SHORT_DATE.fullmatch(cell.text)
        return f"{cell.text}/{self.year}" if is_short else cell.text[:200]

    def or_else(self, farther: "Caption") -> "Caption":
        return Caption(
            self.title,
            self.dates or farther.dates,
            self.games or farther.games,
            self.running or farther.running,
            self.year or farther.year,
        )


def caption_of(lines: Iterable[Cells], title: str = "") -> Caption:
    """What these lines say, the nearest first."""
    caption = Caption(title)
    for cells in filter(None, lines):
        text = " ".join(cell.text[:200] for cell in cells)
        dates = [
            c
            for c in cells
            if c.kind is Kind.DATE or (not c.is_figure and find_date(c.text, year=LEAP_YEAR))
        ]
        if not any(find_date(cell.text) for cell in dates) and find_date(text):
            # The comma in "July 12, 2025" parts it into two cells.
            dates = [Cell(text, (dates or cells)[0].at)]
        if NOT_PLAYED.search(text):
            dates = [cell for cell in dates if not _is_other_day(cell, cells)]
        years = [int(year) for year in re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", text)]
        year = years[0] if len(set(years)) == 1 else None
        said = Caption("", dates, games_named(text), bool(RUNNING.search(text)), year)
        caption = caption.or_else(said)
    return caption


def _is_other_day(cell: Cell, cells: Cells) -> bool:
    """Whether the words that lead up to a date say "printed", or "next time"."""
    before = [other.text for other in cells if other.at < cell.at][-1:]
    found = find_date(cell.text, year=LEAP_YEAR)
    lead = cell.text.partition(found.text)[0] if found else ""
    return bool(cell.at.row and NOT_PLAYED.search(lead or "".join(before)))


def read_captions(
    cards: Sequence[Card], lines: Sequence[Line], inquiry: Inquiry
) -> list[tuple[Card, Caption]]:
    """Each game with what its own caption says. The cards are those of one strip."""
    free = {line.row: [c for c in line.filled if c.at not in inquiry.marks] for line in lines}
    titles = {
        line.row for line in lines if len(free[line.row]) == len(line.filled) > len(line.figures)
    }
    gaps = {line.row for line in lines if line.gap}
    bands = defaultdict(list)
    for card in sorted(cards, key=lambda card: (card.rows[0], card.names[0].at.column)):
        bands[card.rows[0]].append(card)
    rows, ends = list(free), [max(card.rows[-1] for card in band) for band in bands.values()]
    between = [
        rows[bisect_left(rows, end + 1) : bisect_left(rows, top)]
        for end, top in zip([0, *ends], [*bands, inf], strict=True)
    ]
    first, last = (
        caption_of(free[row] for row in part).dates for part in (between[0], between[-1])
    )
    # If the first game has no date above it and the last has one below, all have theirs below.
    dates_below = bool(last and not first)
    captions, taken = [], set[int]()
    for band, (before, after) in zip(bands.values(), pairwise(between), strict=True):
        above = [row for row in before if row not in taken]
        attached = next((index for index, row in enumerate(after) if row in gaps), 0)
        below = after if dates_below or after is between[-1] else after[:attached]
        edges = [0, *(card.names[-1].at.column + 1 for card in band[:-1]), inf]
        for card, (left, right) in zip(band, pairwise(edges), strict=True):
            own = {
                row: [cell for cell in free.get(row, []) if left <= cell.at.column < right]
                for row in (*above, *card.rows, *below)
            }
            title = ", ".join(c.text for row in above[-4:] if row in titles for c in own[row][:3])
            # In a turned table, a hole's own date heads its column.
            dated = [c for c in card.holes[0].line.filled if c.kind is Kind.DATE]
            beside = [[cell] for row in card.rows for cell in own[row]]
            keys = [
                [c]
                for [c] in beside[:8]
                if c.kind is Kind.DATE or (" " not in c.text and games_named(c.text))
            ]
            caption = caption_of(
                [dated[:1], *keys, *(own[row] for row in reversed(above))], title[:120]
            )
            if not caption.dates:
                caption.dates = caption_of([*beside, *(own[row] for row in below)]).dates
                taken.update(cell.at.row for cell in caption.dates)
            captions.append((card, caption))
    return captions
