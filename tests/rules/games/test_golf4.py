import pytest

from scorer.rules import ruleset_for
from scorer.rules.games import PRESETS, SCREEN_GAMES
from tests.support.hands import points


@pytest.mark.parametrize(
    ("rules", "hands", "expected"),
    [
        ("golf4", ("5 3 5 K", "5 5 6 4", "2 A J Q"), (13, 20, 23)),
        ("golf4 pairs=column", ("5 3 5 K", "5 5 6 4"), (3, 20)),
        ("golf4 pairs=any", ("5 5 3 4", "9 9 9 2", "7 8 8 7", "Q Q Q Q"), (7, 11, 0, 0)),
        ("golf4 pairs=any jokers=-2", ("* 3 4 *", "* J Q K"), (7, 18)),
    ],
)
def test_each_hand_pays_its_own_score(rules, hands, expected):
    assert points(rules, *hands) == expected


def test_a_failed_knock_costs_nothing_more_unless_the_table_says_so():
    assert points("golf4", "10", "8", closer=0) == (10, 8)
    assert points("golf4 closer_doubles=on closer_penalty=5", "10", "8", closer=0) == (25, 8)


def test_it_is_played_face_down_unlike_golf_with_four_cards():
    assert not SCREEN_GAMES["golf4"].face_up
    assert PRESETS["quick"].face_up
    assert PRESETS["quick"].scoring != ruleset_for("golf4").scoring
