"""What a cell holds, as far as its own text tells."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from scorer.rules.typed import plain
from scorer.transfer.reading.dates import find_date
from scorer.transfer.reading.results import Position
from scorer.transfer.reading.words import NO_HOLES, Word, word_of


class Kind(Enum):
    BLANK = auto()
    NUMBER = auto()
    HAND = auto()
    """Cards, or a sum."""
    PAIR = auto()
    """Two numbers, such as a score and the total so far."""
    FRACTION = auto()
    FORMULA = auto()
    DASH = auto()
    COUNTER = auto()
    """Such as "Hole 3", "3rd" or "Player 2"."""
    DATE = auto()
    TEXT = auto()


FIGURES = (Kind.NUMBER, Kind.HAND, Kind.PAIR, Kind.FRACTION, Kind.FORMULA)
LEAP_YEAR = 2000
"""A year in which every day and month is a date."""
PAIR = re.compile(r"([-+−–]?\d{1,3}) ?(?:[/|(=→ ]|->) ?([-+−–]?\d{1,4})\)?")

_WHOLE = re.compile(r"([-+−–‐]?) ?([0-9]{1,12})(?:[.,]0{0,2}|\.0{4,})?")
_EXPONENT = re.compile(r"-?[0-9](\.[0-9]+)?[eE]\+0?[0-2]")
_ADORNED = re.compile(r"\**(.+?) ?(?:[*!✓✔:)]{1,2}|pts?\.?|points?|pkt\.?|punkte?|p\.?)")
_COUNTER = re.compile(
    r"(\D{1,16}?)[ .#_-]*(\d{1,4})[.:]?"
    r"|(\d{1,3})(?:st|nd|rd|th|[o°]|(?:a|er?|[èe]me|de)\b|\.(?= ?\w)|(?=[ぁ-힣])) ?(\D{0,12})"
)
_SHAPES = {
    Kind.DASH: r"[-–—−_=:]+|[x×/]|n/?a|n\.a\.?|dnp|abs(ent)?|away|sat out|ausgesetzt|fehlt",
    Kind.FORMULA: r"=.+",
    Kind.FRACTION: r"[-+−–$€£]? ?\d*[.,:]\d+(:\d+)? ?[%€]?|[$€£] ?\d+|\d+ ?[%€]",
    Kind.HAND: r"((-?\d+|[ajqktbd*])[cdhs♣♦♥♠]?\ufe0f?[ ,;/]+){2,}\S{1,4}"
    r"|(?=.*[\d*])[\dajqktbd*/ ]{4,}|[-−]?\d+( ?[-+−] ?[-−]?\d+)+( ?= ?-?\d+)?",
}


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    at: Position
    kind: Kind = Kind.BLANK
    number: int | None = None
    """What it scores or counts."""
    word: Word | None = None
    stem: str = ""
    """A counter's text without its number, or a date's without the time."""

    @property
    def name(self) -> str:
        return f"{column_letters(self.at.column)}{self.at.row}"

    @property
    def id(self) -> str:
        return f"{self.at.sheet}.{self.name}"

    @property
    def mark(self) -> str:
        """What it has in common with the cells of the same date, or the same game."""
        return self.stem if self.kind is Kind.DATE else self.text

    @property
    def is_figure(self) -> bool:
        return self.kind in FIGURES

    @property
    def is_entry(self) -> bool:
        """It could stand where a hand belongs."""
        return self.kind in FIGURES or self.kind is Kind.DASH

    @property
    def is_text(self) -> bool:
        """It could be a heading or a name."""
        if self.kind is Kind.COUNTER:
            return self.word not in (Word.HOLE, Word.GAME)
        return self.kind is Kind.TEXT

    @property
    def is_name(self) -> bool:
        if self.word is Word.HOLE:
            return len(self.text) < 3 and self.text.isalpha()  # "No", or an initial.
        is_placeholder = self.word is Word.PLAYER and self.kind is Kind.COUNTER
        return is_placeholder or (self.is_text and self.word is None)

    @property
    def may_be_name(self) -> bool:
        """Among other names, "Ort" or "Par" may be someone's."""
        return self.is_name or (self.kind is Kind.TEXT and self.word is Word.ASIDE)

    @property
    def score(self) -> int | None:
        return self.number if self.kind in FIGURES else None

    @property
    def count(self) -> int | None:
        """The hole that it could number. "Front 9" numbers none."""
        counts = self.kind in (Kind.NUMBER, Kind.COUNTER) and self.word not in NO_HOLES
        return self.number if counts else None

    def counting(self, number: int) -> "Cell":
        return Cell(self.text, self.at, Kind.NUMBER, number)


class Content(NamedTuple):
    kind: Kind
    number: int | None = None
    word: Word | None = None
    stem: str = ""


def are_names(*cells: Cell) -> bool:
    return all(cell.may_be_name for cell in cells) and any(cell.is_name for cell in cells)


def column_letters(number: int) -> str:
    """As spreadsheets name the column with this number: A, B, … AA."""
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number > 0 else ""


def whole_number(text: str) -> int | None:
    """As spreadsheets write one: ``8``, ``8,0``, ``−4.00``."""
    if _EXPONENT.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    found = _WHOLE.fullmatch(text.removeprefix("'"))
    return int(found[2]) * (1 if found[1] in "+" else -1) if found else None


def classify(text: str) -> Content:
    # More text tells nothing more, and would stay in the cache.
    return _classify(text[:200])


@lru_cache(maxsize=4096)
def _classify(text: str) -> Content:
    text = " ".join(plain(text).removeprefix("'").lower().split())
    if not text:
        return Content(Kind.BLANK)
    if (found := find_date(text, year=LEAP_YEAR)) and len(found.text) > len(text) / 3:
        return Content(Kind.DATE, stem=found.text)
    if (number := _number(text)) is not None:
        return Content(Kind.NUMBER, number)
    if pair := PAIR.fullmatch(text):
        return Content(Kind.PAIR, whole_number(pair[1]))
    for kind, shape in _SHAPES.items():
        if re.fullmatch(shape, text):
            return Content(kind)
    if counter := _COUNTER.fullmatch(text):
        stem = counter[1] or counter[4]
        word = word_of(text) or (word_of(stem) if stem else Word.HOLE)
        return Content(Kind.COUNTER, int(counter[2] or counter[3]), word, stem)
    return Content(Kind.TEXT, word=word_of(text))


def _number(text: str) -> int | None:
    if bracketed := re.fullmatch(r"\((\d{1,3})\)", text):
        return -int(bracketed[1])
    adorned = _ADORNED.fullmatch(text)
    # A star after several digits may be a joker after cards.
    if adorned and (number := whole_number(adorned[1])) is not None and abs(number) < 100:
        return number
    return whole_number(text)
