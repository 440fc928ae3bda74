"""A whole game as one value. ``hole_changes`` and ``seat_changes`` lead from one to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from scorer.rules.ruleset import Ruleset
from scorer.rules.scoring import Entry, HoleScore
from scorer.rules.standings import Length, Stay, Tally, tally


@dataclass(frozen=True)
class Entrant:
    """Whoever has a column on the scorecard."""

    position: int
    name: str
    stay: Stay
    id: int | None = None
    """Its seat in the database, if it has one. Unlike the position, that never changes."""


@dataclass(frozen=True)
class PlayedHole:
    number: int
    entry: Entry
    score: HoleScore
    version: int = 1
    entry_id: str = ""
    """What its sender called it, so that a phone can tell that its hole has arrived."""


@dataclass(frozen=True)
class Scorecard:
    ruleset: Ruleset
    length: Length
    seats: tuple[Entrant, ...]
    first_dealer: int
    holes: tuple[PlayedHole, ...] = ()

    @classmethod
    def blank(
        cls,
        ruleset: Ruleset,
        length: Length,
        names: Sequence[str],
        dealer: int | None = None,
        starts: Iterable[int | None] = (),
    ) -> Self:
        """``starts`` are the totals that the seats start on. The last seat deals unless told."""
        totals = dict(enumerate(starts))
        seats = (Entrant(at, name, Stay(start=totals.get(at))) for at, name in enumerate(names))
        return cls(ruleset, length, tuple(seats), len(names) - 1 if dealer is None else dealer)

    @cached_property
    def tally(self) -> Tally:
        points = [hole.score.points for hole in self.holes]
        stays = [seat.stay for seat in self.seats]
        return tally(points, stays, self.length, self.first_dealer, self.ruleset)

    @property
    def next_hole(self) -> int:
        return len(self.holes) + 1

    @property
    def dealer(self) -> Entrant:
        return self.seats[self.tally.dealer]

    def hole(self, number: int) -> PlayedHole | None:
        return self.holes[number - 1] if 1 <= number <= len(self.holes) else None

    def totals_before(self, hole: int) -> Sequence[int]:
        if hole > 1:
            return self.tally.rows[hole - 2].totals
        return [standing.start for standing in self.tally.standings]

    def seats_in(self, hole: int) -> list[Entrant]:
        return [seat for seat in self.seats if seat.stay.includes(hole)]
