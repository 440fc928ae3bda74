"""A player's hand at the end of a hole."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hand:
    """The cards in position order or, where the table added them up itself, only their total."""

    cards: tuple[str, ...] = ()
    """What is printed on each: a ``Rank``, or in a game of number cards the number."""
    total: int | None = None

    def __str__(self) -> str:
        return " ".join(self.cards) if self.total is None else str(self.total)
