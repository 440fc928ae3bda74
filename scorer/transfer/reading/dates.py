"""Dates as people write them in figures, or with a month in a language of western Europe."""

import re
from datetime import date
from typing import NamedTuple

YEARS = range(1900, 2200)
SHORT_DATE = re.compile(r"[0-3]?\d/[0-3]?\d")
"""Only its place tells "7/25" from a score and a total."""

_MONTHS = (
    "jan(?:uar[yi]?|vier|eiro)?|jän(?:ner)?|enero|gennaio",
    "feb(?:ruar[yi]?|rero|braio)?|février|fevereiro",
    "mar(?:ch|s|ts|zo|ço)?|märz?|maerz|mrz|maart",
    "apr(?:ile?)?|a[vb]ril",
    "ma[yi]o?|maj|mei|maggio",
    "jun(?:[ei]|[ih]o)?|juin|giugno",
    "jul(?:[yi]|[ih]o)?|juillet|luglio",
    "aug(?:ust(?:i|us)?)?|août|agosto",
    "sep(?:t|tember|tembre|tiembre)?|settembre|setembro",
    "o[ck]t(?:ober|obre|ubre)?|ottobre|outubro",
    "nov(?:ember|i?embre|embro)?",
    "de[cz](?:ember|embro)?|décembre|dici?embre",
)
_MONTH = rf"(?<![^\W\d_])(?P<name>{'|'.join(_MONTHS)})(?![^\W\d_])\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|er|\.)?"
_YEAR = r"'?(?P<year>[0-9]{4}|[0-9]{2}(?!:))"
_SPELLINGS = [
    re.compile(rf"(?<!\d)(?<!\d\.){spelling}(?!\d)".replace(" ", r"\s"), re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})[-/._年년] ?(?P<month>\d\d?)[-/._月월] ?(?P<day>\d\d?)",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?<!\d/)(?P<day>\d\d?)(?P<either>[-/_])(?P<month>\d\d?)(?P=either){_YEAR}(?!/\d)",
        rf"{_DAY}[-_/ ]*(?:of |de )?{_MONTH}[-_/, ]*(?:de )?{_YEAR}",
        rf"{_MONTH}[-_ ]*{_DAY}[-_, ]+{_YEAR}",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
    )
]
_WITHOUT_YEAR = [
    re.compile(rf"(?<![\d.]){spelling}(?!\d)".replace(" ", r"\s"), re.IGNORECASE)
    for spelling in (
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.",
        rf"{_DAY}[- ]*(?:of |de )?{_MONTH}",
        rf"{_MONTH} {_DAY}",
    )
]


class Found(NamedTuple):
    day: date
    text: str
    ambiguous: bool
    """Day and month could be the other way round."""
    month_first: bool | None
    """What this date proves about the order of others like it."""


def find_date(text: str, *, month_first: bool = False, year: int | None = None) -> Found | None:
    """The first date in the text. One without a year is found only if ``year`` is given."""
    for spelling in _SPELLINGS + (_WITHOUT_YEAR if year else []):
        if match := spelling.search(text[:500]):
            parts = match.groupdict()
            its_year, day = int(parts.get("year") or year or 0), int(parts["day"])
            if its_year < 100:
                its_year += 2000 if its_year < 70 else 1900
            month = int(parts["month"]) if "month" in parts else _month_named(parts["name"])
            either = "either" in parts
            proof = month > 12 if month > 12 or (either and day > 12) else None
            ambiguous = either and proof is None and day != month
            if month > 12 or (month_first and ambiguous):
                day, month = month, day
            try:
                if its_year in YEARS:
                    return Found(date(its_year, month, day), match[0], ambiguous, proof)
            except ValueError:
                continue
    return None


def _month_named(name: str) -> int:
    return next(n for n, month in enumerate(_MONTHS, 1) if re.fullmatch(month, name, re.IGNORECASE))
