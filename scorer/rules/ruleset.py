"""What differs from one game to another, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from scorer.rules.cards import Rank
from scorer.rules.errors import RuleError, gettext_noop

MIN_PLAYERS = 2
MAX_PLAYERS = 8


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """Code asks a ruleset what holds; it never branches on ``game``, which is only a name.

    Games store these fields, so a new one needs a default that leaves old games as they were.
    """

    game: str
    layout: int
    """How many cards a hand has."""
    pairs: bool
    """Whether a column of one rank scores nothing."""
    penalties: bool
    """Whether a hand costs only what it lies above the hole's lowest."""
    knocking: bool
    """Whether a knock ends the hole, rather than a grid that is all face up."""
    face_up: bool
    """Whether cards that were opened or placed lie face up for all to see."""
    second_deck_from: int | None
    """The number of players from which one deck is too few, however large its stock."""
    two: int
    ten: int = 10
    jack: int = 10
    queen: int = 10
    king: int

    @property
    def rows(self) -> int:
        return 2

    @property
    def width(self) -> int:
        return self.layout // self.rows

    @cached_property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The grid's positions, column by column."""
        return tuple(tuple(range(top, self.layout, self.width)) for top in range(self.width))

    @cached_property
    def values(self) -> Mapping[Rank, int]:
        """Every rank in play, from the ace up, with what it counts."""
        values = [1, self.two, *range(3, 10), self.ten, self.jack, self.queen, self.king]
        return MappingProxyType(dict(zip(Rank, values, strict=False)))

    def decks_for(self, players: int) -> int:
        return 2 if self.second_deck_from and players >= self.second_deck_from else 1


GOLF = Ruleset(
    game="golf",
    layout=6,
    pairs=True,
    penalties=False,
    knocking=False,
    face_up=True,
    second_deck_from=5,
    two=-2,
    king=0,
)
HUSARENGOLF = Ruleset(
    game="husarengolf",
    layout=4,
    pairs=False,
    penalties=True,
    knocking=True,
    face_up=False,
    second_deck_from=None,
    two=2,
    king=10,
)
GAMES = MappingProxyType({ruleset.game: ruleset for ruleset in (GOLF, HUSARENGOLF)})


def ruleset_for(game: str, rules: Mapping[str, str] | None = None) -> Ruleset:
    """Return the ruleset of the game with this name."""
    ruleset = GAMES.get(game.strip().lower())
    if ruleset is None:
        raise RuleError(
            gettext_noop("“%(game)s” is no game here. Choose one of: %(games)s."),
            game=game,
            games=", ".join(GAMES),
        )
    for name in rules or ():
        raise RuleError(gettext_noop("There is no house rule called “%(name)s”."), name=name)
    return ruleset
