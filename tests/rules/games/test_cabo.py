import pytest

from scorer.rules import Hand, RuleError, Stay, ruleset_for, tally
from scorer.rules.scoring import Entry
from tests.support.hands import points

CABO = ruleset_for("cabo")


@pytest.mark.parametrize(
    ("rules", "hands", "caller", "expected"),
    [
        ("cabo", ("9", "14", "30"), 0, (0, 14, 30)),
        ("cabo", ("9", "4 5"), 0, (0, 9)),
        ("cabo", ("14", "1 2 3"), 0, (24, 6)),
        ("cabo", ("14", "1,2"), None, (14, 3)),
        ("cabo", ("12 13 12 13", "9", "0"), 1, (0, 50, 50)),
        ("cabo", ("12 12 13 13", "9"), 0, (0, 50)),
        ("cabo", ("12 12 13 13 0", "50", "9"), None, (50, 50, 9)),
        ("cabo closer_penalty=5 zero_for=lowest", ("14", "6", "6"), 0, (19, 0, 0)),
        ("cabo zero_for=lowest", ("14", "6"), None, (14, 0)),
    ],
)
def test_a_round(rules, hands, caller, expected):
    assert points(rules, *hands, closer=caller) == expected


@pytest.mark.parametrize(
    ("hand", "reason"), [("14 2", "14 is no card of this game"), ("1 " * 9, "cannot have 9 cards")]
)
def test_what_is_no_hand(hand, reason):
    with pytest.raises(RuleError, match=reason):
        points("cabo", hand)


def test_exactly_100_drops_to_50_once_for_each_player_and_more_ends_the_game():
    rounds = [(60, 50), (40, 0), (50, 50), (0, 0), (1, 0)]
    game = tally(rounds, [Stay()] * 2, CABO.length, ruleset=CABO)
    assert [row.totals for row in game.rows] == [
        (60, 50),
        (50, 50),
        (100, 50),
        (100, 50),
        (101, 50),
    ]
    assert [row.drops for row in game.rows] == [(0, 0), (50, 0), (0, 50), (0, 0), (0, 0)]
    assert (game.finished, game.holes_counted) == (True, 5)


def test_bare_points_hide_the_callers_hand_so_other_rules_cannot_score_them():
    paper = Entry((Hand(total=0), Hand(total=14)), closer=0, points_only=True)
    assert paper.converted(CABO, CABO) == paper
    with pytest.raises(RuleError, match="Only its points are known"):
        paper.converted(CABO, ruleset_for("cabo", {"closer_penalty": "5"}))


def test_the_box_has_52_cards():
    assert sum(CABO.deck.values()) == 52
