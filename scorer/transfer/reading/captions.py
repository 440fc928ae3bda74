"""What the text around a game says about it: its title, its date, and which game it is."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scorer.rules.games import GAMES
from scorer.transfer.errors import BadFile
from scorer.transfer.reading.cells import LEAP_YEAR, Cell, Kind
from scorer.transfer.reading.dates import Found, find_date
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark, Topic
from scorer.transfer.reading.rows import Card
from scorer.transfer.reading.words import RUNNING

Cells = list[Cell]


@dataclass
class Caption:
    title: str = ""
    dates: Cells = field(default_factory=list)
    """The cells of the nearest line that holds a date."""
    games: list[str] = field(default_factory=list)
    running: bool = False
    year: int | None = None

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
    for cells in lines:
        text = " ".join(cell.text[:200] for cell in cells)
        year = re.search(r"(?<!\d)(19|20)\d\d(?!\d)", text)
        dates = [c for c in cells if not c.is_figure and find_date(c.text, year=LEAP_YEAR)]
        if not dates and len(cells) > 1 and find_date(text):
            # A comma in "July 12, 2025" parts it into two cells.
            dates = [Cell(text, cells[0].at)]
        elif len(dates) == 1 and not find_date(dates[0].text) and find_date(text):
            dates = [Cell(text, dates[0].at)]
        said = Caption("", dates, _games(text), bool(RUNNING.search(text)), year and int(year[0]))
        caption = caption.or_else(said)
    return caption


def _games(text: str) -> list[str]:
    """The games that a text names. A long name is known by its beginning."""
    text, named = text.lower(), []
    for game in sorted(GAMES, key=len, reverse=True):
        spelled = f"{game[:5]}[a-z]{{0,2}}[- ]?(?:{game[-4:]})?" if len(game) > 8 else game
        if len(game) in (7, 8):
            spelled = "[- ]?".join(game)
        text, found = re.subn(
            rf"(?<![a-z]){spelled}" + ("" if len(game) > 6 else "(?![a-z])"), " ", text
        )
        # A game with no cards of its own has an everyday word for a name.
        if found and GAMES[game].layout:
            named.append(game)
    return named


def read_captions(
    cards: Sequence[Card], lines: Sequence[Line], inquiry: Inquiry
) -> dict[str, Caption]:
    """Each game's own caption, by its key. The cards are those of one strip."""
    free = {line.row: [c for c in line.filled if c.at not in inquiry.marks] for line in lines}
    text_rows = [line.row for line in lines if len(free[line.row]) == len(line.filled)]
    gaps = {line.row for line in lines if line.gap}
    all_rows = list(free)
    bands = defaultdict(list)
    for card in cards:
        bands[_rows(card)[0]].append(card)
    tops = sorted(bands)
    ends = [0, *(max(_rows(card)[-1] for card in bands[top]) for top in tops)]
    between = [
        all_rows[bisect_left(all_rows, end + 1) : bisect_left(all_rows, top)]
        for end, top in zip(ends, [*tops, all_rows[-1] + 1], strict=True)
    ]
    is_text = set(text_rows)

    def dated(rows: Iterable[int]) -> Cells:
        return caption_of(free[row] for row in rows).dates

    # Where the first game has no date above it and the last has one below, all have theirs below.
    dates_below = not dated(between[0]) and bool(dated(between[-1]))
    captions, taken = {}, set[int]()
    for index, top in enumerate(tops):
        above = [row for row in between[index] if row not in taken]
        after = between[index + 1]
        own_end = next((n for n, row in enumerate(after) if row in gaps), None)
        below = after if dates_below or index + 1 == len(tops) else after[: own_end or 0]
        band = sorted(bands[top], key=lambda card: card.names[0].at.column)
        for card, (left, right) in zip(band, _spans(band), strict=True):

            def near(rows: Iterable[int]) -> list[Cells]:
                return [[c for c in free[row] if left <= c.at.column < right] for row in rows]  # noqa: B023

            titles = near(row for row in above if row in is_text)
            title = ", ".join(cell.text[:80] for cells in titles[-3:] for cell in cells[:3])
            beside = [cell for cells in near(_rows(card)) for cell in cells]
            columns = [[c] for c in beside if c.kind is Kind.DATE or c.text.lower() in GAMES]
            caption = caption_of([*columns[:1], *columns[1:8], *reversed(near(above))], title[:120])
            if not caption.dates:
                caption.dates = caption_of([[cell] for cell in beside] + near(below)).dates
                taken.update(cell.at.row for cell in caption.dates)
            captions[card.key] = caption
    return captions


def _rows(card: Card) -> list[int]:
    return sorted({cell.at.row for hole in card.holes for cell in hole.hands})


def _spans(band: Sequence[Card]) -> list[tuple[float, float]]:
    """The columns that belong to each of the games that stand side by side."""
    edges = [max(cell.at.column for cell in card.names) + 1 for card in band[:-1]]
    return list(zip([0, *edges], [*edges, float("inf")], strict=True))


class Calendar:
    """The dates of one file, which all have day and month in the same order."""

    def __init__(self, texts: Iterable[str], inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        found = filter(None, map(find_date, set(texts)))
        self.orders = {each.month_first for each in found} - {None}

    def day(self, card: Card, caption: Caption) -> date | None:
        if said := self.inquiry.answer(Topic.DATE, card.key):
            return _said_day(said)
        days = {}
        for cell in caption.dates:
            text = cell.text
            while found := self._find(text, cell, caption.year if text == cell.text else None):
                days[found.day.isoformat()] = found.text
                text = text.replace(found.text, " ")
        self.inquiry.mark((cell for cell in caption.dates if cell.at.row), Mark.DATE)
        if len(days) > 1:
            text = _("On which day was this game played?")
            choices = days | {"unknown": _("Unknown")}
            return _said_day(
                self.inquiry.ask(Topic.DATE, card.key, card.holes[0].cell, text, choices)
            )
        if not days:
            self.inquiry.note(_("A game with no date, or no year, is added with its date unknown."))
        return next(map(date.fromisoformat, days), None)

    def _find(self, text: str, cell: Cell, year: int | None) -> Found | None:
        found = find_date(text, year=year)
        if not (found and found.ambiguous):
            return found
        turned = find_date(text, month_first=True) or found
        if len(self.orders) == 1 and Topic.ORDER not in self.inquiry.answers:
            return turned if True in self.orders else found
        choices = {
            order: date_format(each.day, "DATE_FORMAT")
            for order, each in (("day", found), ("month", turned))
        }
        question = _("“%(text)s” could be two dates.") % {"text": found.text}
        return (
            turned
            if self.inquiry.ask(Topic.ORDER, "", cell, question, choices) == "month"
            else found
        )


def _said_day(text: str) -> date | None:
    if text == "unknown":
        return None
    if not (found := find_date(text)) or found.ambiguous:
        raise BadFile(_("“%(text)s” is no date. Write it like 2025-07-12.") % {"text": text[:40]})
    return found.day
