"""Two versions of one game: how they differ, and what the club's would become."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from django.utils.functional import cached_property

from scorer.models import Game
from scorer.rules import RuleError, Ruleset
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.services.imports.drafts import Draft, Who
from scorer.services.imports.likeness import same_day

DETAILS = ("played_at", "place", "note")


class Difference(StrEnum):
    HOLES = auto()
    UNDONE = auto()
    """The draft has a hole that was undone in the club."""
    STARTS = auto()
    RULES = auto()
    DATE = auto()
    DETAILS = auto()
    """The place or the note."""


@dataclass(frozen=True)
class Stored:
    """One of the club's games, as it was when it was compared."""

    game: Game
    card: Scorecard
    people: Sequence[Who]
    has_undone: bool


class Versions:
    def __init__(self, ours: Stored, draft: Draft, people: Sequence[Who]) -> None:
        self.ours, self.draft, self.people = ours, draft, people
        self.theirs = draft.card
        if draft.rules_assumed:
            with suppress(RuleError):
                self.theirs = _under(ours.card.ruleset, draft.card)

    @cached_property
    def differing_holes(self) -> list[int]:
        both = zip(self.ours.card.holes, self.theirs.holes, strict=False)
        return [ours.number for ours, theirs in both if not self._agree(ours, theirs)]

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """What both say, and say differently. What only one of them says is no difference."""
        game, other, card = self.ours.game, self.draft.game, self.ours.card
        texts = (game.place, other.place), (game.note, other.note)
        found = {
            Difference.HOLES: self.differing_holes,
            Difference.UNDONE: self.ours.has_undone and len(self.theirs.holes) > len(card.holes),
            Difference.STARTS: any(
                theirs.stay.start is not None and (ours.stay.start or 0) != theirs.stay.start
                for ours, theirs in self._common_seats()
            ),
            Difference.RULES: card.ruleset.scoring != self.theirs.ruleset.scoring,
            Difference.DATE: same_day(game.played_at, other.played_at) is False,
            Difference.DETAILS: any(a and b and a.split() != b.split() for a, b in texts),
        }
        return tuple(difference for difference, is_there in found.items() if is_there)

    @property
    def goes_further(self) -> bool:
        """Whether the draft has more holes or, with as many, has been ended."""
        ours, theirs = self.ours.card, self.theirs
        if len(theirs.holes) != len(ours.holes):
            return len(theirs.holes) > len(ours.holes)
        return theirs.length.stopped and not ours.tally.finished

    @property
    def can_be_taken(self) -> bool:
        """Only moves can replace a digital game's moves, and a new seat needs a player."""
        if self.ours.game.daily:
            return False
        if self.ours.game.digital:
            return self.draft.game.digital and self.people == self.ours.people
        seated = zip(self.people, self.theirs.seats, strict=True)
        return all(seat.name or who in self.ours.people for who, seat in seated)

    def details(self, *, overrule: bool) -> Mapping[str, object]:
        """The date, place and note that the club lacks or, to ``overrule``, has otherwise."""
        game, other = self.ours.game, self.draft.game
        return {
            name: value
            for name in DETAILS
            if (value := getattr(other, name)) and value != getattr(game, name)
            if overrule or not getattr(game, name)
            if not (name == "played_at" and same_day(game.played_at, other.played_at))
        }

    @cached_property
    def taken(self) -> Scorecard:
        """The draft's scorecard in the club's seats, with whatever only the club knows of it."""
        ours, theirs = self.ours.card, self.theirs
        as_ours = self.draft.from_paper and set(self.people) == set(self.ours.people)
        order = self.ours.people if as_ours else self.people
        holes = [
            _reseated(hole, self.people, order, theirs.ruleset)
            if hole.number in self.differing_holes
            or ours.ruleset.scoring != theirs.ruleset.scoring
            or not (kept := ours.hole(hole.number))
            else _reseated(kept, self.ours.people, order, theirs.ruleset)
            for hole in theirs.holes
        ]
        seats = [self._seat(who, position, holes) for position, who in enumerate(order)]
        card = replace(theirs, seats=tuple(seats), holes=tuple(holes))
        if not self.draft.from_paper:
            return card
        card = replace(card, first_dealer=ours.first_dealer if as_ours else card.first_dealer)
        as_begun = replace(card, length=ours.length)
        all_count = as_begun.tally.holes_counted == len(holes)
        return as_begun if all_count and as_begun.tally.finished >= ours.tally.finished else card

    def _seat(self, who: Who, position: int, holes: Sequence[PlayedHole]) -> Entrant:
        theirs = self.theirs.seats[self.people.index(who)]
        if who not in self.ours.people:
            return replace(theirs, position=position)
        ours, stay = self.ours.card.seats[self.ours.people.index(who)], theirs.stay
        played = [hole.number for hole in holes if hole.entry.hands[position]]
        if self.draft.from_paper and all(map(ours.stay.includes, played)):
            stay = ours.stay if stay.start is None else replace(ours.stay, start=stay.start)
        return replace(ours, position=position, stay=stay)

    def _common_seats(self) -> Iterator[tuple[Entrant, Entrant]]:
        for who, ours in zip(self.ours.people, self.ours.card.seats, strict=True):
            if who in self.people:
                yield ours, self.theirs.seats[self.people.index(who)]

    def _agree(self, ours: PlayedHole, theirs: PlayedHole) -> bool:
        """A total agrees with the cards that make it, and points with the hands behind them."""
        by_points = ours.entry.points_only or theirs.entry.points_only
        figures, cards, closers = [], [], set()
        for hole, people in (ours, self.ours.people), (theirs, self.people):
            hands = {people[at]: hand for at, hand in enumerate(hole.entry.hands) if hand}
            numbers = hole.score.points if by_points else hole.score.scores
            figures.append({who: numbers[people.index(who)] for who in hands})
            cards.append({who: hand.cards for who, hand in hands.items() if hand.cards})
            if hole.entry.closer is not None:
                closers.add(people[hole.entry.closer])
        same_cards = all(cards[1].get(who, held) == held for who, held in cards[0].items())
        return figures[0] == figures[1] and same_cards and len(closers) < 2


def _under(ruleset: Ruleset, card: Scorecard) -> Scorecard:
    holes = (replace(h, score=h.entry.score(ruleset, may_run_out=True)) for h in card.holes)
    return replace(card, ruleset=ruleset, holes=tuple(holes))


def _reseated(
    hole: PlayedHole, people: Sequence[Who], order: Sequence[Who], ruleset: Ruleset
) -> PlayedHole:
    hands, closer = dict(zip(people, hole.entry.hands, strict=True)), hole.entry.closer
    entry = replace(
        hole.entry,
        hands=tuple(map(hands.get, order)),
        closer=None if closer is None else order.index(people[closer]),
    )
    return replace(hole, entry=entry, score=entry.score(ruleset, may_run_out=True))
