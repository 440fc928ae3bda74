"""A moment laid out for ``table/_scene.html``: each card in its place, with what a tap does.

It reads no database, so any view of the cards can be drawn with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.functional import cached_property

from scorer.display.badges import Badge
from scorer.display.sheet import ShownHand
from scorer.display.words import place_name
from scorer.models.digital_table import Pause
from scorer.rules.cards import Card, Rank
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Logged, Phase
from scorer.table.device_view import Moment
from scorer.table.lights import Lights
from scorer.table.narration import in_short

# Up to so many others have room for their whole names.
FEW = 2


class Spot(NamedTuple):
    position: int
    name: str
    card: Card | None
    marks: str
    """The classes that say what there is to notice about it."""
    move: Move | None


class ColumnSum(NamedTuple):
    score: int | None
    """Of the cards that lie face up, if any does."""
    matched: bool


@dataclass(frozen=True)
class Side:
    """One player's part of the table."""

    seat: int
    badge: Badge
    name: str
    total: int | None
    spots: list[Spot]
    sums: list[ColumnSum]
    showing: int | None
    """What the cards that lie face up come to."""
    last_move: str
    to_move: bool
    closed: bool
    result: ShownHand | None
    is_lowest: bool

    @property
    def total_before(self) -> int:
        return (self.total or 0) - ((self.result and self.result.points) or 0)


@dataclass(frozen=True)
class Scene:
    moment: Moment
    badges: Sequence[Badge]
    totals: Sequence[int] = ()
    bottom: int = 0
    """The seat whose cards lie nearest the thumb."""
    lights: Lights = field(default_factory=Lights)
    results: Sequence[ShownHand] = ()
    """Once the cards have been turned."""

    @property
    def ruleset(self) -> GridGame:
        return self.moment.view.ruleset

    @cached_property
    def sides(self) -> list[Side]:
        return [self._side(seat) for seat in range(len(self.badges))]

    @property
    def winners(self) -> list[Side]:
        return [side for side in self.sides if side.is_lowest]

    @property
    def near(self) -> Side:
        return self.sides[self.bottom]

    @property
    def others(self) -> list[Side]:
        """Clockwise from the near side."""
        return self.sides[self.bottom + 1 :] + self.sides[: self.bottom]

    @cached_property
    def may(self) -> dict[str, bool]:
        return {move.verb.value: True for move in self.moment.view.legal}

    @property
    def top(self) -> Card:
        return self.moment.view.discard[-1]

    @property
    def is_drawn(self) -> bool:
        return self.moment.view.phase is Phase.DRAWN

    @property
    def last(self) -> Logged | None:
        log = self.moment.view.log
        return log[-1] if log else None

    def _side(self, seat: int) -> Side:
        view, badge = self.moment.view, self.badges[seat]
        turns = (logged for logged in view.log[: len(self.badges) - 1 : -1] if logged.seat == seat)
        last = None if self.results else next(turns, None)
        sums = self._sums(seat)
        result = self.results[seat] if self.results else None
        return Side(
            seat,
            badge,
            badge.name if seat == self.bottom or len(self.badges) - 1 <= FEW else badge.short,
            self.totals[seat] if self.totals else None,
            self._spots(seat, last),
            sums,
            self._showing(seat, sums),
            in_short(last) if last else "",
            to_move=seat in self.moment.to_move,
            closed=seat == view.closer,
            result=result,
            is_lowest=result is not None
            and result.points == min(hand.points or 0 for hand in self.results),
        )

    def _spots(self, seat: int, last: Logged | None) -> list[Spot]:
        view, moment = self.moment.view, self.moment
        face_up = self._face_up(seat)
        matched = self.ruleset.matched(face_up)
        moves = {
            move.positions[0]: move
            for move in view.legal
            if seat == view.seat and move.positions and move.verb is not Verb.OPEN
        }

        def marks(at: int, card: Card | None) -> str:
            holds = {
                "veiled": card and not face_up[at] and moment.pause is not Pause.PEEK,
                "paired": at in matched,
                "moved": last and at in last.move.positions,
                "lit": (seat, at) in self.lights.targets,
                "meant": (seat, at) in self.lights.reasons,
            }
            return " ".join(name for name, is_so in holds.items() if is_so)

        return [
            Spot(at, place_name(self.ruleset, at), card, marks(at, card), moves.get(at))
            for at, card in enumerate(view.grids[seat])
        ]

    def _face_up(self, seat: int) -> list[Rank | None]:
        return [card.rank if card else None for card in self.moment.public.grids[seat]]

    def _sums(self, seat: int) -> list[ColumnSum]:
        ruleset, ranks = self.ruleset, self._face_up(seat)
        matched = ruleset.matched(ranks)
        values = {
            at: ruleset.matched_value(rank) if at in matched else ruleset.values[rank]
            for at, rank in enumerate(ranks)
            if rank
        }
        sums = []
        for column in ruleset.columns:
            known = [values[at] for at in column if at in values]
            sums.append(ColumnSum(sum(known) if known else None, matched.issuperset(column)))
        return sums

    def _showing(self, seat: int, sums: Sequence[ColumnSum]) -> int | None:
        scores = [column.score for column in sums if column.score is not None]
        return sum(scores) + self.ruleset.bonus(self._face_up(seat)) if scores else None
