import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.rules import GOLF, HUSARENGOLF, Hand, HandError, read_hand, score_hand
from scorer.rules.notation import MAX_HAND_LENGTH, read_points

seeded = settings(derandomize=True, database=None, deadline=None)
rulesets = st.sampled_from([GOLF, HUSARENGOLF])


@st.composite
def grids(draw):
    ruleset = draw(rulesets)
    return ruleset, draw(st.tuples(*[st.sampled_from(list(ruleset.values))] * ruleset.layout))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("0", 0),
        ("10", 10),
        ("07", 7),
        (" +31 ", 31),
        ("-6", -6),
        ("−3", -3),
        ("\N{EN DASH}3", -3),
        ("- 3", -3),
        ("２３", 23),
        ("\u200e60\n", 60),
    ],
)
def test_a_short_number_is_a_total(text, total):
    assert read_hand(text, GOLF) == Hand(total=total)


@pytest.mark.parametrize(
    "text",
    [
        "Q 10 A J 3 K",
        "q10aj3k",
        "Q,10,A / J,3,K",
        "qta/j3k",
        "D T A B 3 K",
        " Q\t10\u00a0A\nJ; 3, K, ",
        "Qd 10♥ A♠\ufe0f Jc 3S kh",
        "Dd Td Ad/Bd 3d Kd",
    ],
)
def test_every_spelling_of_a_grid_reads_alike(text):
    assert str(read_hand(text, GOLF)) == "Q 10 A J 3 K"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("KD 3 4 5", "K 3 4 5"),
        ("KD / 34", "K Q 3 4"),
        ("kd34", "K Q 3 4"),
        ("2345", "2 3 4 5"),
        ("23,45", "2 3 4 5"),
        ("10101010", "10 10 10 10"),
    ],
)
def test_what_could_be_read_two_ways(text, cards):
    assert str(read_hand(text, HUSARENGOLF)) == cards


@pytest.mark.parametrize(
    ("ruleset", "text", "cause"),
    [
        (GOLF, "", "missing"),
        (GOLF, " \u200b ", "missing"),
        (GOLF, "K Q J 10 9", "needs 6 cards, and this one has 5"),
        (HUSARENGOLF, "K Q J 10 9", "needs 4 cards, and this one has 5"),
        (GOLF, "K Q Z 10 9 8", "Z is not a card"),
        (GOLF, "K Q 1 10 9 8", "1 is not a card"),
        (GOLF, "K Q % 10 9 8", "% is not a card"),
        (GOLF, "K Q \x00 10 9 8", r"'\\x00' is not a card"),
        (GOLF, "* Q J 10 9 8", "no jokers"),
        (GOLF, "61", "from -6 to 60"),
        (GOLF, "-7", "from -6 to 60"),
        (GOLF, "423", "from -6 to 60"),
        (GOLF, "3.5", "not a whole number"),
        (GOLF, "-3,5", "not a whole number"),
        (GOLF, "12.3456", "not a whole number"),
        (HUSARENGOLF, "41", r"from 4 to 40\.$"),
        (HUSARENGOLF, "3", "from 4 to 40. Enter hands, not penalty points"),
        (GOLF, "K" * (MAX_HAND_LENGTH + 1), "at most 100 characters"),
    ],
)
def test_a_refusal_names_its_cause(ruleset, text, cause):
    with pytest.raises(HandError, match=cause):
        read_hand(text, ruleset)


@pytest.mark.parametrize("points", [0, 3, 36])
def test_penalty_points(points):
    assert read_points(f" {points}", HUSARENGOLF) == points


@pytest.mark.parametrize("text", ["37", "-1", "A 2 3 4"])
def test_impossible_penalty_points(text):
    with pytest.raises(HandError, match="from 0 to 36"):
        read_points(text, HUSARENGOLF)


@pytest.mark.parametrize("ruleset", [GOLF, HUSARENGOLF])
def test_every_possible_total_reads_back(ruleset):
    for total in ruleset.score_range:
        assert read_hand(str(Hand(total=total)), ruleset).total == total


@seeded
@given(grids(), st.sampled_from(["", " ", ",", ", "]), st.sampled_from(["", "/", " / ", ","]))
def test_separators_never_change_a_grid(grid, between_cards, between_rows):
    ruleset, cards = grid
    rows = cards[: ruleset.width], cards[ruleset.width :]
    text = (between_rows or between_cards).join(between_cards.join(row) for row in rows)
    assert read_hand(text.lower(), ruleset).cards == cards


@seeded
@given(grids(), st.sampled_from("cdhs♣♦♥♠"))
def test_suits_never_change_a_grid(grid, suit):
    ruleset, cards = grid
    assert read_hand(" ".join(card + suit for card in cards), ruleset).cards == cards


@seeded
@given(rulesets, st.text() | st.text("0123456789AKDT*+-., /", max_size=8))
def test_any_text_is_a_possible_hand_or_is_refused(ruleset, text):
    try:
        hand = read_hand(text, ruleset)
    except HandError:
        return
    assert score_hand(hand, ruleset) in ruleset.score_range
    assert read_hand(str(hand), ruleset) == hand


@pytest.mark.parametrize(
    ("text", "total"), [("10+5+3", 18), ("10 + 5 − 2", 13), ("-2+1", -1), ("7+-2", 5), ("１２", 12)]
)
def test_a_total_may_be_a_sum(text, total):
    assert read_hand(text, GOLF).total == total


@pytest.mark.parametrize("text", ["²", "1²", "2₁", "②", "A ² K 10 5 K", "12-15", "10+", "40+40"])
def test_what_only_looks_like_a_total_is_refused(text):
    with pytest.raises(HandError):
        read_hand(text, GOLF)
