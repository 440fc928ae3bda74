"""All that one seat may know. Pages, JSON and bots get this, and never the state."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from scorer.rules.cards import Card
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Move
from scorer.rules.play import legal_moves
from scorer.rules.state import Logged, Phase, Slot, State


@dataclass(frozen=True)
class SeatView:
    ruleset: GridGame
    seat: int | None
    """None for someone who only watches."""
    phase: Phase
    grids: tuple[tuple[Card | None, ...], ...]
    discard: tuple[Card, ...]
    stock: int
    holding: Card | None
    closer: int | None
    log: tuple[Logged, ...]
    legal: tuple[Move, ...]


def view_of(
    state: State,
    seat: int | None,
    *,
    remembers: bool = True,
    peeking: Collection[int] = (),
) -> SeatView:
    """Filter the state for a seat.

    Unless it ``remembers``, a card that lies face down is unknown even if the seat once saw it;
    ``peeking`` names those of its own that it is looking at right now.
    """

    def known(owner: int, position: int, slot: Slot) -> Card | None:
        if state.phase is Phase.OVER:
            return slot.card
        seen = slot.seen_by_all or (slot.seen_by_owner and owner == seat)
        in_sight = state.ruleset.face_up or (owner == seat and position in peeking)
        return slot.card if seen and (remembers or in_sight) else None

    return SeatView(
        ruleset=state.ruleset,
        seat=seat,
        phase=state.phase,
        grids=tuple(
            tuple(known(owner, position, slot) for position, slot in enumerate(grid))
            for owner, grid in enumerate(state.grids)
        ),
        discard=state.discard,
        stock=len(state.stock),
        holding=state.holding if seat in state.to_move else None,
        closer=state.closer,
        log=state.log,
        legal=() if seat is None else legal_moves(state, seat),
    )


def laid_open(state: State) -> SeatView:
    """Every grid and the drawn card, for going over a hole that has ended."""
    grids = tuple(tuple(slot.card for slot in grid) for grid in state.grids)
    return replace(view_of(state, None), grids=grids, holding=state.holding)
