"""The day on which each of a file's games was played."""

import re
from collections.abc import Iterable
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scorer.transfer.errors import BadFile
from scorer.transfer.reading.captions import Caption
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.dates import Found, find_date
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.results import Mark, Topic

_SINCE = re.compile(r"(?<![\d./-])(\d\d?)(?:\. ?[-–/] ?|[-–/])$")
"""The start of "12-14 July"."""


class Calendar:
    """The dates of one file all have day and month in the same order."""

    def __init__(self, texts: Iterable[str], inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self.orders = {found.month_first for found in map(find_date, set(texts)) if found} - {None}

    def day(self, card: Card, caption: Caption) -> date | None:
        if said := self.inquiry.answer(Topic.DATE, card.key):
            return _day(said)
        days = {}
        for cell in caption.dates:
            text, year = caption.dated(cell), caption.year
            while found := self._find(text, year, cell):
                days[found.day.isoformat()] = date_format(found.day)
                since = _SINCE.search(text.partition(found.text)[0])
                if since and 0 < int(since[1]) < found.day.day:
                    first = found.day.replace(day=int(since[1]))
                    days[first.isoformat()] = date_format(first)
                text, year = text.replace(found.text, " "), None
        self.inquiry.mark((cell for cell in caption.dates if cell.at.row), Mark.DATE)
        if len(days) > 1:
            text, choices = (
                _("On which day was this game played?"),
                days | {"unknown": _("Unknown")},
            )
            return _day(self.inquiry.ask(Topic.DATE, card.key, card.holes[0].cell, text, choices))
        if not days:
            self.inquiry.note(_("A game with no date, or no year, is added with its date unknown."))
        return next(map(date.fromisoformat, days), None)

    def _find(self, text: str, year: int | None, cell: Cell) -> Found | None:
        found = find_date(text, year=year)
        if not found or found.day.day > 12 or found.day.day == found.day.month:
            return found
        # With points, the day comes first, unless the file shows that it may not.
        if not (found.ambiguous or (True in self.orders and re.match(r"\d\d?\. ?\d", found.text))):
            return found
        swapped = found.day.replace(month=found.day.day, day=found.day.month)
        readings = {"day": found, "month": found._replace(day=swapped)}
        if found.ambiguous and len(self.orders) == 1 and Topic.ORDER not in self.inquiry.answers:
            return readings["month" if True in self.orders else "day"]
        choices = {order: date_format(each.day) for order, each in readings.items()}
        question = _("“%(text)s” could be two dates.") % {"text": found.text}
        return readings[self.inquiry.ask(Topic.ORDER, "", cell, question, choices)]


def _day(answer: str) -> date | None:
    if answer == "unknown":
        return None
    if not (found := find_date(answer)) or found.ambiguous:
        raise BadFile(_("“%(text)s” is no date. Write it like 2025-07-12.") % {"text": answer[:40]})
    return found.day
