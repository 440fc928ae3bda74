from itertools import islice

import pytest

from scorer.rules import GOLF, HUSARENGOLF, RuleError, ruleset_for
from scorer.rules.errors import MoveError, OutOfTurn
from scorer.rules.moves import read_move
from scorer.rules.play import legal_moves
from scorer.rules.record import Record
from scorer.rules.state import Phase, deal, pack
from scorer.rules.view import view_of
from tests.support.playouts import play, shuffler


def after(ruleset, moves, players=2):
    """The state once everyone has opened, and these moves were made by whoever was due."""
    record = Record.begin(ruleset, players, players - 1, shuffler(1))
    for text in ["open 0 1"] * players + [move for move in moves.split(", ") if move]:
        record = record.after(record.state.to_move[0], read_move(text), shuffler(2))
    return record.state


def legal(state):
    return [str(move) for move in legal_moves(state, state.to_move[0])]


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    order = pack(GOLF, 3)
    state = deal(GOLF, 3, 0, order)
    assert [grid[0].card for grid in state.grids] == [order[2], order[0], order[1]]
    assert (state.discard, len(state.stock)) == ((order[18],), 33)


def test_golf_ends_at_once_when_a_grid_is_face_up():
    state = after(GOLF, "take 2, take 0, take 3, take 0, take 4, take 0, take 5")
    assert (state.phase, state.closer) == (Phase.OVER, 0)


def test_the_last_turn_rule_gives_everyone_else_one_more():
    moves = "take 2, take 0, take 3, take 0, take 4, take 0, take 5"
    ruleset = ruleset_for("golf", {"last_turn": "on"})
    assert after(ruleset, moves).to_move == (1,)
    assert after(ruleset, f"{moves}, draw, discard").phase is Phase.OVER


def test_a_face_down_card_is_replaced_unseen():
    before, state = after(GOLF, "draw"), after(GOLF, "draw, place 4")
    assert view_of(before, 0).grids[0][4] is None
    assert state.discard[-1] == before.grids[0][4].card
    assert view_of(state, 1).grids[0][4] == before.holding


def test_after_a_knock_the_others_have_one_turn_and_cannot_knock():
    state = after(HUSARENGOLF, "take 0, knock", players=3)
    assert "knock" not in legal(state)
    assert after(HUSARENGOLF, "take 0, knock, take 0", players=3).to_move == (0,)
    assert after(HUSARENGOLF, "take 0, knock, take 0, take 0", players=3).phase is Phase.OVER


def test_everyone_saw_a_card_that_was_taken_but_not_one_that_was_drawn():
    state = after(HUSARENGOLF, "take 2, draw, place 3")
    assert view_of(state, 1).grids[0][2] is not None
    assert view_of(state, 0).grids[1][3] is None
    assert view_of(state, 1).grids[1][3] is not None
    assert not any(view_of(state, 1, remembers=False).grids[1])


@pytest.mark.parametrize(("flip", "last"), [("may", "pass"), ("must", "flip 5")])
def test_the_flip_rule_follows_a_discard(flip, last):
    assert legal(after(ruleset_for("golf", {"flip": flip}), "draw, discard"))[-1] == last


def test_a_hole_that_nobody_ends_reshuffles_and_stops_after_fifty_turns_each():
    record = play(GOLF, [lambda view: view.legal[0]] * 2)
    assert (record.state.turns, record.state.closer) == (100, None)
    empty, refilled = next(
        pair
        for pair in zip(record.states, record.states[1:], strict=False)
        if len(pair[1].stock) > len(pair[0].stock)
    )
    assert (empty.stock, refilled.discard) == ((), empty.discard[-1:])
    assert len(record.orders) == 3


def test_a_move_out_of_turn_or_phase_says_why():
    record = Record((), (after(GOLF, ""),))
    with pytest.raises(OutOfTurn, match="not your turn"):
        record.after(1, read_move("draw"), list)
    with pytest.raises(MoveError, match=r"“knock” cannot be played now\. These can: draw"):
        record.after(0, read_move("knock"), list)


def test_a_record_with_a_false_shuffle_is_refused():
    order = [*islice(pack(GOLF, 2), 51), pack(GOLF, 2)[0]]
    with pytest.raises(RuleError, match="shuffle"):
        Record.replay(GOLF, 2, 1, [order], [])


@pytest.mark.parametrize("text", ["open 0 3", " OPEN 3, 0 "])
def test_a_move_is_read_in_any_case_and_order(text):
    assert str(read_move(text)) == "open 0 3"
