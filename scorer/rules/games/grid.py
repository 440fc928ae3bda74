"""What games share that are played with ordinary cards in a grid. They can be played on screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import ClassVar

from scorer.rules.cards import Rank
from scorer.rules.charges import Charges
from scorer.rules.errors import HandError, RuleError, gettext_noop
from scorer.rules.house_rule import Choice, HouseRule
from scorer.rules.notation import read_ranks
from scorer.rules.ruleset import Ruleset
from scorer.rules.terms import TableTalk

AMPLE_STOCK = 19
VALUE = range(-50, 51)
# A worked hand is cut from these rows, so that any layout has a matched first column.
EXAMPLE_ROWS = ("9 K A 4 6", "9 2 7 Q 3", "9 5 3")

CARD_VALUES = (
    HouseRule(
        "jokers",
        gettext_noop("Jokers count"),
        {"off": Choice(None, gettext_noop("none"))},
        VALUE,
        gettext_noop("Jokers %(value)s"),
    ),
    HouseRule("two", gettext_noop("Twos count"), {}, VALUE, gettext_noop("Twos %(value)s")),
    HouseRule("ten", gettext_noop("Tens count"), {}, VALUE, gettext_noop("Tens %(value)s")),
    HouseRule("jack", gettext_noop("Jacks count"), {}, VALUE, gettext_noop("Jacks %(value)s")),
    HouseRule("queen", gettext_noop("Queens count"), {}, VALUE, gettext_noop("Queens %(value)s")),
    HouseRule("king", gettext_noop("Kings count"), {}, VALUE, gettext_noop("Kings %(value)s")),
)
CLOSER_PENALTY = HouseRule(
    "closer_penalty",
    gettext_noop("Closing without the lowest hand costs"),
    numbers=range(101),
    summary=gettext_noop("Closing too soon costs %(value)s"),
)
CLOSER_DOUBLES = HouseRule(
    "closer_doubles",
    gettext_noop("Closing without the lowest hand"),
    {
        "off": Choice(False, gettext_noop("Is not doubled")),
        "on": Choice(True, gettext_noop("Closing too soon counts double")),
    },
)
CLOSER_RULES = CLOSER_PENALTY, CLOSER_DOUBLES
DECKS = HouseRule(
    "decks",
    gettext_noop("Decks"),
    {
        "auto": Choice(None, gettext_noop("As many as needed")),
        "1": Choice(1, gettext_noop("One deck")),
        "2": Choice(2, gettext_noop("Two decks")),
        "3": Choice(3, gettext_noop("Three decks")),
    },
    scores=False,
)


@dataclass(frozen=True, kw_only=True)
class GridGame(Ruleset):
    """Only the engine, the bots and the digital table read how it is played."""

    runs_cards_together = True
    face_up: ClassVar[bool]
    """Whether cards that were opened or placed lie face up for all to see."""
    knocking: ClassVar[bool]
    """Whether a knock ends the hole, rather than a grid that is all face up."""
    talk: ClassVar[TableTalk]

    last_turn: bool = False
    flip: str = "never"
    jokers: int | None = None
    two: int = 2
    ten: int = 10
    jack: int = 10
    queen: int = 10
    king: int = 10
    four_of_a_kind: int = 0
    closer_penalty: int = 0
    closer_doubles: bool = False
    decks: int | None = None

    @cached_property
    def values(self) -> Mapping[Rank, int]:
        values = [1, self.two, *range(3, 10), self.ten, self.jack, self.queen, self.king]
        if self.jokers is not None:
            values.append(self.jokers)
        return dict(zip(Rank, values, strict=False))

    @cached_property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return self.columns_for(self.layout)

    @property
    def opened(self) -> int:
        """How many cards each player turns up, or looks at, before play."""
        return self.rows

    @property
    def has_last_turns(self) -> bool:
        return self.knocking or self.last_turn

    @property
    def example(self) -> tuple[Rank, ...]:
        rows = EXAMPLE_ROWS[: self.rows]
        return tuple(Rank(card) for row in rows for card in row.split()[: self.width])

    def read_cards(self, text: str) -> tuple[Rank, ...]:
        cards = read_ranks(text, self.rows)
        if Rank.JOKER in cards and self.jokers is None:
            raise HandError(gettext_noop("This game has no jokers."))
        return cards

    def copies(self, card: str, players: int) -> int:
        return Rank(card).per_deck * self.decks_for(players)

    def decks_for(self, players: int) -> int:
        return self.decks or next(n for n in count(1) if self._stock(players, n) >= AMPLE_STOCK)

    def check_players(self, players: int) -> None:
        super().check_players(players)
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

    def score_column(self, column: Sequence[Rank]) -> int:
        """What these cards score by themselves, one above the other."""
        if self.pairs == "column" and len(column) > 1 and len(set(column)) == 1:
            return len(column) * self.matched_value(column[0])
        return sum(self.values[card] for card in column)

    @property
    def charges(self) -> Charges:
        return Charges(closer_doubles=self.closer_doubles, closer_penalty=self.closer_penalty)

    @property
    def asks_closer(self) -> bool:
        return self.knocking or self.needs_closer
