"""One hole as the table entered it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scorer.models import Seat
from scorer.rules import Hand, HoleScore, Ruleset, score_hole
from scorer.rules.scoring import score_penalties


@dataclass(frozen=True)
class Entry:
    """Seats are named by id, so an entry means the same after someone joins or leaves."""

    hands: Mapping[int, Hand]
    """A seat that sat out has none."""
    closer: int | None = None
    points_only: bool = False
    """Each hand's total is that seat's penalty points."""

    @property
    def seat_ids(self) -> set[int]:
        """Every seat that the entry names."""
        return {*self.hands} if self.closer is None else {*self.hands, self.closer}

    def score(self, seats: Sequence[Seat], ruleset: Ruleset, *, digital: bool = False) -> HoleScore:
        hands = [self.hands.get(seat.pk) for seat in seats]
        closer = None if self.closer is None else [seat.pk for seat in seats].index(self.closer)
        if self.points_only:
            return score_penalties(
                [hand.total if hand else None for hand in hands], ruleset, closer
            )
        return score_hole(hands, ruleset, closer, may_run_out=digital)

    def as_json(self) -> dict[str, Any]:
        return {
            "hands": {str(seat): str(hand) for seat, hand in self.hands.items()},
            "closer": self.closer,
            "points_only": self.points_only,
        }
