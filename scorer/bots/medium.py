"""A sound player, who plays for the lowest hand after this move and does not count cards."""

from functools import lru_cache
from statistics import fmean

from scorer.bots.view_facts import (
    Grid,
    card_on_offer,
    grids_from_own,
    rounds_played,
    saved_across,
    with_card,
)
from scorer.rules.cards import Rank
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Phase
from scorer.rules.view import SeatView

PATIENCE = 15
"""Turns after which it stops waiting for a better hand, so that every hole ends."""
TEMPO = 2.5
"""The points that it gives for turning up a card, which brings the end of a hole nearer."""
KNOCKS_AT = 0.75
"""The share of an average deal with which it would knock at once."""
WARINESS = 0.78
"""What is left of that share after each round, as the other hands improve."""


def choose(view: SeatView) -> Move:
    if view.phase in (Phase.OPEN, Phase.FLIP):
        return _look(view)
    if Move(Verb.KNOCK) in view.legal and _should_knock(view):
        return Move(Verb.KNOCK)
    swaps = [move for move in view.legal if move.positions]
    plain = Move(Verb.DISCARD if view.holding else Verb.DRAW)
    card = card_on_offer(view)
    grid, *others = grids_from_own(view)
    ruleset, impatience = view.ruleset, max(0, rounds_played(view) - PATIENCE)
    to_beat = min(expected_score(other, ruleset) for other in others)

    def after(position: int, card: Rank) -> float:
        new = with_card(grid, position, card)
        score = expected_score(new, ruleset)
        goes_out = ruleset.face_up and view.closer is None and None not in new
        if goes_out and not impatience:
            return score + (score - to_beat)
        hurry = TEMPO * (ruleset.face_up and view.closer is None) + impatience
        return score - hurry * (grid[position] is None)

    now = expected_score(grid, ruleset)
    if not view.holding:
        positions = range(ruleset.layout)
        now = fmean(min(now, *(after(at, rank) for at in positions)) for rank in ruleset.values)
    best = min(swaps, key=lambda move: after(move.positions[0], card))
    return best if after(best.positions[0], card) < now else plain


def expected_score(grid: Grid, ruleset: GridGame) -> float:
    """What a grid scores on average, if every rank is as likely for each unknown card."""
    score = sum(_column(tuple(grid[at] for at in column), ruleset) for column in ruleset.columns)
    if ruleset.matched_rows or ruleset.pairs == "any":
        return score - saved_across(grid, ruleset.columns if ruleset.matched_rows else (), ruleset)
    return score


@lru_cache(4096)
def _column(cards: Grid, ruleset: GridGame) -> float:
    """Its average over all that its unknown cards could be. Only a match is not a plain sum."""
    values, known = ruleset.values, [card for card in cards if card]
    hidden = len(cards) - len(known)
    ways: int = len(values) ** hidden
    plain = sum(values[card] for card in known) * ways
    plain += hidden * sum(values.values()) * ways // len(values)
    alike = [[rank] * len(cards) for rank in known[:1] or values if set(known) <= {rank}]
    saved = sum(len(cards) * values[column[0]] - ruleset.score_column(column) for column in alike)
    return (plain - saved) / ways


def _look(view: SeatView) -> Move:
    """Turn cards up in reading order, but not the last one if it need not."""
    grid = grids_from_own(view)[0]
    if Move(Verb.PASS) in view.legal and grid.count(None) == 1:
        return Move(Verb.PASS)
    return view.legal[0]


def _should_knock(view: SeatView) -> bool:
    grid, *others = grids_from_own(view)
    ruleset, rounds = view.ruleset, rounds_played(view)
    dealt = expected_score((None,) * ruleset.layout, ruleset)
    floor = ruleset.layout * fmean(sorted(ruleset.values.values())[:3])
    theirs = floor + (dealt - floor) * KNOCKS_AT * WARINESS**rounds
    # The best of several hands is better than any one of them.
    margin = len(others) - 1 + (ruleset.closer_penalty + ruleset.closer_doubles * theirs) / 5
    return rounds >= PATIENCE or expected_score(grid, ruleset) <= theirs - margin
