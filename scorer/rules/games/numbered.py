"""What games share whose cards bear a number, and count that much."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from scorer.rules.errors import HandError, gettext_noop
from scorer.rules.notation import read_numbers
from scorer.rules.ruleset import Ruleset


@dataclass(frozen=True, kw_only=True)
class NumberGame(Ruleset):
    deck: ClassVar[Mapping[int, int]]
    """Each number, with how many cards bear it."""
    example_hand: ClassVar[str]

    @cached_property
    def values(self) -> Mapping[str, int]:
        return {str(number): number for number in sorted(self.deck)}

    @property
    def example(self) -> tuple[str, ...]:
        return self.read_cards(self.example_hand)

    def copies(self, card: str, players: int) -> int:
        return self.deck[int(card)]

    def read_cards(self, text: str) -> tuple[str, ...]:
        return read_numbers(text)

    def check_cards(self, cards: Sequence[str]) -> None:
        """A strange card is named first, as it may be two that ran together."""
        for card in cards:
            if card not in self.values:
                shown = card[:12] if card.isprintable() else ascii(card[:12])
                raise HandError(gettext_noop("%(symbol)s is no card of this game."), symbol=shown)
        super().check_cards(cards)
