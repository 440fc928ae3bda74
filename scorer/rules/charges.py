"""From the scores of a hole's hands to the points that go on the scorecard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scorer.rules.errors import Phrase, gettext_noop
from scorer.rules.hand import Hand

DOUBLED = Phrase(gettext_noop("Not the lowest: doubled."))
DOUBLED_ON_A_TIE = Phrase(gettext_noop("Not lower than all the others: doubled."))
GOES_FREE = Phrase(gettext_noop("The lowest hand: no points."))


class Charge(NamedTuple):
    points: int
    working: tuple[Phrase, ...] = ()
    """What befell this seat, beyond what befalls every hand."""


@dataclass(frozen=True)
class Sweep:
    """A hand that gets no points whatever else happened, and charges all the others."""

    cards: tuple[str, ...]
    others_get: int

    def is_held(self, hand: Hand | None) -> bool:
        return hand is not None and sorted(hand.cards) == sorted(self.cards)

    def charge(self, hand: Hand | None) -> Charge:
        if self.is_held(hand):
            message, points = gettext_noop("Exactly %(cards)s: no points."), 0
        else:
            message, points = gettext_noop("Someone has %(cards)s: %(points)s."), self.others_get
        return Charge(points, (Phrase(message, cards=" ".join(self.cards), points=points),))


@dataclass(frozen=True)
class Charges:
    """It is plain data, so that a phone with no connection can apply it too."""

    less_lowest: bool = False
    """A hand costs only what it lies above the lowest."""
    closer_doubles: bool = False
    closer_penalty: int = 0
    closer_loses_ties: bool = False
    zero_for: str = "nobody"
    """Whose lowest hand gets no points: the ``caller``'s, or any ``lowest``."""
    sweep: Sweep | None = None

    @property
    def punishes_closer(self) -> bool:
        return self.closer_doubles or bool(self.closer_penalty)

    def holds(self, seat: int, scores: Mapping[int, int]) -> bool:
        """Whether this seat was right to end the hole."""
        own, others = scores[seat], (score for at, score in scores.items() if at != seat)
        return all(own < other if self.closer_loses_ties else own <= other for other in others)

    def charge(
        self, seat: int, scores: Mapping[int, int], hands: Mapping[int, Hand], closer: int | None
    ) -> Charge:
        if self.sweep and any(map(self.sweep.is_held, hands.values())):
            return self.sweep.charge(hands.get(seat))
        lowest = min(scores.values())
        points = scores[seat] - lowest if self.less_lowest else scores[seat]
        if seat == closer and not self.holds(seat, scores):
            return self.punished(points, tied=scores[seat] == lowest)
        may_go_free = self.zero_for == "lowest" or (self.zero_for == "caller" and seat == closer)
        return Charge(0, (GOES_FREE,)) if may_go_free and scores[seat] == lowest else Charge(points)

    def punished(self, points: int, *, tied: bool = False) -> Charge:
        """What becomes of the points of a closer who was wrong."""
        working = []
        if self.closer_doubles and points > 0:
            points *= 2
            working.append(DOUBLED_ON_A_TIE if tied else DOUBLED)
        if self.closer_penalty:
            first = gettext_noop("Not the lowest: %(penalty)s more.")
            message = gettext_noop("And %(penalty)s more.") if working else first
            working.append(Phrase(message, penalty=self.closer_penalty))
        return Charge(points + self.closer_penalty, tuple(working))
