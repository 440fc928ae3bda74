"""What the rest of the app relies on in every game of the list."""

import json
import pickle
from dataclasses import dataclass, fields
from random import Random

import pytest
from django.template.loader import get_template

from scorer.rules import Hand, Length, RuleError, Ruleset, read_hand, ruleset_for, score_hand
from scorer.rules.games import GAMES, PRESETS, read_ruleset
from scorer.rules.hole_changes import record
from scorer.rules.scorecard import Scorecard
from scorer.rules.scoring import Entry, columns_of, deck_warning


@dataclass(frozen=True, kw_only=True)
class Unlike(Ruleset):
    """As unlike Golf as the seam allows: number cards, hands that shrink, a closer who is
    doubled, and a total that drops."""

    game, title, blurb = "unlike", "Unlike", "Only a test"
    length = Length(None, 101)
    values = {str(number): number for number in range(-2, 13)}
    example = ("12", "-2", "12", "0")
    hand_sizes = (2, 4, 6)
    needs_closer = True
    layout: int = 6

    def copies(self, card, players):
        return 10

    def read_cards(self, text):
        return tuple(text.split())

    def points(self, scores, hands, closer):
        return {**scores, closer: 2 * scores[closer]}

    @property
    def points_range(self):
        return range(2 * self.score_range[0], 2 * self.score_range[-1] + 1)

    def carry(self, sums):
        return 50 if sums[-1] == 100 and sums.count(100) == 1 else sums[-1]


listed = pytest.mark.parametrize("ruleset", [*GAMES.values(), *PRESETS.values()], ids=str)
any_game = pytest.mark.parametrize(
    "ruleset", [*GAMES.values(), *PRESETS.values(), Unlike()], ids=str
)


def random_hand(ruleset, random):
    size = random.choice(sorted(ruleset.hand_sizes))
    some = random.sample(list(ruleset.values), random.choice([2, len(ruleset.values)]))
    return Hand(tuple(random.choices(some, k=size)))


@listed
def test_its_rules_come_back_from_their_text(ruleset):
    assert read_ruleset(str(ruleset)) == ruleset_for(ruleset.game, ruleset.all_rules) == ruleset
    assert pickle.loads(pickle.dumps(ruleset)) == ruleset


@listed
def test_what_is_stored_holds_all_that_can_differ(ruleset):
    standard = GAMES[ruleset.game]
    differs = {f.name for f in fields(ruleset) if getattr(ruleset, f.name) != f.default}
    assert differs == set(ruleset.house_rules) <= set(ruleset.all_rules)
    assert set(ruleset.all_rules) == {rule.name for rule in standard.takes}


@pytest.mark.parametrize("standard", GAMES.values(), ids=str)
def test_it_has_its_words_and_its_rules_page(standard):
    assert standard.title
    assert standard.blurb
    assert get_template(f"rules/{standard.game}.html")
    for rule in standard.takes:
        assert bool(rule.numbers) == ("%(value)s" in rule.summary), rule.name
        for text in [*rule.words, *map(str, rule.numbers[:1])]:
            assert ruleset_for(standard.game, {rule.name: text}).all_rules[rule.name] == text


@any_game
def test_a_hand_is_read_back_and_scores_within_the_range(ruleset):
    random = Random(str(ruleset))
    for hand in [Hand(ruleset.example), *(random_hand(ruleset, random) for _ in range(100))]:
        assert read_hand(str(hand), ruleset) == hand
        score = score_hand(hand, ruleset)
        assert read_hand(str(score), ruleset) == Hand(total=score)
        columns = columns_of(hand.cards, ruleset)
        assert sorted(at for c in columns for at in c.positions) == list(range(len(hand.cards)))
    for outside in ruleset.score_range[0] - 1, ruleset.score_range[-1] + 1:
        with pytest.raises(RuleError, match="A hand scores from"):
            read_hand(str(outside), ruleset)


@any_game
def test_a_game_of_random_hands_comes_to_an_end(ruleset):
    random = Random(str(ruleset))
    card = Scorecard.blank(ruleset, ruleset.length, ["Ana", "Ben", "Mei"])
    while not card.tally.finished:
        hands = random_hand(ruleset, random), random_hand(ruleset, random), None
        card = record(card, card.next_hole, Entry(hands, closer=random.randrange(2)))
        *points, absent = card.holes[-1].score.points
        assert absent is None
        assert all(each in ruleset.points_range for each in points)
    assert len(card.holes) < 50


@any_game
def test_it_knows_its_deck_and_tells_the_phone_its_prices(ruleset):
    card = ruleset.example[0]
    enough = [Hand((card,) * ruleset.copies(card, 2))]
    assert deck_warning(enough, ruleset, 2) is None
    assert deck_warning([*enough, Hand((card,))], ruleset, 2)
    assert json.loads(json.dumps(ruleset.price_list))["values"] == ruleset.values


def test_a_game_may_double_its_closer_and_drop_a_total():
    card = Scorecard.blank(Unlike(), Unlike.length, ["Ana", "Ben"])
    for texts in ("12 12 12 12", "-2 0"), ("2", "7"), ("25", "0"):
        hands = tuple(read_hand(text, card.ruleset) for text in texts)
        card = record(card, card.next_hole, Entry(hands, closer=0))
    assert [row.totals for row in card.tally.rows] == [(96, -2), (50, 5), (100, 5)]
