"""A parser refuses with a RuleError, or else gives something that holds."""

from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from scorer.bots import LEVELS, choose
from scorer.rules import GOLF, RuleError, read_hand, score_hand
from scorer.rules.games import read_ruleset
from scorer.rules.moves import read_move
from scorer.rules.protocol import read_view, write_view
from scorer.rules.view import view_of
from tests.support.nonsense import examples, scrambled, with_one_change
from tests.support.playouts import play


@examples(600)
@given(scrambled("A 2 K 10 5 K") | scrambled("12") | scrambled("10+5"))
def test_a_hand(text):
    with suppress(RuleError):
        assert score_hand(read_hand(text, GOLF), GOLF) in GOLF.score_range


@examples(200)
@given(scrambled("open 0 3"), scrambled("golf jokers=-2 layout=8"))
def test_a_move_and_a_ruleset(move_text, rules_text):
    for read, text in (read_move, move_text), (read_ruleset, rules_text):
        try:
            value = read(text)
        except RuleError:
            continue
        assert read(str(value)) == value


def test_a_view():
    random = Random(0)
    states = play(GOLF, [lambda view: random.choice(view.legal)] * 2).states[:-1]
    views = st.sampled_from([write_view(view_of(state, state.to_move[0])) for state in states])

    @examples(400)
    @given(views.flatmap(with_one_change), st.sampled_from(LEVELS))
    def check(written, level):
        with suppress(RuleError):
            view = read_view(written)
            assert choose(level, view) in view.legal

    check()
