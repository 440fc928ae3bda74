import pytest

from scorer.rules import Hand, RuleError, Stay, ruleset_for, tally
from scorer.rules.scoring import Entry
from tests.support.hands import points

SKYJO = ruleset_for("skyjo")


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("7 1 -2 0 / 7 2 12 0 / 7 3 5 -1", 20),
        ("4 4 4 / 1 2 3 / 0 0 0", 18),
        ("-2 5 / -2 5 / -2 6", 16),
        ("12 12 12", 0),
        ("0", 0),
        ("112", 112),
        ("12+12+-2", 22),
    ],
)
def test_a_hand_of_any_size(hand, score):
    assert points("skyjo", "-20", hand, closer=0)[1] == score


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (("-9", "74"), (-9, 74)),
        (("14", "15"), (14, 15)),
        (("20", "15"), (40, 15)),
        (("15", "15", "30"), (30, 15, 30)),
        (("-1", "-4"), (-1, -4)),
    ],
)
def test_whoever_went_out_is_doubled_unless_strictly_lowest(hands, expected):
    assert points("skyjo", *hands, closer=0) == expected


def test_hands_need_their_closer_but_a_paper_cards_points_do_not():
    with pytest.raises(RuleError, match="who went out"):
        points("skyjo", "20", "15")
    paper = Entry((Hand(total=40), Hand(total=-3)), points_only=True)
    assert paper.score(SKYJO).points == (40, -3)


def test_cards_come_in_whole_columns():
    with pytest.raises(RuleError, match="cannot have 4 cards, only 3, 6, 9, 12"):
        points("skyjo", "1 2 3 4", closer=0)


@pytest.mark.parametrize(("total", "over"), [(99, False), (100, True)])
def test_it_ends_at_100(total, over):
    assert tally([(total, 0)], [Stay()] * 2, SKYJO.length, ruleset=SKYJO).finished is over


def test_the_box_has_150_cards():
    assert sum(SKYJO.deck.values()) == 150
