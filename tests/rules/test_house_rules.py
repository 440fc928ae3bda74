import pytest

from scorer.rules import GOLF, Hand, RuleError, read_hand, ruleset_for, score_hand, score_hole
from scorer.rules.games import read_ruleset
from scorer.rules.scoring import Entry


@pytest.mark.parametrize(
    ("rules", "hand", "score"),
    [
        ("golf jokers=-2", "* * 4 * 3 4", 1),
        ("golf king=13 jack=11 queen=12 ten=0 two=2", "K J Q 10 2 A", 39),
        ("golf negative_pairs=keep", "2 5 3 2 5 4", 3),
        ("golf negative_pairs=keep jokers=-5", "* 5 K * 5 K", -10),
        ("golf four_of_a_kind=-10", "7 3 7 7 4 7", -3),
        ("golf four_of_a_kind=-10", "7 7 7 7 7 7", -10),
        ("golf four_of_a_kind=-10 layout=8", "7 8 7 8 7 8 7 8", -20),
        ("golf layout=4", "9 3 9 4", 7),
        ("golf layout=9", "9 5 A / 9 5 A / 9 4 A", 14),
        ("golf layout=10", "A 3 4 5 6 A 3 4 5 7", 13),
        ("golf layout=9 matched_rows=on", "7 7 7 / 3 4 5 / 6 9 6", 33),
        ("golf layout=9 matched_rows=on", "7 7 7 / 7 4 5 / 7 9 6", 24),
        ("golf layout=9 matched_rows=on negative_pairs=keep", "2 2 2 / 2 K K / 2 K A", -9),
        ("golf layout=9 matched_rows=on four_of_a_kind=-10", "7 7 7 / 7 K K / 7 K A", 1),
        ("golf layout=9 matched_rows=on four_of_a_kind=-10", "7 7 7 / 7 7 7 / K K A", -9),
        ("husarengolf king=0 jokers=-2", "K K * *", -4),
    ],
)
def test_a_hand_under_house_rules(rules, hand, score):
    ruleset = read_ruleset(rules)
    assert score_hand(read_hand(hand, ruleset), ruleset) == score


@pytest.mark.parametrize(
    ("game", "closer", "points"),
    [("golf", 1, (9, 24, 9)), ("golf", 2, (9, 14, 9)), ("husarengolf", 1, (0, 15, 0))],
)
def test_the_closer_pays_only_if_another_hand_is_strictly_lower(game, closer, points):
    ruleset = ruleset_for(game, {"closer_penalty": "10"})
    hands = [read_hand(text, ruleset) for text in ("9", "14", "9")]
    assert score_hole(hands, ruleset, closer).points == points
    with pytest.raises(RuleError, match="need to know who"):
        score_hole(hands, ruleset)


@pytest.mark.parametrize(
    ("rules", "hands", "points"),
    [
        ("golf closer_doubles=on", ("10", "8"), (20, 8)),
        ("golf closer_doubles=on", ("8", "8"), (8, 8)),
        ("golf closer_doubles=on closer_penalty=5", ("10", "8"), (25, 8)),
        ("golf closer_doubles=on closer_penalty=5", ("-2", "-4"), (3, -4)),
        ("husarengolf closer_doubles=on", ("14", "9"), (10, 0)),
    ],
)
def test_the_closers_points_are_doubled_first_if_they_are_above_0(rules, hands, points):
    ruleset = read_ruleset(rules)
    hands = [read_hand(text, ruleset) for text in hands]
    assert score_hole(hands, ruleset, 0).points == points
    with pytest.raises(RuleError, match="need to know who"):
        score_hole(hands, ruleset)


def test_bare_points_lose_their_doubling_with_the_rule():
    old, new = read_ruleset("husarengolf closer_doubles=on"), read_ruleset("husarengolf")
    paper = Entry((Hand(total=10), Hand(total=0)), closer=0, points_only=True)
    assert paper.converted(old, new).score(new).points == (5, 0)


@pytest.mark.parametrize(
    ("rules", "low", "high"),
    [
        ("golf layout=9", -12, 90),
        ("golf negative_pairs=keep", -12, 60),
        ("husarengolf king=0", 0, 40),
    ],
)
def test_the_possible_totals_follow_from_the_rules(rules, low, high):
    assert read_ruleset(rules).score_range == range(low, high + 1)


@pytest.mark.parametrize(
    ("rules", "players", "decks"),
    [("golf", 4, 1), ("golf", 5, 2), ("husarengolf", 8, 1), ("golf layout=9", 4, 2)],
)
def test_decks_leave_an_ample_stock(rules, players, decks):
    assert read_ruleset(rules).decks_for(players) == decks


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("golf aces=11", "no house rule called “aces”"),
        ("golf layout=5", "Choose one of: 4, 6, 8, 9"),
        ("golf matched_rows=on", "only in a hand of nine cards"),
        ("golf king='0", "quotation mark that is never closed"),
        ("golf jokers=many", "It is off, or a whole number"),
        ("husarengolf flip=may", "a rule of another game"),
    ],
)
def test_a_bad_rule_is_refused_with_the_reason(rules, reason):
    with pytest.raises(RuleError, match=reason):
        read_ruleset(rules)


def test_rules_that_change_only_the_play_score_alike():
    assert read_ruleset("golf last_turn=on flip=must decks=2").scoring == GOLF


def test_another_games_rule_may_be_sent_where_it_changes_nothing():
    sent = {"layout": "4", "last_turn": "off", "negative_pairs": "cancel", "four_of_a_kind": "0"}
    assert ruleset_for("husarengolf", sent) == ruleset_for("husarengolf")


def test_a_superscript_is_no_value():
    with pytest.raises(RuleError, match="cannot be “²”"):
        ruleset_for("golf", {"king": "²"})
