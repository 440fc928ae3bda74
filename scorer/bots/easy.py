"""A player with a beginner's habits: it misjudges cards, overlooks pairs and forgets."""

from random import Random

from scorer.bots.view_facts import Grid, card_on_offer, grids_from_own, rounds_played
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Phase
from scorer.rules.view import SeatView

FORGETS = 0.3
"""How often a face-down card that it has seen escapes it."""
OVERLOOKS_PAIR = 0.4
MISJUDGES_BY = 2.0
"""The standard deviation of its idea of what a swap gains, in points."""
WORTH_TAKING = 3
"""What the discard must seem to gain for it to pass up a draw."""
KNOCKS_AFTER = 2
PATIENCE = 10


def choose(view: SeatView) -> Move:
    grids, card, rounds = grids_from_own(view), card_on_offer(view), rounds_played(view)
    # A text seeds alike in every process, which a hash would not.
    chance = Random(" ".join([card, str(len(view.log)), *(rank or "?" for rank in grids[0])]))
    if view.phase in (Phase.OPEN, Phase.FLIP):
        return chance.choice(view.legal)

    ruleset, grid = view.ruleset, grids[0]
    if not ruleset.face_up:
        grid = tuple(None if chance.random() < FORGETS else rank for rank in grid)
    average = sum(ruleset.values.values()) / len(ruleset.values)
    worth = [ruleset.values[rank] if rank else average for rank in grid]
    feels_low = rounds >= KNOCKS_AFTER and sum(worth) <= 0.6 * average * len(grid) + rounds / 2
    if Move(Verb.KNOCK) in view.legal and (feels_low or rounds >= PATIENCE):
        return Move(Verb.KNOCK)

    sees_pairs = chance.random() >= OVERLOOKS_PAIR
    impatience = max(0, rounds - PATIENCE)

    def gain(position: int) -> float:
        partners = _partners(grid, position, view)
        plain = worth[position] - ruleset.values[card] + chance.gauss(0, MISJUDGES_BY)
        if partners == {grid[position]} != {None}:
            return -abs(plain)
        if sees_pairs and partners == {card}:
            return plain + 2 * ruleset.values[card]
        return plain + impatience * (grid[position] is None)

    best, swap = max((gain(move.positions[0]), move) for move in view.legal if move.positions)
    if view.holding:
        return swap if best > 0 else Move(Verb.DISCARD)
    return swap if best > WORTH_TAKING else Move(Verb.DRAW)


def _partners(grid: Grid, position: int, view: SeatView) -> set[str | None]:
    """The ranks that a card in this position would have to match."""
    if not view.ruleset.has_pairs:
        return set()
    column = view.ruleset.columns[position % view.ruleset.width]
    return {grid[other] for other in column if other != position}
