"""All that the rest of the app may ask of a game. Each module in ``games`` answers for one."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from scorer.rules.charges import Charges
from scorer.rules.errors import HandError, RuleError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.house_rule import HouseRule, Preset, write_rules
from scorer.rules.standings import Drop, Length
from scorer.rules.terms import GOING_OUT, PAIRS, Closing, Matching, Unit

Positions = tuple[int, ...]

MIN_PLAYERS = 2
MAX_PLAYERS = 8


@dataclass(frozen=True, kw_only=True)
class Ruleset(ABC):
    """A game under some house rules. The class is the game, and its fields are the rules.

    Unless a game says otherwise, a hand scores the sum of its cards, that is its points, and
    the lowest total wins.
    """

    game: ClassVar[str]
    """Its name in forms, files and the database."""
    title: ClassVar[str]
    blurb: ClassVar[str]
    unit: ClassVar[Unit] = Unit.HOLE
    closing: ClassVar[Closing] = GOING_OUT
    matching: ClassVar[Matching] = PAIRS
    length: ClassVar[Length] = Length()
    """When it ends, unless the table says otherwise."""
    drop: ClassVar[Drop | None] = None
    takes: ClassVar[Sequence[HouseRule]] = ()
    presets: ClassVar[Mapping[str, Preset]] = {}
    takes_points: ClassVar[bool] = False
    """Whether a paper card holds points that are not the hands' scores."""
    runs_cards_together: ClassVar[bool] = False
    """Whether ``2345`` is four cards, and not a total."""

    layout: int
    """The most cards that a hand has. With 0, only totals are entered."""
    pairs: str = "off"
    """Where equal cards match: in a ``column``, or ``any`` two wherever they lie."""
    matched_rows: bool = False
    negative_pairs: str = "cancel"
    highest_wins: bool = False
    called: str = ""
    """The table's own name for the game, in the place of its ``title``."""

    def __str__(self) -> str:
        return f"{self.game} {write_rules(self.house_rules)}".rstrip()

    # House rules

    @property
    def all_rules(self) -> dict[str, str]:
        """Every rule as users write it. Games store this, so no new default can change them."""
        return {rule.name: rule.write(getattr(self, rule.attribute)) for rule in self.takes}

    @cached_property
    def house_rules(self) -> Mapping[str, str]:
        """Those that differ from the standard game."""
        standard = type(self)().all_rules  # type: ignore[call-arg]
        return {name: text for name, text in self.all_rules.items() if text != standard[name]}

    @property
    def scoring(self) -> Self:
        """What this has in common with every ruleset whose scores compare with its own."""
        changes: dict[str, Any] = {
            rule.attribute: rule.compared(getattr(self, rule.attribute))
            if rule.scores
            else getattr(type(self), rule.attribute)
            for rule in self.takes
        }
        return replace(self, **changes)

    # Better and worse

    @property
    def sign(self) -> int:
        """Multiplied by this, a lower figure is a better one."""
        return -1 if self.highest_wins else 1

    def best(self, figures: Iterable[int]) -> int:
        return max(figures) if self.highest_wins else min(figures)

    def worst(self, figures: Iterable[int]) -> int:
        return min(figures) if self.highest_wins else max(figures)

    def carry(self, sums: Sequence[int]) -> int:
        """A player's total, from what it came to after each hole so far."""
        return self.drop.total(sums) if self.drop else sums[-1]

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

    def columns_for(self, size: int) -> tuple[Positions, ...]:
        """The positions in a hand of this many cards, column by column."""
        width = size // self.rows
        return tuple(tuple(range(top, size, width)) for top in range(width))

    def check_cards(self, cards: Sequence[str]) -> None:
        if len(cards) not in self.hand_sizes:
            message = gettext_noop("A hand needs %(needed)d cards, and this one has %(count)d.")
            if len(self.hand_sizes) > 1:
                message = gettext_noop("A hand cannot have %(count)d cards, only %(sizes)s.")
            sizes = ", ".join(map(str, self.hand_sizes))
            raise HandError(message, needed=self.layout, sizes=sizes, count=len(cards))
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

    @property
    def has_pairs(self) -> bool:
        """Whether equal cards can count differently."""
        return self.pairs != "off"

    def lines_for(self, size: int) -> Sequence[Positions]:
        """The positions that match if their cards are equal, in a hand of this many."""
        if self.pairs == "any":
            return [(one, other) for other in range(size) for one in range(other)]
        columns = self.columns_for(size) if self.has_pairs else ()
        rows = zip(*columns, strict=True) if self.matched_rows else ()
        return [*columns, *rows]

    def matches(self, cards: Sequence[str | None]) -> list[Positions]:
        """None is a card that is not known. A row and a column may share one, two pairs not."""
        found: list[Positions] = []
        for line in self.lines_for(len(cards)):
            is_free = self.matched_rows or all(set(line).isdisjoint(other) for other in found)
            if cards[line[0]] and len({cards[at] for at in line}) == 1 and is_free:
                found.append(line)
        return found

    def matched(self, cards: Sequence[str | None]) -> set[int]:
        return {position for line in self.matches(cards) for position in line}

    def matched_value(self, card: str) -> int:
        """What a card counts in a match."""
        return min(self.values[card], 0) if self.negative_pairs == "keep" else 0

    def bonus_for(self, matches: int) -> int:
        """What is added for this many matches of one rank."""
        return 0

    def bonus(self, cards: Sequence[str | None]) -> int:
        """What a hand scores beyond its single cards. One that is in two matches counts once."""
        counts = Counter(cards[position] for position in self.matched(cards))
        return sum(self.bonus_for(count // self.rows) for count in counts.values())

    def card_values(self, cards: Sequence[str]) -> list[int]:
        matched = self.matched(cards)
        return [
            self.matched_value(card) if position in matched else self.values[card]
            for position, card in enumerate(cards)
        ]

    @cached_property
    def score_range(self) -> range:
        """No hand scores outside it."""
        low, high = sorted(self.values.values()), sorted(self.values.values(), reverse=True)
        ends = [
            score
            for values in (low, high)
            for size in self.hand_sizes
            for score in self._extremes(size // self.rows, values)
        ]
        return range(min(ends), max(ends) + 1)

    def _extremes(self, width: int, values: Sequence[int]) -> tuple[int, int]:
        """The least and most for columns that match, or else hold the first of these values."""
        if not self.has_pairs:
            return (width * self.rows * values[0],) * 2
        loose = (self.rows - 1) * values[0] + values[1]
        least = most = [columns * loose for columns in range(width + 1)]
        for card in self.values:
            column = self.rows * self.matched_value(card)
            costs = [count * column + self.bonus_for(count) for count in range(width + 1)]
            least, most = (
                [pick(so_far[n - k] + costs[k] for k in range(n + 1)) for n in range(width + 1)]
                for pick, so_far in ((min, least), (max, most))
            )
        return least[width], most[width]

    # A hole's points

    @property
    def charges(self) -> Charges:
        return Charges()

    @property
    def needs_closer(self) -> bool:
        """Whether a hole cannot be scored without knowing who ended it."""
        return self.charges.punishes_closer

    @property
    def asks_closer(self) -> bool:
        """Whether the keypad offers to note who did."""
        return self.needs_closer

    def points(
        self, scores: Mapping[int, int], hands: Mapping[int, Hand], closer: int | None
    ) -> Mapping[int, int]:
        """What goes on the scorecard, for each seat that has a hand."""
        return {seat: self.charges.charge(seat, scores, hands, closer).points for seat in scores}

    @property
    def points_range(self) -> range:
        low, high = self.score_range[0], self.score_range[-1]
        if self.charges.less_lowest:
            low, high = 0, high - low
        return range(low, self.charges.punished(high).points + 1)

    def check_points(self, points: Mapping[int, int], closer: int | None) -> None:
        """Refuse points, entered without their hands, that no hole gives."""
        if not self.takes_points:
            raise RuleError(gettext_noop("This game has no penalty points. Enter the hands."))

    def scores_behind(self, points: Mapping[int, int], closer: int | None) -> Mapping[int, int]:
        """Scores that would have given these points."""
        raise RuleError(gettext_noop("Only its points are known. Enter its hands first."))
