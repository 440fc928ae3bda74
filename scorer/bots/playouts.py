"""Trying two moves against each other, by playing the hole out many times after each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from scorer.bots import choose
from scorer.bots.evaluation.card_counting import SURPRISE, card_ceilings
from scorer.bots.evaluation.grid_parts import parts_for
from scorer.rules.cards import Card
from scorer.rules.moves import Move
from scorer.rules.play import Shuffle, apply
from scorer.rules.scoring import score_hole
from scorer.rules.state import State
from scorer.rules.view import view_of

FEWEST, MOST = 30, 150
LEAST_GAIN = 1
"""In points. Less is no lesson, however sure."""
STANDARD_ERRORS = 2.5


def lead_of(end: State, seat: int) -> float:
    """By how much the seat beat the others' average, in a hole that is over."""
    result = score_hole(end.hands, end.ruleset, end.closer, may_run_out=True)
    points = [each or 0 for each in result.points]
    own = points.pop(seat)
    return fmean(points) - own


def play_out(
    state: State, levels: Sequence[str], shuffle: Shuffle, pause: Callable[[], None] = lambda: None
) -> State:
    while state.to_move:
        pause()
        seat = state.to_move[0]
        state = apply(state, seat, choose(levels[seat], view_of(state, seat)), shuffle)
    return state


def gain_in_playout(
    state: State,
    better: Move,
    worse: Move,
    number: int,
    level: str = "medium",
    pause: Callable[[], None] = lambda: None,
) -> float:
    """Both moves meet the same cards. A playout's ``number`` decides which those are."""
    [seat], levels = state.to_move, [level] * len(state.grids)
    seed = f"{number} {' '.join(map(str, state.discard))} {state.turns}"
    guessed = as_it_might_be(state, seat, Random(seed))

    def lead_after(move: Move) -> float:
        random = Random(seed)

        def shuffle(cards: Sequence[Card]) -> list[Card]:
            return random.sample(cards, len(cards))

        return lead_of(play_out(apply(guessed, seat, move, shuffle), levels, shuffle, pause), seat)

    return lead_after(better) - lead_after(worse)


def holds_up(gains: Sequence[float]) -> bool | None:
    """Whether these playouts show the better move to be so. None if it takes more of them."""
    if len(gains) < FEWEST:
        return None
    mean, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
    if mean >= LEAST_GAIN and mean > STANDARD_ERRORS * error:
        return True
    return False if len(gains) >= MOST or mean + error < LEAST_GAIN else None


def as_it_might_be(state: State, seat: int, random: Random) -> State:
    """Deal afresh every card that the seat has not seen.

    A card that its owner has looked at and kept is more likely low, as the expert reckons too.
    """
    view, ruleset = view_of(state, seat), state.ruleset
    hidden = [
        (owner, at)
        for owner, grid in enumerate(view.grids)
        for at, card in enumerate(grid)
        if card is None
    ]
    unseen = sorted([*state.stock, *(state.grids[owner][at].card for owner, at in hidden)])
    ceilings = {} if ruleset.face_up else card_ceilings(view, parts_for(ruleset))
    grids = [list(grid) for grid in state.grids]
    for owner, at in sorted(hidden, key=lambda place: place not in ceilings):
        most = ceilings.get((owner, at), float("inf"))
        weights = [1 if ruleset.values[card.rank] <= most else SURPRISE for card in unseen]
        [index] = random.choices(range(len(unseen)), weights)
        grids[owner][at] = grids[owner][at]._replace(card=unseen.pop(index))
    random.shuffle(unseen)
    return replace(state, grids=tuple(map(tuple, grids)), stock=tuple(unseen))
