"""Dates as people write them in English and German."""

import re
from datetime import date
from typing import NamedTuple

from scorer.models.games import FIRST_DAY, LAST_DAY

_MONTHS = [
    "jan|jän",
    "feb",
    "mar|mär|mrz",
    "apr",
    "may|mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct|okt",
    "nov",
    "dec|dez",
]
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-zä]*\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_SPELLINGS = [
    re.compile(rf"(?<![\d.]){spelling}(?!\d)", re.IGNORECASE | re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
        rf"(?P<day>\d{{1,2}})\. ?(?P<month>\d{{1,2}})\. ?{_YEAR}",
        rf"(?P<day>\d{{1,2}})(?P<either>[-/])(?P<month>\d{{1,2}})[-/]{_YEAR}",
        rf"{_DAY}[- ]*(?:of )?{_MONTH}[-, ]*{_YEAR}",
        rf"{_MONTH} *{_DAY}[, ]+{_YEAR}",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
    )
]


class Found(NamedTuple):
    day: date
    text: str
    ambiguous: bool
    """Day and month could be the other way round."""


def find_date(text: str, *, month_first: bool = False) -> Found | None:
    for spelling in _SPELLINGS:
        if match := spelling.search(text[:500]):
            parts = match.groupdict()
            year, day = int(parts["year"]), int(parts["day"])
            if year < 100:
                year += 2000 if year < 70 else 1900
            month = int(parts["month"]) if "month" in parts else _month_named(parts["name"])
            either = "either" in parts
            if either and (month > 12 or (month_first and day <= 12)):
                day, month = month, day
            try:
                found = date(year, month, day)
            except ValueError:
                continue
            if FIRST_DAY <= found <= LAST_DAY:
                return Found(found, match[0], either and day <= 12 and day != month)
    return None


def _month_named(start: str) -> int:
    return next(n for n, names in enumerate(_MONTHS, 1) if start.lower() in names.split("|"))
