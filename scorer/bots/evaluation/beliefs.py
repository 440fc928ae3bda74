"""Which cards are left, and what the others' moves say about the ones that they hold."""

from collections.abc import Sequence
from math import inf
from operator import mul
from statistics import fmean

from scorer.bots.evaluation.lanes import Cards, Lane, Lanes
from scorer.rules.moves import Verb
from scorer.rules.view import SeatView

SURPRISE = 0.12
"""How likely a card stays, although a sensible player would have got rid of it."""
WORTH_TAKING = 3
"""In Golf's points: the gain for which nobody passes up the discard."""


def believe(view: SeatView, lanes: Lanes) -> tuple[list[float], list[list[Lane]]]:
    """How many of each rank are in the stock or seen by nobody, and every seat's lanes."""
    decks = view.ruleset.decks_for(len(view.grids))
    unseen = [float(rank.per_deck * decks) for rank in lanes.ranks]
    for card in (*view.discard, view.holding, *(card for grid in view.grids for card in grid)):
        if card:
            rank = lanes.index[card.rank]
            unseen[rank] = max(0.0, unseen[rank] - 1)
    if not any(unseen):
        unseen = [1.0] * len(unseen)

    ceilings = {} if view.ruleset.face_up else _ceilings(view, lanes)
    left, grids = list(unseen), []
    for seat in range(len(view.grids)):
        grid = [lanes.of(cards) for cards in lane_cards(view, seat, lanes)]
        for position, card in enumerate(view.grids[seat]):
            if card is None and seat != view.seat and (seat, position) in ceilings:
                chances = _below(ceilings[seat, position], unseen, lanes)
                mean = sum(map(mul, chances, lanes.values))
                square = sum(p * v * v for p, v in zip(chances, lanes.values, strict=True))
                grid[position] = lanes.guessed(mean, square - mean**2)
                left = [count - chance for count, chance in zip(left, chances, strict=True)]
        grids.append(grid)
    return [max(count, most / 20) for count, most in zip(left, unseen, strict=True)], grids


def lane_cards(view: SeatView, seat: int, lanes: Lanes) -> list[Cards]:
    grid = [lanes.index[card.rank] if card else None for card in view.grids[seat]]
    return [tuple(grid[position] for position in group) for group in lanes.groups]


def _below(ceiling: float, unseen: Sequence[float], lanes: Lanes) -> list[float]:
    weights = [
        count * (1 if value <= ceiling else SURPRISE)
        for count, value in zip(unseen, lanes.values, strict=True)
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def _ceilings(view: SeatView, lanes: Lanes) -> dict[tuple[int, int], float]:
    """For each card that its owner has seen, the most that it is likely to count.

    People swap out their worst card, and only for a better one.
    """
    value, average = view.ruleset.values, fmean(lanes.values)
    ceilings: dict[tuple[int, int], float] = {}
    top = inf
    for seat, move, discarded, _shown in view.log:
        places = [(seat, position) for position in move.positions]
        thrown = value[discarded.rank] if discarded else inf
        match move.verb:
            case Verb.OPEN:
                ceilings |= dict.fromkeys(places, inf)
                continue
            case Verb.DRAW:
                limit = top + WORTH_TAKING * lanes.unit
            case Verb.KNOCK:
                limit = average
            case Verb.TAKE | Verb.PLACE if places[0] not in ceilings:
                limit = average + 1
            case _:
                limit = thrown
        for place in ceilings:
            if place[0] == seat:
                ceilings[place] = min(ceilings[place], limit)
        for place in places:
            ceilings[place] = limit - 1
        if discarded:
            top = thrown
    return ceilings
