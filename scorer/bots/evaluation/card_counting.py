"""Which cards are left, and what the others' moves say about the ones that they hold."""

from collections.abc import Sequence
from math import inf
from operator import mul
from statistics import fmean

from scorer.bots.evaluation.grid_parts import Cards, GridPart, GridParts
from scorer.rules.moves import Verb
from scorer.rules.view import SeatView

SURPRISE = 0.12
"""How likely a card stays, although a sensible player would have got rid of it."""
WORTH_TAKING = 3
"""In Golf's points: the gain for which nobody passes up the discard."""


def count_cards(view: SeatView, parts: GridParts) -> tuple[list[float], list[list[GridPart]]]:
    """How many of each rank are in the stock or seen by nobody, and the parts of every grid."""
    decks = view.ruleset.decks_for(len(view.grids))
    unseen = [float(rank.per_deck * decks) for rank in parts.ranks]
    for card in (*view.discard, view.holding, *(card for grid in view.grids for card in grid)):
        if card:
            rank = parts.index[card.rank]
            unseen[rank] = max(0.0, unseen[rank] - 1)
    if not any(unseen):
        unseen = [1.0] * len(unseen)

    ceilings = {} if view.ruleset.face_up else card_ceilings(view, parts)
    left, grids = list(unseen), []
    for seat in range(len(view.grids)):
        grid = [parts.of(cards) for cards in cards_by_part(view, seat, parts)]
        for position, card in enumerate(view.grids[seat]):
            if card is None and seat != view.seat and (seat, position) in ceilings:
                chances = _below(ceilings[seat, position], unseen, parts)
                mean = sum(map(mul, chances, parts.values))
                square = sum(p * v * v for p, v in zip(chances, parts.values, strict=True))
                grid[position] = parts.guessed(mean, square - mean**2)
                left = [count - chance for count, chance in zip(left, chances, strict=True)]
        grids.append(grid)
    return [max(count, most / 20) for count, most in zip(left, unseen, strict=True)], grids


def cards_by_part(view: SeatView, seat: int, parts: GridParts) -> list[Cards]:
    grid = [parts.index[card.rank] if card else None for card in view.grids[seat]]
    return [tuple(grid[position] for position in group) for group in parts.groups]


def _below(ceiling: float, unseen: Sequence[float], parts: GridParts) -> list[float]:
    weights = [
        count * (1 if value <= ceiling else SURPRISE)
        for count, value in zip(unseen, parts.values, strict=True)
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def card_ceilings(view: SeatView, parts: GridParts) -> dict[tuple[int, int], float]:
    """For each card that its owner has seen, the most that it is likely to count.

    People swap out their worst card, and only for a better one.
    """
    value, average = view.ruleset.values, fmean(parts.values)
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
                limit = top + WORTH_TAKING * parts.unit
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
