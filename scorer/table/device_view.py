"""What one device sees of a digital game. No template or JSON is given more than this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorer.models import Deal
from scorer.models.deals import Told, read_record
from scorer.models.digital_table import Due, Pause, Table
from scorer.rules.state import Phase, State
from scorer.rules.view import SeatView, laid_open, view_of


class Position(NamedTuple):
    """How far a page has followed the game, written as ``3.17``."""

    hole: int
    moves: int

    def __str__(self) -> str:
        return f"{self.hole}.{self.moves}"

    @classmethod
    def read(cls, text: str) -> "Position | None":
        found = re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,5})", text)
        return cls(int(found[1]), int(found[2])) if found else None


@dataclass(frozen=True)
class Moment:
    hole: int
    view: SeatView
    public: SeatView
    """What lies face up."""
    dealer: int
    to_move: tuple[int, ...]
    notices: Sequence[Told]
    near: int | None = None
    """The seat whose cards lie nearest the thumb."""
    pause: Pause | None = None
    past: bool = False
    """More has happened since, which the page is yet to show."""

    @property
    def position(self) -> Position:
        return Position(self.hole, len(self.view.log))


def present(table: Table, due: Due) -> Moment:
    near = due.seat if due.seat is not None else _last_to_play(table.state, due.seats)
    if due.pause is Pause.RESULT:
        deal = table.game.deals.get(number=table.deal.number - 1)
        state = read_record(deal, table.game.ruleset).state
        return replace(_moment(deal, state, view_of(state, near)), pause=due.pause)

    state = table.state
    # A phone that is passed round shows secrets only to the player who has just taken it.
    in_hand = due.is_alone or (due.seat is not None and due.pause is not Pause.HAND_OVER)
    view = view_of(
        state,
        near if in_hand else None,
        remembers=in_hand and table.game.memory_aid,
        peeking=_opened(state, near) if due.pause is Pause.PEEK else (),
    )
    may_move = due.seat is not None and not due.pause
    view = replace(view, seat=near, legal=view.legal if may_move else ())
    waiting_for = table.to_move or tuple(table.peeking)
    return replace(_moment(table.deal, state, view), pause=due.pause, to_move=waiting_for)


def next_after(table: Table, due: Due, shown: Position | None) -> Moment:
    """One move on from what the page shows, so that it can play the others' moves out."""
    if shown is None or table.deal.number - shown.hole not in (0, 1) or shown.hole < 1:
        return present(table, due)
    current = shown.hole == table.deal.number
    deal = table.deal if current else table.game.deals.get(number=shown.hole)
    states = read_record(deal, table.game.ruleset).states
    moves, made = max(shown.moves + 1, len(table.seats)), len(states) - 1
    if moves > made:
        return present(table, due)

    state = states[moves]
    near = _last_to_play(state, due.seats)
    if moves == made:
        # Someone who watches has no pause in which to see a result, and a player on a shared
        # phone should see their own move before the next player's cards take its place.
        result = not current and due.pause is not Pause.RESULT and not due.seats
        changes_hands = current and moves > len(table.seats) and due.seat not in (None, near)
        if not (result or changes_hands):
            return present(table, due)
    alone = due.is_alone
    view = view_of(state, near if alone else None, remembers=alone and table.game.memory_aid)
    # A card that was drawn back then is now one to remember.
    view = replace(view, seat=near, legal=(), holding=None)
    return replace(_moment(deal, state, view), past=True)


def known_to(table: Table, seat: int) -> SeatView:
    """All that the seat has ever seen of this hole. It is for the coach, not for a page."""
    return view_of(table.state, seat)


def replayed(deal: Deal, state: State) -> Moment:
    """A moment of a hole that is over, so nothing in it is secret any more."""
    return _moment(deal, state, laid_open(state))


def _moment(deal: Deal, state: State, view: SeatView) -> Moment:
    notices = [told for told in deal.told if told.moves <= len(state.log)]
    public = view_of(state, None, remembers=False)
    return Moment(deal.number, view, public, state.dealer, state.to_move, notices, view.seat)


def _last_to_play(state: State, own: Sequence[int]) -> int | None:
    if state.phase is Phase.DRAWN and state.to_move[0] in own:
        return state.to_move[0]
    played = (logged.seat for logged in reversed(state.log) if logged.seat in own)
    return next(played, own[0] if own else None)


def _opened(state: State, seat: int | None) -> tuple[int, ...]:
    return next(logged.move.positions for logged in state.log if logged.seat == seat)
