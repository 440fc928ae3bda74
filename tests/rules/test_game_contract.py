"""What the rest of the app relies on in every game of the list."""

import json
import pickle
from dataclasses import fields
from random import Random

import pytest
from django.template.loader import get_template

from scorer.rules import Hand, RuleError, read_hand, ruleset_for, score_hand
from scorer.rules.games import GAMES, HOUSE_RULES, PRESETS, read_ruleset
from scorer.rules.hole_changes import record
from scorer.rules.pencil import price_list
from scorer.rules.scorecard import Scorecard
from scorer.rules.scoring import Entry, columns_of, deck_warning
from tests.support.hands import random_hand, random_rules

RULESETS = [
    *GAMES.values(),
    *PRESETS.values(),
    *dict.fromkeys(
        random_rules(standard, Random(seed)) for standard in GAMES.values() for seed in range(6)
    ),
]
listed = pytest.mark.parametrize("ruleset", RULESETS, ids=str)
with_cards = pytest.mark.parametrize("ruleset", [r for r in RULESETS if r.layout], ids=str)


@listed
def test_its_rules_come_back_from_their_text(ruleset):
    assert read_ruleset(str(ruleset)) == ruleset_for(ruleset.game, ruleset.all_rules) == ruleset
    assert pickle.loads(pickle.dumps(ruleset)) == ruleset


@listed
def test_what_is_stored_holds_all_that_can_differ(ruleset):
    standard = GAMES[ruleset.game]
    differs = {f.name for f in fields(ruleset) if getattr(ruleset, f.name) != f.default}
    assert differs == {HOUSE_RULES[name].attribute for name in ruleset.house_rules}
    assert set(ruleset.all_rules) == {rule.name for rule in standard.takes}


@pytest.mark.parametrize("standard", GAMES.values(), ids=str)
def test_it_has_its_words_and_its_rules_page(standard):
    assert standard.title
    assert standard.blurb
    assert get_template(f"rules/{standard.game}.html")
    for rule in standard.takes:
        assert rule is HOUSE_RULES[rule.name], "a form has one field for each name"
        assert bool(rule.numbers) == ("%(value)s" in rule.summary), rule.name
        for text in [*rule.words, *map(str, rule.numbers[:1])]:
            assert rule.write(rule.read(text)) == text


@with_cards
def test_a_hand_is_read_back_and_scores_within_the_range(ruleset):
    random = Random(str(ruleset))
    for hand in [Hand(ruleset.example), *(random_hand(ruleset, random) for _ in range(60))]:
        assert read_hand(str(hand), ruleset) == hand
        score = score_hand(hand, ruleset)
        assert read_hand(str(score), ruleset) == Hand(total=score)
        columns = columns_of(hand.cards, ruleset)
        assert sorted(at for c in columns for at in c.positions) == list(range(len(hand.cards)))
    for outside in ruleset.score_range[0] - 1, ruleset.score_range[-1] + 1:
        with pytest.raises(RuleError, match="A hand scores from"):
            read_hand(str(outside), ruleset)


@listed
def test_a_game_of_random_hands_ends_unless_it_is_left_to_the_table(ruleset):
    random = Random(str(ruleset))
    card = Scorecard.blank(ruleset, ruleset.length, ["Ana", "Ben", "Mei"])
    while not card.tally.finished and card.next_hole < 30:
        hands = random_hand(ruleset, random), random_hand(ruleset, random), None
        card = record(card, card.next_hole, Entry(hands, closer=random.randrange(2)))
        *points, absent = card.holes[-1].score.points
        assert absent is None
        assert all(each in ruleset.points_range for each in points)
    assert card.tally.finished != ruleset.length.is_open


@with_cards
def test_it_knows_its_deck_and_tells_the_phone_its_prices(ruleset):
    card = ruleset.example[0]
    enough = [Hand((card,) * ruleset.copies(card, 2))]
    assert deck_warning(enough, ruleset, 2) is None
    assert deck_warning([*enough, Hand((card,))], ruleset, 2)
    assert json.loads(json.dumps(price_list(ruleset)))["values"] == ruleset.values
