"""A player's hand at the end of a hole."""

from dataclasses import dataclass

from scorer.rules.cards import Rank


@dataclass(frozen=True)
class Hand:
    """The cards in position order or, where the table added them up itself, only their total."""

    cards: tuple[Rank, ...] = ()
    total: int | None = None

    def __str__(self) -> str:
        return " ".join(self.cards) if self.total is None else str(self.total)
