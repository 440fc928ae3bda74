import pytest

from scorer.rules import (
    GOLF,
    HUSARENGOLF,
    Hand,
    HandError,
    Rank,
    RuleError,
    deck_warning,
    read_hand,
    ruleset_for,
    score_hand,
    score_hole,
)
from scorer.rules.scoring import Entry, HoleScore, columns_of


def score_penalties(points, ruleset):
    hands = (None if each is None else Hand(total=each) for each in points)
    return Entry(tuple(hands), points_only=True).score(ruleset)


def hands(ruleset, *texts):
    return [text and read_hand(text, ruleset) for text in texts]


@pytest.mark.parametrize(
    ("ruleset", "text", "score"),
    [
        pytest.param(GOLF, "A 2 K / 9 J Q", 28, id="card values"),
        pytest.param(GOLF, "8 3 Q / 8 4 Q", 7, id="pairs cancel"),
        pytest.param(GOLF, "2 K K / 2 A K", 1, id="a pair of twos cancels too"),
        pytest.param(GOLF, "J 10 Q / Q J 10", 60, id="equal values are no pair"),
        pytest.param(GOLF, "6 6 6 / 4 4 4", 30, id="a row is no pair"),
        pytest.param(GOLF, "2 K 2 / K 2 K", -6, id="the best hand"),
        pytest.param(HUSARENGOLF, "A 2 / K Q", 23, id="twos and kings count"),
        pytest.param(HUSARENGOLF, "7 J / 7 J", 34, id="no pairs"),
    ],
)
def test_a_hand_scores(ruleset, text, score):
    assert score_hand(read_hand(text, ruleset), ruleset) == score


def test_columns_show_how_a_score_comes_about():
    columns = columns_of(read_hand("8 2 Q / 8 K J", GOLF).cards, GOLF)
    assert [(column.positions, column.matched, column.score) for column in columns] == [
        ((0, 3), True, 0),
        ((1, 4), False, -2),
        ((2, 5), False, 20),
    ]


def test_the_range_of_scores():
    assert GOLF.score_range == range(-6, 61)
    assert HUSARENGOLF.score_range == range(4, 41)


@pytest.mark.parametrize("cards", [(), (Rank.ACE,) * 7, (Rank.JOKER,) * 6])
def test_cards_that_are_no_grid_are_not_scored(cards):
    with pytest.raises(HandError):
        score_hand(Hand(cards), GOLF)


def test_golf_points_are_the_scores():
    hole = score_hole(hands(GOLF, "0", None, "-3", "A A A K K K"), GOLF)
    assert hole.scores == hole.points == (0, None, -3, 3)


@pytest.mark.parametrize(
    ("texts", "points"),
    [
        (("9", "14", "30"), (0, 5, 21)),
        (("11", "A 2 3 5", "12"), (0, 0, 1)),
        (("40", None, "4"), (36, None, 0)),
    ],
)
def test_a_penalty_is_the_distance_from_the_lowest_hand(texts, points):
    assert score_hole(hands(HUSARENGOLF, *texts), HUSARENGOLF).points == points


def test_a_failed_knock_costs_only_the_difference():
    assert score_hole(hands(HUSARENGOLF, "12", "9"), HUSARENGOLF, closer=0).points == (3, 0)


def test_a_knock_holds_unless_another_hand_is_strictly_lower():
    assert [HoleScore((8, 8, 9, None), (8, 8, 9, None)).holds(seat, GOLF) for seat in range(3)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("closer", [-1, 1, 3])
def test_the_closer_needs_a_hand(closer):
    with pytest.raises(RuleError, match="a seat with a hand"):
        score_hole(hands(GOLF, "5", None, "6"), GOLF, closer)


def test_someone_has_to_play():
    with pytest.raises(RuleError, match="Not everyone"):
        score_hole([None, None], GOLF)


def test_penalty_points_alone_leave_the_scores_unknown():
    hole = score_penalties([4, 0, None], HUSARENGOLF)
    assert (hole.scores, hole.points) == ((None, None, None), (4, 0, None))


@pytest.mark.parametrize(
    ("ruleset", "cause"), [(HUSARENGOLF, "nobody has 0"), (GOLF, "no penalty points")]
)
def test_penalty_points_that_cannot_be(ruleset, cause):
    with pytest.raises(RuleError, match=cause):
        score_penalties([4, 1], ruleset)


def test_four_kings_need_no_warning():
    assert deck_warning(hands(GOLF, "KKK345", "K67345", "12", None), GOLF, players=4) is None


def test_a_fifth_king_needs_a_second_deck():
    five_kings = hands(GOLF, "KKK345", "KK7345")
    assert "5 × K, but this table has only 4" in str(deck_warning(five_kings, GOLF, players=4))
    assert deck_warning(five_kings, GOLF, players=5) is None


def test_two_decks_have_eight_kings():
    assert "only 8" in str(deck_warning(hands(GOLF, "KKKKK5", "KKKK45"), GOLF, players=5))


def test_husarengolf_has_one_deck_for_any_table():
    assert "only 4" in str(deck_warning(hands(HUSARENGOLF, "AAAA", "A234"), HUSARENGOLF, 8))


def test_a_game_is_found_by_name():
    assert ruleset_for(" Husarengolf ") == HUSARENGOLF
    with pytest.raises(RuleError, match="Choose one of: golf, husarengolf"):
        ruleset_for("skat")
