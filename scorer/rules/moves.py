"""Moves, and their text: ``open 0 3``, ``draw``, ``place 2``."""

from enum import StrEnum
from typing import NamedTuple

from scorer.rules.errors import MoveError, gettext_noop

MAX_MOVE_LENGTH = 40


class Verb(StrEnum):
    OPEN = "open"
    DRAW = "draw"
    TAKE = "take"
    KNOCK = "knock"
    PLACE = "place"
    DISCARD = "discard"
    FLIP = "flip"
    PASS = "pass"
    """Turn no card, where the ``flip`` rule leaves the choice."""


class Move(NamedTuple):
    verb: Verb
    positions: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.positions)])


def read_move(text: str) -> Move:
    """Read a move in any case and spacing. Whether it is legal is another matter."""
    verb, *numbers = text[:MAX_MOVE_LENGTH].lower().replace(",", " ").split() or [""]
    if (
        len(text) > MAX_MOVE_LENGTH
        or verb not in set(Verb)
        or not all(number.isascii() and number.isdecimal() for number in numbers)
    ):
        shown = "".join(filter(str.isprintable, text[:MAX_MOVE_LENGTH]))
        raise MoveError(gettext_noop("“%(text)s” is not a move."), text=shown)
    return Move(Verb(verb), tuple(sorted(map(int, numbers))))
