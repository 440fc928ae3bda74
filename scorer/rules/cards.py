"""Playing cards."""

from enum import StrEnum
from typing import NamedTuple

SUITS = "cdhs"


class Rank(StrEnum):
    """All that counts of a card. Suits never do."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "*"

    @property
    def per_deck(self) -> int:
        return 2 if self is Rank.JOKER else 4


class Card(NamedTuple):
    """A card on a digital table. Its suit is for looks, and a joker has none."""

    rank: Rank
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit

    @classmethod
    def read(cls, text: str) -> "Card":
        rank = text.rstrip(SUITS)
        return cls(Rank(rank), text[len(rank) :])
