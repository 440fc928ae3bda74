"""What may be played, and the one function that plays it: for people, bots and replays alike."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from scorer.rules.cards import Card
from scorer.rules.errors import MoveError, OutOfTurn, gettext_noop
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Logged, Phase, Slot, State

TURN_LIMIT = 50
"""A hole that nobody ends is scored as it lies after this many turns each."""

Shuffle = Callable[[Sequence[Card]], Sequence[Card]]


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat not in state.to_move:
        return ()
    ruleset = state.ruleset
    positions = range(ruleset.layout)
    if state.phase is Phase.OPEN:
        return tuple(Move(Verb.OPEN, some) for some in combinations(positions, ruleset.opened))
    if state.phase is Phase.TURN:
        knock = [Move(Verb.KNOCK)] if ruleset.knocking and state.closer is None else []
        return (Move(Verb.DRAW), *_at_each(Verb.TAKE, positions), *knock)
    if state.phase is Phase.DRAWN:
        return (Move(Verb.DISCARD), *_at_each(Verb.PLACE, positions))
    face_down = [position for position in positions if not state.grids[seat][position].seen_by_all]
    return (*_at_each(Verb.FLIP, face_down), *([Move(Verb.PASS)] if ruleset.flip == "may" else []))


def apply(state: State, seat: int, move: Move, shuffle: Shuffle) -> State:
    """Return the state after a move. ``shuffle`` makes a new stock of the discards, if need be."""
    _check(state, seat, move)
    face_up = state.ruleset.face_up
    match move.verb:
        case Verb.OPEN:
            state = _look(state, seat, move.positions)
            log = (*state.log, Logged(seat, move))
            all_open = len(log) == len(state.grids)
            return replace(state, log=log, phase=Phase.TURN if all_open else Phase.OPEN)
        case Verb.DRAW:
            stock, discard = state.stock, state.discard
            if not stock:
                stock, discard = tuple(shuffle(discard[:-1])), discard[-1:]
            return replace(
                state,
                stock=stock[1:],
                discard=discard,
                holding=stock[0],
                phase=Phase.DRAWN,
                log=(*state.log, Logged(seat, move)),
            )
        case Verb.TAKE:
            slot = Slot(state.discard[-1], seen_by_owner=True, seen_by_all=True)
            return _swap(replace(state, discard=state.discard[:-1]), seat, move, slot)
        case Verb.PLACE:
            slot = Slot(_held(state), seen_by_owner=True, seen_by_all=face_up)
            return _swap(state, seat, move, slot)
        case Verb.DISCARD:
            logged = Logged(seat, move, discarded=_held(state))
            state = replace(state, discard=(*state.discard, _held(state)), holding=None)
            if state.ruleset.flip == "never":
                return _end_turn(state, logged)
            return replace(state, phase=Phase.FLIP, log=(*state.log, logged))
        case Verb.FLIP:
            logged = Logged(seat, move, shown=state.grids[seat][move.positions[0]].card)
            return _end_turn(_look(state, seat, move.positions), logged)
        case Verb.KNOCK:
            return _end_turn(replace(state, closer=seat), Logged(seat, move))
        case Verb.PASS:
            return _end_turn(state, Logged(seat, move))


def _at_each(verb: Verb, positions: Iterable[int]) -> list[Move]:
    return [Move(verb, (position,)) for position in positions]


def _check(state: State, seat: int, move: Move) -> None:
    legal = legal_moves(state, seat)
    if move in legal:
        return
    if state.phase is Phase.OVER:
        raise OutOfTurn(gettext_noop("The cards have been turned."))
    if not legal:
        raise OutOfTurn(gettext_noop("It is not your turn."))
    raise MoveError(
        gettext_noop("“%(move)s” cannot be played now. These can: %(legal)s."),
        move=move,
        legal=", ".join(map(str, legal[:10])) + (", …" if legal[10:] else ""),
    )


def _held(state: State) -> Card:
    assert state.holding is not None
    return state.holding


def _put(state: State, seat: int, slots: dict[int, Slot]) -> tuple[tuple[Slot, ...], ...]:
    grid = tuple(slots.get(position, slot) for position, slot in enumerate(state.grids[seat]))
    return (*state.grids[:seat], grid, *state.grids[seat + 1 :])


def _look(state: State, seat: int, positions: Iterable[int]) -> State:
    grid, face_up = state.grids[seat], state.ruleset.face_up
    seen = {position: Slot(grid[position].card, True, face_up) for position in positions}
    return replace(state, grids=_put(state, seat, seen))


def _swap(state: State, seat: int, move: Move, slot: Slot) -> State:
    [position] = move.positions
    old = state.grids[seat][position].card
    grids = _put(state, seat, {position: slot})
    state = replace(state, grids=grids, discard=(*state.discard, old), holding=None)
    return _end_turn(state, Logged(seat, move, old, slot.card if slot.seen_by_all else None))


def _end_turn(state: State, logged: Logged) -> State:
    ruleset, players, closer, turns = state.ruleset, len(state.grids), state.closer, state.turns + 1
    all_up = ruleset.face_up and all(slot.seen_by_all for slot in state.grids[logged.seat])
    if closer is None and all_up:
        closer = logged.seat
    if closer is None:
        over = turns >= TURN_LIMIT * players
    else:
        over = not ruleset.has_last_turns or (logged.seat + 1) % players == closer
    phase = Phase.OVER if over else Phase.TURN
    return replace(state, phase=phase, turns=turns, closer=closer, log=(*state.log, logged))
