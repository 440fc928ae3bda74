"""What reading a sheet gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from scorer.rules import Ruleset


class Position(NamedTuple):
    """A worksheet's index, and a row and column counted from 1."""

    sheet: int
    row: int
    column: int


class Mark(StrEnum):
    """What a cell was read as."""

    PLAYER = auto()
    HOLE = auto()
    TOTAL = auto()
    START = auto()
    LABEL = auto()
    DATE = auto()
    IGNORED = auto()


class Role(StrEnum):
    """What a person can say that a row or column is."""

    NAMES = auto()
    NUMBERS = auto()
    """It numbers the holes."""
    PLAYER = auto()
    HOLE = auto()
    TOTAL = auto()
    START = auto()
    """The points that each player starts on."""
    IGNORE = auto()


class Topic(StrEnum):
    """What a question is about. As an answer's key, it answers every question on that topic."""

    ORDER = auto()
    DATE = auto()
    GAME = auto()
    RUNNING = auto()
    DASH = auto()
    FIGURES = auto()
    BLANK = auto()
    """What a player's empty cells mean."""
    MISSING = auto()
    """Whole holes that are missing, or may not have been played."""
    LINE = auto()
    """What a row or column is."""
    TOTAL = auto()
    """The sheet's own total disagrees with its holes."""
    SPLIT = auto()
    TABLE = auto()
    CELL = auto()
    """A cell that is no hand. Only its own id answers it."""
    RULES = auto()
    """A hand that another game or house rule might allow. Its id is that of the cell."""
    SKIP = auto()
    """A game that cannot be stored as it is."""
    NOTHING = auto()
    """No game was found. It has no choices."""


class Choice(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    id: str
    topic: Topic
    text: str
    choices: tuple[Choice, ...]
    position: Position | None
    free: bool = False
    """It takes any text: what the cell should say."""
    answer: str = ""


class Hole(NamedTuple):
    hands: tuple[str | None, ...]
    """In the notation of ``read_hand``, with None for a player who sat out."""
    points_only: bool
    """The figures are penalty points."""


@dataclass(frozen=True)
class Game:
    """While a question is open it is a guess, in which a hand that cannot be read is None."""

    key: str
    title: str
    ruleset: Ruleset
    day: date | None
    players: tuple[str, ...]
    starts: tuple[int, ...]
    """The points that each player starts on, such as a handicap."""
    holes: tuple[Hole, ...]
    first: Position
    last: Position
    """The corners of its hands in the sheet."""


@dataclass(frozen=True)
class Reading:
    games: tuple[Game, ...]
    left_out: tuple[Game, ...]
    """The games that an answer left out."""
    questions: tuple[Question, ...]
    """Those still open. Store nothing until there are none."""
    answered: tuple[Question, ...]
    notes: tuple[str, ...]
    marks: Mapping[Position, Mark]

    def mark(self, sheet: int, row: int, column: int) -> Mark:
        return self.marks.get(Position(sheet, row, column), Mark.IGNORED)
