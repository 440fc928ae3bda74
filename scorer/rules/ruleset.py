"""All that the rest of the app may ask of a game. Each module in ``games`` answers for one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from scorer.rules.errors import HandError, RuleError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.house_rule import HouseRule, Preset
from scorer.rules.standings import Length
from scorer.rules.terms import GOING_OUT, Closing, Unit

MIN_PLAYERS = 2
MAX_PLAYERS = 8


@dataclass(frozen=True, kw_only=True)
class Ruleset(ABC):
    """A game under some house rules. The class is the game, and its fields are the rules.

    Unless a game says otherwise, a hand scores the sum of its cards, and that is its points.
    """

    game: ClassVar[str]
    """Its name in forms, files and the database."""
    title: ClassVar[str]
    blurb: ClassVar[str]
    unit: ClassVar[Unit] = Unit.HOLE
    closing: ClassVar[Closing] = GOING_OUT
    length: ClassVar[Length] = Length()
    """When it ends, unless the table says otherwise."""
    takes: ClassVar[Sequence[HouseRule]] = ()
    presets: ClassVar[Mapping[str, Preset]] = {}
    has_pairs: ClassVar[bool] = False
    """Whether equal cards in a column count differently."""
    takes_points: ClassVar[bool] = False
    """Whether a paper card holds points that are not the hands' scores: see ``scores_behind``."""

    layout: int
    """The most cards that a hand has."""

    def __str__(self) -> str:
        return " ".join([self.game, *(f"{name}={text}" for name, text in self.house_rules.items())])

    # House rules

    @property
    def all_rules(self) -> dict[str, str]:
        """Every rule as users write it. Games store this, so no new default can change them."""
        return {rule.name: rule.write(getattr(self, rule.name)) for rule in self.takes}

    @cached_property
    def house_rules(self) -> Mapping[str, str]:
        """Those that differ from the standard game."""
        standard = type(self)().all_rules  # type: ignore[call-arg]
        return {name: text for name, text in self.all_rules.items() if text != standard[name]}

    @property
    def scoring(self) -> Self:
        """This ruleset less the house rules that change only the play: alike scores compare."""
        play = (rule.name for rule in self.takes if not rule.scores)
        return replace(self, **{name: getattr(type(self), name) for name in play})

    # Cards

    @property
    @abstractmethod
    def values(self) -> Mapping[Any, int]:
        """Every card in play, in the order of the keypad, with what it counts."""

    @abstractmethod
    def copies(self, card: str, players: int) -> int:
        """How many of this card a table of this size plays with."""

    @abstractmethod
    def read_cards(self, text: str) -> tuple[str, ...]:
        """The cards that this text names, however many they are."""

    @property
    @abstractmethod
    def example(self) -> tuple[str, ...]:
        """A hand that the rules page works out."""

    @property
    def rows(self) -> int:
        return 2

    @property
    def width(self) -> int:
        return self.layout // self.rows

    @property
    def hand_sizes(self) -> Collection[int]:
        return (self.layout,)

    def columns_for(self, size: int) -> tuple[tuple[int, ...], ...]:
        """The positions in a hand of this many cards, column by column."""
        width = size // self.rows
        return tuple(tuple(range(top, size, width)) for top in range(width))

    def check_cards(self, cards: Sequence[str]) -> None:
        if len(cards) not in self.hand_sizes:
            raise HandError(
                gettext_noop("A hand needs %(needed)d cards, and this one has %(count)d."),
                needed=min(self.hand_sizes, key=lambda size: abs(size - len(cards))),
                count=len(cards),
            )
        for card in cards:
            if card not in self.values:
                raise HandError(gettext_noop("%(symbol)s is not a card."), symbol=card)

    def check_players(self, players: int) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RuleError(
                gettext_noop("A game takes %(low)d to %(high)d players."),
                low=MIN_PLAYERS,
                high=MAX_PLAYERS,
            )

    # A hand's score

    def is_matched(self, column: Sequence[str]) -> bool:
        return self.has_pairs and len(set(column)) == 1

    def score_column(self, column: Sequence[str]) -> int:
        return sum(self.values[card] for card in column)

    def bonus(self, columns: Iterable[Sequence[str]]) -> int:
        """What a hand scores beyond its columns."""
        return 0

    def score_columns(self, columns: Sequence[Sequence[str]]) -> int:
        return sum(map(self.score_column, columns)) + self.bonus(columns)

    @property
    def score_range(self) -> range:
        """From the best score that a hand can have to the worst."""
        values = self.values.values()
        ends = [size * value for size in self.hand_sizes for value in (min(values), max(values))]
        return range(min(ends), max(ends) + 1)

    # A hole's points

    @property
    def needs_closer(self) -> bool:
        """Whether a hole cannot be scored without knowing who ended it."""
        return False

    @property
    def asks_closer(self) -> bool:
        """Whether the keypad offers to note who did."""
        return self.needs_closer

    def points(
        self, scores: Mapping[int, int], hands: Mapping[int, Hand], closer: int | None
    ) -> Mapping[int, int]:
        """What goes on the scorecard, for each seat that has a hand."""
        return scores

    @property
    def points_range(self) -> range:
        return self.score_range

    def scores_behind(self, points: Mapping[int, int], closer: int | None) -> Mapping[int, int]:
        """Scores that would have given these points. It refuses points that no hole gives."""
        raise RuleError(gettext_noop("This game has no penalty points. Enter the hands."))

    def carry(self, sums: Sequence[int]) -> int:
        """A player's total, from what it came to after each hole so far. A game may drop it."""
        return sums[-1]

    @property
    def price_list(self) -> dict[str, Any]:
        """The scoring as plain data, for a phone that cannot reach the server.

        The scorecard's script reads it, and a test holds the two to the same answers.
        """
        alike = {card: [card] * self.rows for card in self.values}
        some = next(iter(alike.values()))
        return {
            "values": dict(self.values),
            "columns": self.columns_for(self.layout),
            "matched": {
                card: self.score_column(column)
                for card, column in alike.items()
                if self.is_matched(column)
            },
            "bonuses": [self.bonus([some] * count) for count in range(self.width + 1)],
            "lessLowest": False,
            "closerPenalty": 0,
        }
