"""Random play holds every game, house rule and table size to the same invariants."""

import json
from dataclasses import replace
from random import Random

import pytest

from scorer.rules import GOLF, HUSARENGOLF, score_hole
from scorer.rules.play import apply, legal_moves
from scorer.rules.protocol import read_view, write_view
from scorer.rules.record import Record
from scorer.rules.state import Phase, pack
from scorer.rules.view import view_of
from tests.support.playouts import play, random_table

TABLES = [(ruleset, players) for ruleset in (GOLF, HUSARENGOLF) for players in range(2, 9)]
TABLES += [random_table(seed) for seed in range(60)]


def with_secrets_changed(state, seat):
    """The same state, but with a different card in every place that the seat has not seen."""
    stranger = pack(state.ruleset, 2)

    def other(card):
        return stranger[(stranger.index(card) + 4) % len(stranger)]

    grids = tuple(
        tuple(
            slot
            if slot.seen_by_all or (slot.seen_by_owner and owner == seat)
            else slot._replace(card=other(slot.card))
            for slot in grid
        )
        for owner, grid in enumerate(state.grids)
    )
    holding = state.holding and (state.holding if seat in state.to_move else other(state.holding))
    return replace(state, grids=grids, holding=holding, stock=tuple(map(other, state.stock)))


@pytest.mark.parametrize(("ruleset", "players"), TABLES, ids=str)
def test_a_random_hole(ruleset, players):
    random = Random(f"{ruleset} {players}")
    record = play(ruleset, [lambda view: random.choice(view.legal)] * players, random.random())
    everything = sorted(pack(ruleset, players))
    for state in record.states:
        in_grids = [slot.card for grid in state.grids for slot in grid]
        held = [state.holding] if state.holding else []
        assert sorted([*in_grids, *state.stock, *state.discard, *held]) == everything

    for state in random.sample(record.states[:-1], min(10, len(record.states) - 1)):
        for seat in state.to_move:
            for move in legal_moves(state, seat):
                assert apply(state, seat, move, list).log[-1].move == move
        for seat in [None, *range(players)]:
            view = view_of(state, seat)
            assert view == view_of(with_secrets_changed(state, seat), seat)
            written = json.loads(json.dumps(write_view(view)))
            assert write_view(read_view(written)) == written

    end = record.state
    assert end.phase is Phase.OVER
    scores = score_hole(end.hands, ruleset, end.closer, may_run_out=True).scores
    assert all(score in ruleset.score_range for score in scores)
    moves = [(logged.seat, logged.move) for logged in end.log]
    assert Record.replay(ruleset, players, end.dealer, record.orders, moves) == record
