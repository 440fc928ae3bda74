import pytest

from scorer.rules import HandError, ruleset_for
from tests.support.hands import points


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("0 12 11 5 3 1 1 0", 33),
        ("6 1 2 3 / 6 4 5 7", 22),
        ("-5 1 2 3 / -5 4 5 6", 11),
        ("5 5 5 4 5 5 5 4", -15),
        ("3 3 3 3 3 3 3 3", -20),
        ("3 8 3 8 / 3 8 3 8", -20),
        ("0 0 1 2 / 0 0 3 4", 0),
        ("−5, −5, 3, 4 / - 5, -5, 3, 4", -30),
    ],
)
def test_a_hand(hand, score):
    assert points("playnine", hand) == (score,)


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("13 1 2 3 4 5 6 7", "13 is no card of this game"),
        ("1 2 3 4 5 6 K 7", "K is no card of this game"),
        ("1 2 3 4 5 6 7", "needs 8 cards"),
        ("12345678", "A hand scores from"),
    ],
)
def test_what_is_no_hand(hand, reason):
    with pytest.raises(HandError, match=reason):
        points("playnine", hand)


def test_the_box_has_108_cards():
    assert sum(ruleset_for("playnine").deck.values()) == 108
