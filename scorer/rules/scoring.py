"""What a hand scores, and what a hole costs each player, in any game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from scorer.rules.errors import Phrase, RuleError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.ruleset import Ruleset

T = TypeVar("T")


@dataclass(frozen=True)
class Column:
    positions: tuple[int, ...]
    cards: tuple[str, ...]
    matches: tuple[bool, ...]
    """For each card, whether it is part of a match: in this column, or across it."""
    score: int

    @property
    def matched(self) -> bool:
        return all(self.matches)

    @property
    def faces(self) -> list[tuple[str, bool]]:
        return list(zip(self.cards, self.matches, strict=True))


@dataclass(frozen=True)
class HoleScore:
    """Scores and points in seat order, with None for a seat that has no hand."""

    scores: tuple[int | None, ...]
    points: tuple[int | None, ...]

    @property
    def figures(self) -> tuple[int | None, ...]:
        """The scores or, if only the points are known, those."""
        return self.scores if _by_seat(self.scores) else self.points

    def holds(self, seat: int, ruleset: Ruleset) -> bool:
        """Whether this seat was right to knock or to go out."""
        return ruleset.charges.holds(seat, _by_seat(self.figures))


@dataclass(frozen=True)
class Entry:
    """One hole as the table entered it, in seat order."""

    hands: tuple[Hand | None, ...]
    """None for a seat that sat out, or was not in the game."""
    closer: int | None = None
    """The seat that knocked or went out."""
    points_only: bool = False
    """Each hand's total is that seat's points, as a paper card has them."""

    def score(self, ruleset: Ruleset, *, may_run_out: bool = False) -> HoleScore:
        """``may_run_out`` is for a digital hole, which has no closer at the turn limit."""
        hands, seats = _by_seat(self.hands), range(len(self.hands))
        if not hands:
            raise RuleError(gettext_noop("Not everyone can sit out."))
        if self.closer is None and ruleset.needs_closer and not (may_run_out or self.points_only):
            raise RuleError(ruleset.closing.missing)
        if self.closer is not None and self.closer not in hands:
            raise RuleError(gettext_noop("Whoever knocked or went out must be a seat with a hand."))
        figures = {seat: score_hand(hand, ruleset) for seat, hand in hands.items()}
        if self.points_only:
            ruleset.check_points(figures, self.closer)
            return HoleScore((None,) * len(seats), tuple(map(figures.get, seats)))
        points = ruleset.points(figures, hands, self.closer)
        return HoleScore(tuple(map(figures.get, seats)), tuple(map(points.get, seats)))

    def working(self, seat: int, result: HoleScore, ruleset: Ruleset) -> list[Phrase]:
        """A bonus for a seat's cards, and what befell its score on the way to its points."""
        hand, steps = self.hands[seat], []
        if hand is None or self.points_only:
            return []
        if hand.cards and (bonus := ruleset.bonus(hand.cards)):
            steps.append(Phrase(ruleset.matching.bonus, bonus=bonus))
        scores, hands = _by_seat(result.scores), _by_seat(self.hands)
        return [*steps, *ruleset.charges.charge(seat, scores, hands, self.closer).working]

    def converted(self, old: Ruleset, new: Ruleset) -> Self:
        """Bare points have the old rules worked into them, and need the new ones instead."""
        if not self.points_only or old.charges == new.charges:
            return self
        paper = {seat: hand.total or 0 for seat, hand in _by_seat(self.hands).items()}
        points = new.points(old.scores_behind(paper, self.closer), {}, self.closer)
        hands = (hand and Hand(total=points[seat]) for seat, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))


def columns_of(cards: Sequence[str], ruleset: Ruleset) -> list[Column]:
    """Show how a hand's score comes about."""
    matched, values = ruleset.matched(cards), ruleset.card_values(cards)
    return [
        Column(
            positions,
            tuple(cards[at] for at in positions),
            tuple(at in matched for at in positions),
            sum(values[at] for at in positions),
        )
        for positions in ruleset.columns_for(len(cards))
    ]


def score_hand(hand: Hand, ruleset: Ruleset) -> int:
    if hand.total is not None:
        return hand.total
    ruleset.check_cards(hand.cards)
    return sum(ruleset.card_values(hand.cards)) + ruleset.bonus(hand.cards)


def score_hole(
    hands: Sequence[Hand | None],
    ruleset: Ruleset,
    closer: int | None = None,
    *,
    may_run_out: bool = False,
) -> HoleScore:
    """Score one hole. ``closer`` is the seat that knocked or went out."""
    return Entry(tuple(hands), closer).score(ruleset, may_run_out=may_run_out)


def deck_warning(hands: Iterable[Hand | None], ruleset: Ruleset, players: int) -> RuleError | None:
    """Name a card that the hands hold more often than the table's decks do.

    It is returned, not raised: the table may well be playing with more cards than it should.
    """
    counts = Counter(card for hand in hands if hand for card in hand.cards)
    for card, count in counts.most_common():
        if count > (limit := ruleset.copies(card, players)):
            return RuleError(
                gettext_noop("That makes %(count)d × %(rank)s, but this table has only %(limit)d."),
                count=count,
                rank=card,
                limit=limit,
            )
    return None


def _by_seat(values: Sequence[T | None]) -> dict[int, T]:
    return {seat: value for seat, value in enumerate(values) if value is not None}
