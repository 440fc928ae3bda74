"""Seeded holes, played through the engine, and positions written out by hand."""

from random import Random

from scorer.bots.entered_position import position
from scorer.bots.training.tables import random_table
from scorer.rules import Rank
from scorer.rules.games import PRESETS, SCREEN_GAMES
from scorer.rules.notation import read_showing
from scorer.rules.record import Record
from scorer.rules.view import view_of

__all__ = ["SCREEN_PRESETS", "entered", "play", "random_table", "shuffler"]

SCREEN_PRESETS = [rules for rules in PRESETS.values() if rules.game in SCREEN_GAMES]


def shuffler(seed):
    random = Random(seed)
    return lambda cards: random.sample(cards, len(cards))


def play(ruleset, players, seed=0):
    """Each player is a function from a view to a move."""
    shuffle = shuffler(seed)
    record = Record.begin(ruleset, len(players), len(players) - 1, shuffle)
    while record.state.to_move:
        seat = record.state.to_move[0]
        record = record.after(seat, players[seat](view_of(record.state, seat)), shuffle)
    return record


def entered(ruleset, own, other, top, drawn=None, **options):
    grids = [read_showing(text, ruleset, ruleset.layout) for text in (own, other)]
    return position(ruleset, grids, Rank(top), drawn and Rank(drawn), **options)
