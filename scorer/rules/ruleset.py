"""What differs from one game to another, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import count
from types import MappingProxyType
from typing import Any

from scorer.rules.cards import Rank
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.house_rule import HouseRule

MIN_PLAYERS = 2
MAX_PLAYERS = 8
AMPLE_STOCK = 19

_VALUE = HouseRule(numbers=range(-50, 51))


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """Code asks a ruleset what holds; it never branches on ``game``, which is only a name.

    Games store these fields, so a new one needs a default that leaves old games as they were.
    """

    game: str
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

    layout: int = HouseRule(words={"4": 4, "6": 6, "8": 8, "9": 9}, needs="pairs").field()
    last_turn: bool = HouseRule(
        words={"off": False, "on": True}, needs="face_up", scores=False
    ).field(default=False)
    flip: str = HouseRule(
        words={"never": "never", "may": "may", "must": "must"}, needs="face_up", scores=False
    ).field(default="never")
    jokers: int | None = replace(_VALUE, words={"off": None}).field(default=None)
    two: int = _VALUE.field()
    ten: int = _VALUE.field(default=10)
    jack: int = _VALUE.field(default=10)
    queen: int = _VALUE.field(default=10)
    king: int = _VALUE.field()
    negative_pairs: str = HouseRule(
        words={"cancel": "cancel", "keep": "keep"}, needs="pairs"
    ).field(default="cancel")
    four_of_a_kind: int = replace(_VALUE, needs="pairs").field(default=0)
    closer_penalty: int = HouseRule(numbers=range(101)).field(default=0)
    decks: int | None = HouseRule(words={"auto": None, "1": 1, "2": 2, "3": 3}, scores=False).field(
        default=None
    )

    @property
    def rows(self) -> int:
        return 3 if self.layout == 9 else 2

    @property
    def width(self) -> int:
        return self.layout // self.rows

    @property
    def opened(self) -> int:
        """How many cards each player turns up, or looks at, before play."""
        return self.rows

    @property
    def has_last_turns(self) -> bool:
        return self.knocking or self.last_turn

    @cached_property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The grid's positions, column by column."""
        return tuple(tuple(range(top, self.layout, self.width)) for top in range(self.width))

    @cached_property
    def values(self) -> Mapping[Rank, int]:
        """Every rank in play, from the ace up, with what it counts."""
        values = [1, self.two, *range(3, 10), self.ten, self.jack, self.queen, self.king]
        if self.jokers is not None:
            values.append(self.jokers)
        return MappingProxyType(dict(zip(Rank, values, strict=False)))

    @cached_property
    def house_rules(self) -> Mapping[str, str]:
        """Where this differs from the standard game, as ``ruleset_for`` reads it."""
        standard = GAMES[self.game]
        return MappingProxyType(
            {
                name: rule.write(getattr(self, name))
                for name, rule in HOUSE_RULES.items()
                if getattr(self, name) != getattr(standard, name)
            }
        )

    @cached_property
    def scoring(self) -> "Ruleset":
        """This ruleset less the house rules that change only the play: alike scores compare."""
        rules = self.house_rules.items()
        return ruleset_for(self.game, {n: text for n, text in rules if HOUSE_RULES[n].scores})

    def __str__(self) -> str:
        return " ".join([self.game, *(f"{name}={text}" for name, text in self.house_rules.items())])

    def __getstate__(self) -> dict[str, Any]:
        """Leave out what is cached, which cannot be pickled or copied."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def allows(self, house_rule: str) -> bool:
        needs = HOUSE_RULES[house_rule].needs
        return not needs or bool(getattr(self, needs))

    def decks_for(self, players: int) -> int:
        if self.decks:
            return self.decks
        least = 2 if self.second_deck_from and players >= self.second_deck_from else 1
        return next(n for n in count(least) if self._stock(players, n) >= AMPLE_STOCK)

    def check_players(self, players: int) -> None:
        """Refuse a table that this game cannot be dealt to."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RuleError(
                gettext_noop("A game takes %(low)d to %(high)d players."),
                low=MIN_PLAYERS,
                high=MAX_PLAYERS,
            )
        if self._stock(players, self.decks_for(players)) < 1:
            raise RuleError(
                gettext_noop(
                    "One deck is too few for %(players)d players with %(layout)d cards each."
                ),
                players=players,
                layout=self.layout,
            )

    def _stock(self, players: int, decks: int) -> int:
        return decks * sum(rank.per_deck for rank in self.values) - players * self.layout - 1


HOUSE_RULES: Mapping[str, HouseRule] = MappingProxyType(
    {field.name: field.metadata["house_rule"] for field in fields(Ruleset) if field.metadata}
)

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
    """Return the ruleset of the game with this name, under these house rules."""
    standard = GAMES.get(game.strip().lower())
    if standard is None:
        raise RuleError(
            gettext_noop("“%(game)s” is no game here. Choose one of: %(games)s."),
            game=game[:40],
            games=", ".join(GAMES),
        )
    changes: dict[str, Any] = {}
    for typed, text in (rules or {}).items():
        name = typed.strip().lower().replace("-", "_")
        if name not in HOUSE_RULES:
            raise RuleError(
                gettext_noop("There is no house rule called “%(name)s”. There are: %(names)s."),
                name=typed[:40],
                names=", ".join(HOUSE_RULES),
            )
        value = HOUSE_RULES[name].read(name, str(text))
        if value != getattr(standard, name):
            if not standard.allows(name):
                raise RuleError(
                    gettext_noop("%(name)s is a rule of Golf, and cannot work in this game."),
                    name=name,
                )
            changes[name] = value
    return replace(standard, **changes) if changes else standard


def read_ruleset(text: str) -> Ruleset:
    """The reverse of ``str(ruleset)``: ``golf jokers=-2 last_turn=on``."""
    game, *rules = text.split() or [""]
    return ruleset_for(game, dict(rule.partition("=")[::2] for rule in rules))
