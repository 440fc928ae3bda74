from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

from scorer.bots import choose
from scorer.bots.coach import Why, hint, rank_moves, review
from scorer.bots.entered_position import position
from scorer.rules import GOLF, HUSARENGOLF, Hand, Rank, RuleError, score_hand
from scorer.rules.notation import read_showing
from scorer.rules.presets import PRESETS
from tests.support.playouts import play


def view(ruleset, own, other, top, drawn=None, **options):
    grids = [read_showing(text, ruleset, ruleset.layout) for text in (own, other)]
    return position(ruleset, grids, Rank(top), drawn and Rank(drawn), **options)


def exactly(grid, left, ruleset):
    """The mean score over every way to fill the grid from the cards that are left."""
    if None not in grid:
        return score_hand(Hand(tuple(grid)), ruleset)
    at = grid.index(None)
    return sum(
        Fraction(count, left.total())
        * exactly([*grid[:at], rank, *grid[at + 1 :]], left - Counter([rank]), ruleset)
        for rank, count in left.items()
    )


@pytest.mark.parametrize(
    ("ruleset", "own", "other", "top", "closer"),
    [
        (HUSARENGOLF, "A 9 4 K", "2 3 A 5", "6", 1),
        (HUSARENGOLF, "3 ? 7 ?", "2 3 A 5", "4", 1),
        (PRESETS["last_turn"], "9 K ? 4 K ?", "2 3 A 5 3 A", "9", None),
        (PRESETS["last_turn"], "Q ? 2 7 8 6", "2 3 A 5 3 A", "J", None),
    ],
)
def test_a_last_turn_is_worked_out_exactly(ruleset, own, other, top, closer):
    grid = list(read_showing(own, ruleset, ruleset.layout))
    left = Counter(dict.fromkeys(ruleset.values, 4)) - Counter(f"{own} {other} {top}".split())

    def swaps(card, left):
        return [
            exactly([*grid[:at], card, *grid[at + 1 :]], left, ruleset) for at in range(len(grid))
        ]

    expected = {f"take {at}": score for at, score in enumerate(swaps(Rank(top), left))}
    expected["draw"] = sum(
        Fraction(count, left.total()) * min(exactly(grid, rest, ruleset), *swaps(card, rest))
        for card, count in left.items()
        if (rest := left - Counter([card]))
    )
    advice = rank_moves(view(ruleset, own, other, top, closer=closer))
    assert {str(each.move): each.own for each in advice} == pytest.approx(expected)
    assert str(advice[0].move) == min(expected, key=expected.get)


def test_a_hint_says_why():
    found = hint(view(GOLF, "9 K ? ? ? ?", "5 8", "Q", "9"))
    assert (str(found.move), found.why, str(found.instead_of)) == ("place 3", Why.PAIR, "discard")
    assert 4 < found.gain < 15


def test_a_position_that_cannot_be_is_refused():
    with pytest.raises(RuleError, match="5 × K"):
        view(GOLF, "K K K", "K", "K")
    with pytest.raises(RuleError, match="no move left"):
        view(GOLF, "K", "2 3 4 5 6 7", "K")


def test_a_review_finds_no_fault_with_the_coachs_own_moves_and_adds_up():
    def careless(view):
        return view.legal[-1]

    expert, other = review(play(GOLF, [partial(choose, "expert"), careless], seed=3))
    assert (expert.mistakes, other.loss > 10) == ([], True)
    assert other.mistakes[0].loss == max(decision.loss for decision in other.decisions)
    assert expert.play == pytest.approx(other.loss)
    assert expert.play + expert.luck == pytest.approx(expert.lead) == -other.lead
