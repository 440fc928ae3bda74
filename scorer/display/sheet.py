"""A scorecard laid out for a template."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.display.words import figure, working_line
from scorer.rules import Hand, HoleScore, Ruleset
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.rules.scoring import Column, Entry, columns_of
from scorer.rules.standings import Row, Standing

# How many digits fit across the narrowest phone: of totals, and of the smaller points.
FIGURES_ACROSS, POINTS_ACROSS = 18, 28


@dataclass(frozen=True)
class Cell:
    points: int | None
    total: int
    best: bool
    sat_out: bool
    closed: bool
    drop: int
    """What the rules took off the total after this hole."""


@dataclass(frozen=True)
class HoleLine:
    hole: PlayedHole
    row: Row
    ruleset: Ruleset

    @property
    def cells(self) -> list[Cell]:
        entered = self.hole.score.points
        best = self.ruleset.best(points for points in entered if points is not None)
        return [
            Cell(
                points,
                total,
                best=own == best,
                sat_out=own is None and points is not None,
                closed=seat == self.hole.entry.closer,
                drop=self.row.drops[seat],
            )
            for seat, (own, points, total) in enumerate(
                zip(entered, self.row.points, self.row.totals, strict=True)
            )
        ]


@dataclass(frozen=True)
class Place:
    seat: Entrant
    standing: Standing
    leads: bool
    tied: bool
    deals: bool
    absence: str
    """Why it ranks after the others, if it does."""
    latest: Cell | None
    """Its cell in the last hole."""

    @property
    def classes(self) -> str:
        return f"rank-{self.standing.rank}" + " leads" * self.leads + " out" * self.standing.out


@dataclass(frozen=True)
class ShownHand:
    """One hand of a hole, with how its score came about."""

    seat: Entrant
    score: int | None
    points: int | None
    columns: list[Column]
    closed: bool
    held: bool
    working: list[str]
    """What its columns do not explain of its points."""

    @property
    def matched(self) -> list[int]:
        faces = (zip(column.positions, column.matches, strict=True) for column in self.columns)
        return sorted(position for face in faces for position, matches in face if matches)


def show_hand(seat: Entrant, entry: Entry, result: HoleScore, ruleset: Ruleset) -> ShownHand:
    at = seat.position
    cards, closed = (entry.hands[at] or Hand()).cards, at == entry.closer
    columns = columns_of(cards, ruleset) if cards else []
    held = closed and result.holds(at, ruleset)
    working = list(map(working_line, entry.working(at, result, ruleset)))
    score, points = result.scores[at], result.points[at]
    if score is not None and (score != points or ruleset.charges.less_lowest):
        working.insert(0, _("Hand of %(score)s.") % {"score": figure(score)})
    return ShownHand(seat, score, points, columns, closed, held, working)


class Sheet:
    def __init__(self, card: Scorecard) -> None:
        self.card = card

    @cached_property
    def lines(self) -> list[HoleLine]:
        card = self.card
        holes = zip(card.holes, card.tally.rows, strict=True)
        return [HoleLine(hole, row, card.ruleset) for hole, row in holes]

    @cached_property
    def places(self) -> list[Place]:
        """In seat order."""
        tally = self.card.tally
        ranks = [standing.rank for standing in tally.standings]
        last = self.lines[-1].cells if self.lines else []
        return [
            Place(
                seat,
                standing,
                leads=bool(tally.rows) and standing.rank == 1,
                tied=ranks.count(standing.rank) > 1,
                deals=not tally.finished and seat == self.card.dealer,
                absence=self._absence(seat) if standing.out else "",
                latest=last[seat.position] if last else None,
            )
            for seat, standing in zip(self.card.seats, tally.standings, strict=True)
        ]

    def _absence(self, seat: Entrant) -> str:
        if any(
            row.counted and row.points[seat.position] is not None for row in self.card.tally.rows
        ):
            return _("left early")
        return _("did not play") if self.card.tally.finished else _("not playing")

    @property
    def ranking(self) -> list[Place]:
        return sorted(self.places, key=lambda place: place.standing.rank)

    @property
    def winners(self) -> list[Place]:
        return [place for place in self.places if place.leads]

    @property
    def headline(self) -> str:
        if len(self.winners) == 1:
            return _("%(name)s wins") % {"name": self.winners[0].seat.name}
        return _("A shared win") if self.winners else _("The game is over")

    @property
    def signs(self) -> set[str]:
        """Those of a cell's signs that the sheet has, and so has to explain."""
        cells = [cell for line in self.lines for cell in line.cells]
        names = ("sat_out", "closed", "drop")
        return {name for name in names if any(getattr(cell, name) for cell in cells)}

    @property
    def shape(self) -> str:
        """The classes by which sheet.css makes room for these figures on a phone."""
        seats = len(self.places)
        figures = (len(str(each or 0)) for line in self.lines for each in line.row.points)
        points = max(figures, default=0)
        total = max(3, points, *(len(str(place.standing.total)) for place in self.places))
        packed = seats * points > POINTS_ACROSS
        crowded = packed or seats * total > FIGURES_ACROSS
        return f"seats-{seats} digits-{min(total, 7)}" + " crowded" * crowded + " packed" * packed

    @property
    def has_starts(self) -> bool:
        return any(place.standing.start for place in self.places)

    @property
    def last_entered(self) -> str:
        """The last hole's hands as figures, to be checked against what was typed."""
        hole = self.card.holes[-1]
        figures = (hole.score.figures[seat.position] for seat in self.card.seats_in(hole.number))
        return " · ".join(figure(each) or "–" for each in figures)

    @property
    def last_closer(self) -> ShownHand:
        return next(hand for hand in self.hands(self.card.holes[-1]) if hand.closed)

    def hands(self, hole: PlayedHole) -> list[ShownHand]:
        seats, ruleset = self.card.seats_in(hole.number), self.card.ruleset
        return [show_hand(seat, hole.entry, hole.score, ruleset) for seat in seats]
