"""What a seat can tell from its view at a glance."""

from collections.abc import Sequence

from scorer.rules.cards import Rank
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Verb
from scorer.rules.view import SeatView

Grid = tuple[Rank | None, ...]
"""None stands for a card that is not known."""

_TURNS = {Verb.DRAW, Verb.TAKE, Verb.KNOCK}


def own_seat(view: SeatView) -> int:
    assert view.seat is not None, "someone who only watches has no moves"
    return view.seat


def grids_from_own(view: SeatView) -> list[Grid]:
    """The seat's own grid, and then the others in the order in which they will play."""
    seat = own_seat(view)
    grids = view.grids[seat:] + view.grids[:seat]
    return [tuple(card.rank if card else None for card in grid) for grid in grids]


def card_on_offer(view: SeatView) -> Rank:
    """The card that was drawn, or else the one that could be taken."""
    return (view.holding or view.discard[-1]).rank


def rounds_played(view: SeatView) -> int:
    """How many turns the seat has had before this one."""
    begun = sum(logged.seat == view.seat and logged.move.verb in _TURNS for logged in view.log)
    return max(0, begun - all(move.verb not in _TURNS for move in view.legal))


def saved_across(
    grid: Sequence[Rank | None], parts: Sequence[Sequence[int]], rules: GridGame
) -> int:
    """What known cards save by matching, other than as one of these parts of the grid."""
    matches = rules.matches(grid)
    within = {at for match in matches if match in parts for at in match}
    cards = (grid[at] for at in {at for match in matches for at in match} - within)
    return sum(rules.values[card] - rules.matched_value(card) for card in cards if card)


def with_card(grid: Sequence[Rank | None], position: int, card: Rank | None) -> Grid:
    return (*grid[:position], card, *grid[position + 1 :])
