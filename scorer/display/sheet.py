"""A scorecard laid out for a template."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import get_language

from scorer.display.words import figure
from scorer.models import Seat
from scorer.models.scorecards import PlayedHole, Scorecard
from scorer.rules import Hand, HoleScore, Ruleset
from scorer.rules.entry import Entry
from scorer.rules.scoring import Column, closer_held, columns_of
from scorer.rules.standings import Row, Standing


@dataclass(frozen=True)
class Cell:
    points: int | None
    total: int
    best: bool
    sat_out: bool
    closed: bool


@dataclass(frozen=True)
class Line:
    hole: PlayedHole
    row: Row
    seats: Sequence[Seat]

    @property
    def key(self) -> str:
        """All that the line shows, so that it need not be drawn again."""
        hole, row = self.hole, self.row
        closed = [seat.pk == hole.entry.closer for seat in self.seats]
        return str(
            (
                hole.number,
                hole.entry_id,
                hole.score.points,
                closed,
                row.points,
                row.totals,
                row.counted,
            )
        )

    @property
    def cells(self) -> list[Cell]:
        entered = self.hole.score.points
        best = min(points for points in entered if points is not None)
        return [
            Cell(
                points,
                total,
                best=own == best,
                sat_out=own is None and points is not None,
                closed=seat.pk == self.hole.entry.closer,
            )
            for seat, own, points, total in zip(
                self.seats, entered, self.row.points, self.row.totals, strict=True
            )
        ]


@dataclass(frozen=True)
class Place:
    seat: Seat
    standing: Standing
    leads: bool
    tied: bool
    deals: bool


@dataclass(frozen=True)
class ShownHand:
    """One hand of a hole, with how its score came about."""

    seat: Seat
    score: int | None
    points: int | None
    columns: list[Column]
    closed: bool
    held: bool

    @property
    def bonus(self) -> int:
        """What the cards score beyond their columns."""
        return (self.score or 0) - sum(col.score for col in self.columns) if self.columns else 0


def show_hands(
    entry: Entry, result: HoleScore, seats: Sequence[Seat], ruleset: Ruleset
) -> list[ShownHand]:
    figures = result.points if entry.points_only else result.scores
    shown = []
    for index, seat in enumerate(seats):
        cards = entry.hands.get(seat.pk, Hand()).cards
        closed = seat.pk == entry.closer
        shown.append(
            ShownHand(
                seat,
                result.scores[index],
                result.points[index],
                columns_of(cards, ruleset) if cards else [],
                closed,
                held=closed and closer_held(figures, index),
            )
        )
    return shown


class Sheet:
    def __init__(self, card: Scorecard) -> None:
        self.card = card

    @cached_property
    def lines(self) -> list[Line]:
        card = self.card
        return [Line(*pair, card.seats) for pair in zip(card.holes, card.tally.rows, strict=True)]

    @cached_property
    def places(self) -> list[Place]:
        """In seat order."""
        tally = self.card.tally
        ranks = [standing.rank for standing in tally.standings]
        return [
            Place(
                seat,
                standing,
                leads=bool(tally.rows) and standing.rank == 1,
                tied=ranks.count(standing.rank) > 1,
                deals=not tally.finished and seat == self.card.dealer,
            )
            for seat, standing in zip(self.card.seats, tally.standings, strict=True)
        ]

    @cached_property
    def kind(self) -> str:
        """A cache key for what depends only on the rules and the language."""
        return f"{self.card.ruleset} {get_language()}"

    @cached_property
    def key(self) -> str:
        """A cache key for what also depends on whose sheet this is."""
        card = self.card
        seats = [(place.seat.pk, place.seat.name, place.standing.out) for place in self.places]
        return str((card.game.slug, seats, self.kind))

    @property
    def ranking(self) -> list[Place]:
        return sorted(self.places, key=lambda place: place.standing.rank)

    @property
    def winners(self) -> list[Place]:
        return [place for place in self.places if place.leads]

    @property
    def has_starts(self) -> bool:
        return any(place.standing.start for place in self.places)

    @property
    def last_entered(self) -> str:
        """The last hole's hands as figures, to be checked against what was typed."""
        hole = self.card.holes[-1]
        figures = hole.score.points if hole.entry.points_only else hole.score.scores
        seated = zip(self.card.seats, figures, strict=True)
        return " · ".join(figure(f) or "–" for seat, f in seated if seat.stay.includes(hole.number))

    @property
    def last_closer(self) -> ShownHand:
        return next(hand for hand in self.hands(self.card.holes[-1]) if hand.closed)

    def hands(self, hole: PlayedHole) -> list[ShownHand]:
        shown = show_hands(hole.entry, hole.score, self.card.seats, self.card.ruleset)
        return [hand for hand in shown if hand.seat.stay.includes(hole.number)]
