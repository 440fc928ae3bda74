"""What a cell holds, as far as its own text tells."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from scorer.transfer.reading.dates import find_date
from scorer.transfer.reading.results import Position
from scorer.transfer.reading.words import Word, word_of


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
PAIR = re.compile(r"([-+−–]?\d{1,3}) ?(?:[/|(=→ ]|->) ?([-+−–]?\d{1,4})\)?")

_WHOLE = re.compile(r"([-+−–‐]?) ?([0-9]{1,12})(?:[.,]0{0,2}|\.0+)?")
_EXPONENT = re.compile(r"-?[0-9](\.[0-9]+)?[eE]\+0?[0-2]")
_ADORNED = re.compile(r"\**(.+?) ?(?:[*!✓✔:)]{1,2}|pts?\.?|points?|pkt\.?|punkte?|p\.?)")
_COUNTER = re.compile(
    r"(\D{1,16}?)[ .#_-]*(\d{1,4})[.:]?|(\d{1,3})(?:st|nd|rd|th|\.(?= ?\w)) ?(\D{0,12})"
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
    stem: str = ""
    """Its text, less a counter's number."""

    @property
    def name(self) -> str:
        return f"{column_letters(self.at.column)}{self.at.row}"

    @property
    def id(self) -> str:
        return f"{self.at.sheet}.{self.name}"

    @property
    def word(self) -> Word | None:
        if self.kind is Kind.COUNTER:
            return word_of(self.text) or (word_of(self.stem) if self.stem else Word.HOLE)
        return word_of(self.text) if self.kind is Kind.TEXT else None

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
    def score(self) -> int | None:
        return self.number if self.kind in FIGURES else None


def column_letters(number: int) -> str:
    """As spreadsheets name the column with this number: A, B, … AA."""
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number > 0 else ""


def whole_number(text: str) -> int | None:
    """As spreadsheets write one: ``8``, ``8,0``, ``−4.00``."""
    if _EXPONENT.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    found = _WHOLE.fullmatch(text.removeprefix("'"))
    return int(found[2]) * (1 if found[1] in "+" else -1) if found else None


@lru_cache(maxsize=4096)
def classify(text: str) -> tuple[Kind, int | None, str]:
    """The kind, number and stem of a cell with this text."""
    text = text.removeprefix("'").lower()
    if not text:
        return Kind.BLANK, None, ""
    if (found := find_date(text, year=LEAP_YEAR)) and len(found.text) > len(text) / 3:
        return Kind.DATE, None, text
    if (number := _number(text)) is not None:
        return Kind.NUMBER, number, ""
    if pair := PAIR.fullmatch(text):
        return Kind.PAIR, whole_number(pair[1]), ""
    for kind, shape in _SHAPES.items():
        if re.fullmatch(shape, text):
            return kind, None, ""
    if counter := _COUNTER.fullmatch(text):
        return Kind.COUNTER, int(counter[2] or counter[3]), counter[1] or counter[4]
    return Kind.TEXT, None, text


def _number(text: str) -> int | None:
    if bracketed := re.fullmatch(r"\((\d{1,3})\)", text):
        return -int(bracketed[1])
    adorned = _ADORNED.fullmatch(text)
    # A star after several digits may be a joker after cards.
    if adorned and (number := whole_number(adorned[1])) is not None and abs(number) < 100:
        return number
    return whole_number(text)
