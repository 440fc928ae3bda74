"""Random house rules and hands for any game, and a hole scored from its text."""

from contextlib import suppress

from scorer.rules import Hand, RuleError, read_hand, ruleset_for, score_hole
from scorer.rules.games import read_ruleset

TITLES = ["Rommé", "Crazy Eights", "Oma’s \"best\" = <b>'1'</b>"]


def random_rules(standard, random):
    """The game with about half of its house rules."""

    def value(rule):
        numbers = (str(number) for number in rule.numbers if abs(number) <= 15)
        return random.choice(TITLES if rule.is_text else [*rule.words, *numbers])

    while True:
        rules = {rule.name: value(rule) for rule in standard.takes if random.random() < 0.5}
        with suppress(RuleError):
            ruleset = ruleset_for(standard.game, rules)
            ruleset.check_players(5)
            return ruleset


def random_hand(ruleset, random):
    """Cards, if the game has any. Often they are of few ranks, which makes many matches."""
    if not ruleset.layout:
        return Hand(total=random.choice(ruleset.score_range))
    if (sweep := ruleset.charges.sweep) and random.random() < 0.05:
        return Hand(tuple(random.sample(sweep.cards, len(sweep.cards))))
    size = random.choice([size for size in ruleset.hand_sizes if size > 1])
    some = random.sample(list(ruleset.values), random.choice([2, 4, len(ruleset.values)]))
    return Hand(tuple(random.choices(some, k=size)))


def points(rules, *hands, closer=None):
    ruleset = read_ruleset(rules)
    return score_hole([read_hand(text, ruleset) for text in hands], ruleset, closer).points
