from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

from scorer.bots import choose
from scorer.bots.coach import Grade, rank_moves, review
from scorer.rules import GOLF, HUSARENGOLF, Hand, Rank, RuleError, score_hand
from scorer.rules.games import PRESETS
from scorer.rules.notation import read_showing
from tests.support.playouts import entered, play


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
    advice = rank_moves(entered(ruleset, own, other, top, closer=closer))
    assert {str(each.move): each.own for each in advice} == pytest.approx(expected)
    assert str(advice[0].move) == min(expected, key=expected.get)


def test_a_position_that_cannot_be_is_refused():
    with pytest.raises(RuleError, match="5 × K"):
        entered(GOLF, "K K K", "K", "K")
    with pytest.raises(RuleError, match="no move left"):
        entered(GOLF, "K", "2 3 4 5 6 7", "K")


def test_a_review_finds_no_fault_with_the_coachs_own_moves_and_adds_up():
    def careless(view):
        return view.legal[-1]

    expert, other = review(play(GOLF, [partial(choose, "expert"), careless], seed=3))
    assert (expert.mistakes, other.loss > 10) == ([], True)
    assert other.mistakes[0].loss == max(decision.loss for decision in other.decisions)
    assert expert.play == pytest.approx(other.loss)
    assert expert.play + expert.luck == pytest.approx(expert.lead) == -other.lead


@pytest.mark.parametrize("ruleset", [GOLF, HUSARENGOLF], ids=str)
def test_a_move_is_as_good_as_any_only_if_no_other_was_clearly_worse(ruleset):
    players, seen = [partial(choose, "expert"), partial(choose, "easy")], set()
    for seed in range(12):
        for decision in (d for r in review(play(ruleset, players, seed)) for d in r.decisions):
            losses = {each.move: each.loss for each in rank_moves(decision.view)}
            own = losses.pop(decision.played)
            # Half a point of Golf is a little less in Husarengolf.
            assert {
                Grade.BEST: own == 0 and min(losses.values()) > 0.4,
                Grade.AMONG_BEST: max(own, min(losses.values())) <= 0.5
                and max(losses.values()) > 0.4,
                Grade.NO_MATTER: max(own, *losses.values()) <= 0.5,
                Grade.MISTAKE: decision.loss == own > 0.4 and losses.get(decision.best) == 0,
            }[decision.grade]
            seen.add(decision.grade)
    assert seen >= {Grade.BEST, Grade.AMONG_BEST, Grade.MISTAKE}


def test_a_review_pauses_before_each_decision():
    pauses = []
    reviews = review(play(GOLF, [partial(choose, "medium")] * 2), pause=lambda: pauses.append(1))
    assert len(pauses) == sum(len(each.decisions) for each in reviews) > 0
