"""Seeded holes, played through the engine."""

from random import Random

from scorer.rules import RuleError, ruleset_for
from scorer.rules.record import Record
from scorer.rules.ruleset import GAMES, HOUSE_RULES
from scorer.rules.view import view_of


def shuffler(seed):
    random = Random(seed)
    return lambda cards: random.sample(cards, len(cards))


def random_table(seed):
    """A ruleset with about half of the house rules that its game allows, and a player count."""
    random = Random(seed)
    while True:
        standard = random.choice(list(GAMES.values()))
        rules = {
            name: random.choice([*rule.words, *(str(n) for n in rule.numbers if abs(n) <= 15)])
            for name, rule in HOUSE_RULES.items()
            if standard.allows(name) and random.random() < 0.5
        }
        ruleset, players = ruleset_for(standard.game, rules), random.randint(2, 8)
        try:
            ruleset.check_players(players)
        except RuleError:
            continue
        return ruleset, players


def play(ruleset, players, seed=0):
    """Each player is a function from a view to a move."""
    shuffle = shuffler(seed)
    record = Record.begin(ruleset, len(players), len(players) - 1, shuffle)
    while record.state.to_move:
        seat = record.state.to_move[0]
        record = record.after(seat, players[seat](view_of(record.state, seat)), shuffle)
    return record
