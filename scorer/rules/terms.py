"""What a game calls a hole and ending one, and how it explains itself."""

from enum import Enum
from typing import NamedTuple

from scorer.rules.errors import Phrase, gettext_noop


class Unit(Enum):
    HOLE = gettext_noop("Hole %(number)d")
    ROUND = gettext_noop("Round %(number)d")

    def numbered(self, number: int) -> Phrase:
        return Phrase(self.value, number=number)


class Closing(NamedTuple):
    verb: str
    """On the key that marks the player."""
    prompt: str
    nobody: str
    held: str
    """Said of a closer whose hand was the lowest."""
    failed: str
    missing: str
    """Why a hole is refused that does not name the player."""


class Matching(NamedTuple):
    """What a game calls equal cards."""

    column: str
    """Under a column of them."""
    bonus: str


PAIRS = Matching(column=gettext_noop("pair"), bonus=gettext_noop("Four of a kind: %(bonus)s."))


class TableTalk(NamedTuple):
    """What a game on the screen says of its own way of playing."""

    opening: str
    opened: str
    closed: str
    """Said while the others have their last turn."""
    keeping: str
    """The lesson on which cards are worth having."""
    ending: str
    """The lesson on how a hole ends."""


GOING_OUT = Closing(
    verb=gettext_noop("Went out"),
    prompt=gettext_noop("Now tap the player who went out."),
    nobody=gettext_noop("Nobody went out"),
    held=gettext_noop("%(name)s went out."),
    failed=gettext_noop("%(name)s went out."),
    missing=gettext_noop("This game’s rules need to know who went out."),
)
KNOCKING = Closing(
    verb=gettext_noop("Knocked"),
    prompt=gettext_noop("Now tap the player who knocked."),
    nobody=gettext_noop("Nobody knocked"),
    held=gettext_noop("%(name)s’s knock held."),
    failed=gettext_noop("%(name)s’s knock failed."),
    missing=gettext_noop("This game’s rules need to know who knocked."),
)
