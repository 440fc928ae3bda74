"""Seeded holes, played through the engine."""

from random import Random

from scorer.bots.training.tables import random_table
from scorer.rules.record import Record
from scorer.rules.view import view_of

__all__ = ["play", "random_table", "shuffler"]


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
