"""A scorecard laid out for a template."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorer.games.entry import Entry
from scorer.games.load import PlayedHole, Scorecard
from scorer.models import Seat
from scorer.rules import Hand, HoleScore, Ruleset
from scorer.rules.scoring import Column, closer_held, columns_of
from scorer.rules.standings import Standing


@dataclass(frozen=True)
class Cell:
    seat: Seat
    points: int | None
    total: int
    best: bool
    sat_out: bool
    closed: bool


@dataclass(frozen=True)
class Line:
    hole: PlayedHole
    counted: bool
    cells: list[Cell]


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
        lines = []
        for hole, row in zip(self.card.holes, self.card.tally.rows, strict=True):
            best = min(points for points in hole.score.points if points is not None)
            cells = [
                Cell(
                    seat,
                    points,
                    total,
                    best=own == best,
                    sat_out=own is None and points is not None,
                    closed=seat.pk == hole.entry.closer,
                )
                for seat, own, points, total in zip(
                    self.card.seats, hole.score.points, row.points, row.totals, strict=True
                )
            ]
            lines.append(Line(hole, row.counted, cells))
        return lines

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
    def last_hands(self) -> list[ShownHand]:
        return self.hands(self.card.holes[-1])

    def hands(self, hole: PlayedHole) -> list[ShownHand]:
        shown = show_hands(hole.entry, hole.score, self.card.seats, self.card.ruleset)
        return [hand for hand in shown if hand.seat.stay.includes(hole.number)]
