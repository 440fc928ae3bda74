"""A moment laid out for a template: every card in its place, with the move that a tap makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorer.display.words import place_name
from scorer.models import Seat
from scorer.models.digital_table import Pause
from scorer.rules.cards import Card
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Logged, Phase
from scorer.table.device_view import Moment
from scorer.table.narration import LogLine, narrate


@dataclass(frozen=True)
class Spot:
    position: int
    name: str
    card: Card | None
    veiled: bool
    """It lies face down, though this viewer knows it."""
    matched: bool
    moved: bool
    move: Move | None


@dataclass(frozen=True)
class Side:
    """One player's part of the table."""

    seat: Seat
    total: int
    spots: list[Spot]
    to_move: bool
    deals: bool
    closed: bool


class Scene:
    def __init__(self, moment: Moment, seats: Sequence[Seat], totals: Sequence[int]) -> None:
        self.moment, self.view, self.seats, self.totals = moment, moment.view, seats, totals

    @cached_property
    def near(self) -> Side | None:
        return None if self.moment.near is None else self._side(self.moment.near)

    @cached_property
    def others(self) -> list[Side]:
        """Clockwise from the near side."""
        near, count = self.moment.near, len(self.seats)
        order = range(count) if near is None else [(near + n) % count for n in range(1, count)]
        return [self._side(seat) for seat in order]

    @cached_property
    def may(self) -> dict[str, bool]:
        return {move.verb.value: True for move in self.view.legal}

    @property
    def top(self) -> Card:
        return self.view.discard[-1]

    @property
    def is_drawn(self) -> bool:
        return self.view.phase is Phase.DRAWN

    @property
    def last(self) -> Logged | None:
        return self.view.log[-1] if self.view.log else None

    @cached_property
    def lines(self) -> list[LogLine]:
        return narrate(self.moment, self.seats)

    def _side(self, seat: int) -> Side:
        view, moment, last = self.view, self.moment, self.last
        grid, ruleset = view.grids[seat], view.ruleset
        own = seat == moment.near
        moves = {
            move.positions[0]: move
            for move in view.legal
            if own and move.positions and move.verb is not Verb.OPEN
        }
        matched = {
            position
            for column in ruleset.columns
            if len(ranks := [card.rank for at in column if (card := grid[at])]) == len(column)
            and ruleset.pairs == "column"
            and len(set(ranks)) == 1
            for position in column
        }
        face_up = moment.public.grids[seat]
        spots = [
            Spot(
                position,
                place_name(ruleset, position),
                card,
                veiled=bool(card) and not face_up[position] and moment.pause is not Pause.PEEK,
                matched=position in matched,
                moved=last is not None and last.seat == seat and position in last.move.positions,
                move=moves.get(position),
            )
            for position, card in enumerate(grid)
        ]
        return Side(
            self.seats[seat],
            self.totals[seat],
            spots,
            to_move=seat in moment.to_move,
            deals=seat == moment.dealer,
            closed=seat == view.closer,
        )
