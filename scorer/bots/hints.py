"""The best move, and why it is the best.

What a move gains over the obvious other one has three sources: the hand that it leaves, the card
that it leaves to the next player, and what it does to the rest of the hole. The reason names the
largest, with the fact on the table that is behind it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from scorer.bots.evaluation.forecast import TurnEnd
from scorer.bots.evaluation.move_values import MoveValue, MoveValues
from scorer.bots.view_facts import card_on_offer, grids_from_own, own_seat, with_card
from scorer.rules.cards import Rank
from scorer.rules.moves import Move, Verb
from scorer.rules.view import SeatView

ROUNDING = 1e-9


class Why(Enum):
    # The hand
    MATCHES = auto()
    LOWER = auto()
    BEATS_HIDDEN = auto()
    """The unknown card that it replaces counts more, on average."""
    MAY_MATCH = auto()
    NO_USE = auto()
    """The card on offer lowers the hand nowhere."""
    DRAW_DOES_MORE = auto()

    # The next player
    DENIES_MATCH = auto()
    DENIES_CARD = auto()

    # The rest of the hole
    ENDS_AHEAD = auto()
    ENDS_ANYWAY = auto()
    """The hand does not look the lowest, but waiting looks worse."""
    ENDS_LONG_HOLE = auto()
    """Only the expert's impatience speaks for it."""
    PLAYS_ON = auto()
    UNCOVERS = auto()
    """One card fewer is hidden after the turn: for a draw, more often than not."""
    STAYS_COVERED = auto()
    OUTLOOK = auto()
    """The forecast is better, and no one fact accounts for it."""

    CLOSE_CALL = auto()
    ONLY_MOVE = auto()


class Place(NamedTuple):
    seat: int
    position: int


class Reason(NamedTuple):
    why: Why
    places: tuple[Place, ...] = ()
    """The cards in the grids that it speaks of."""
    card: Rank | None = None
    """The card that is kept from the next player."""


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    instead_of: Move
    gain: float
    """Over that other move, in points of lead."""


def hint(view: SeatView) -> Hint:
    """For any move after the opening."""
    values = MoveValues(view)
    ranked = dict(values.ranked())
    move, *others = ranked
    if not others:
        return Hint(move, Reason(Why.ONLY_MOVE), move, 0)
    other = _obvious_other(ranked)
    comparison = Comparison(values, ranked, move, other)
    return Hint(move, comparison.reason(), other, comparison.gain)


def _obvious_other(ranked: Mapping[Move, MoveValue]) -> Move:
    """What a player would do instead: leave the card alone, or make the swap that tempts most."""
    best, second, *_rest = ranked
    if best.positions:
        return next((m for m in ranked if m.verb in (Verb.DRAW, Verb.DISCARD, Verb.PASS)), second)
    if best.verb in (Verb.DRAW, Verb.DISCARD):
        tempting = min((m for m in ranked if m.positions), key=lambda m: _score(ranked[m]))
        if _score(ranked[tempting]) < _score(ranked[best]) - ROUNDING:
            return tempting
    return second


def _mean(value: MoveValue, figure: Callable[[TurnEnd], float]) -> float:
    return sum(chance * figure(end) for chance, end in value.ends)


def _score(value: MoveValue) -> float:
    return _mean(value, lambda end: end.hand.score)


class Comparison:
    """The best move beside one other."""

    def __init__(
        self, values: MoveValues, ranked: Mapping[Move, MoveValue], move: Move, other: Move
    ) -> None:
        self.values, self.view, self.ruleset = values, values.view, values.view.ruleset
        self.move, self.other = move, other
        self.best, self.worse = ranked[move], ranked[other]
        self.gain = self.worse.cost - self.best.cost
        self.grid, self.next_grid, *_later = grids_from_own(self.view)

    def reason(self) -> Reason:
        hand = _score(self.worse) - _score(self.best)
        declines = self.move.verb in (Verb.DRAW, Verb.DISCARD) and self.other.positions
        if declines and hand >= -ROUNDING:
            return Reason(Why.NO_USE if self.view.holding else Why.DRAW_DOES_MORE)
        if self.gain <= self.values.noise:
            return Reason(Why.CLOSE_CALL)
        discard = self._cost_of_discard(self.worse) - self._cost_of_discard(self.best)
        sources = [
            (hand, self._hand),
            (discard, self._next_player),
            (self.gain - hand - discard, self._rest_of_hole),
        ]
        _share, fact = max(sources, key=lambda source: source[0])
        if Verb.KNOCK in (self.move.verb, self.other.verb):
            fact = self._rest_of_hole
        return fact() or Reason(Why.OUTLOOK)

    def _cost_of_discard(self, value: MoveValue) -> float:
        """How much worse the move is than if it left an average card on the pile."""

        def cost(end: TurnEnd) -> float:
            real, average = self.values.of_ends([end, end._replace(top=None)])
            return real.cost - average.cost

        return _mean(value, cost)

    def _hand(self) -> Reason | None:
        swaps = self.move.verb in (Verb.TAKE, Verb.PLACE)
        if not swaps or _score(self.best) >= self.values.hand.score:
            return None
        [position], card, points = (
            self.move.positions,
            card_on_offer(self.view),
            self.ruleset.values,
        )
        column = self.ruleset.columns[position % self.ruleset.width]
        old, after = self.grid[position], with_card(self.grid, position, card)
        cards = {after[at] for at in column}
        match = next((match for match in self.ruleset.matches(after) if position in match), None)
        if match and self._pays_to_match(card):
            return Reason(Why.MATCHES, self._own(*match))
        if old and (points[card] < points[old] or None not in cards):
            return Reason(Why.LOWER, self._own(position))
        if not old and points[card] < self.values.odds.mean:
            return Reason(Why.BEATS_HIDDEN, self._own(position))
        if cards == {card, None} and self.values.parts.height > 1 and self._pays_to_match(card):
            return Reason(Why.MAY_MATCH, self._own(*column))
        return None

    def _next_player(self) -> Reason | None:
        kept, given = self._discard_of(self.other), self._discard_of(self.move)
        if kept is None or kept == given:
            return None
        seat, own = (
            (own_seat(self.view) + 1) % len(self.view.grids),
            self._own(*self.other.positions),
        )
        for column in self.values.parts.groups:
            alike = [Place(seat, at) for at in column if self.next_grid[at] == kept]
            if len(alike) == len(column) - 1 > 0 and self._pays_to_match(kept):
                return Reason(Why.DENIES_MATCH, (*alike, *own), kept)
        odds, index = self.values.odds, self.values.parts.index
        gains = odds.gains(self.values.forecaster.rivals[0])
        otherwise = gains[index[given]] if given else odds.average(gains)
        return Reason(Why.DENIES_CARD, own, kept) if gains[index[kept]] > otherwise else None

    def _discard_of(self, move: Move) -> Rank | None:
        """What the move leaves on top of the pile, if that is known."""
        if move.verb in (Verb.TAKE, Verb.PLACE):
            return self.grid[move.positions[0]]
        return None if move.verb is Verb.DRAW else card_on_offer(self.view)

    def _rest_of_hole(self) -> Reason | None:
        if self.view.closer is not None:
            return None
        closes, other_closes = (
            all(end.closes for _, end in v.ends) for v in (self.best, self.worse)
        )
        if closes and not other_closes:
            if self.gain <= self.values.delay:
                return Reason(Why.ENDS_LONG_HOLE)
            ahead = all(_score(self.best) < rival.score for rival in self.values.forecaster.rivals)
            return Reason(Why.ENDS_AHEAD if ahead else Why.ENDS_ANYWAY)
        if other_closes and not closes:
            return Reason(Why.PLAYS_ON)
        hidden = self.values.hand.hidden
        uncovers, other_uncovers = (
            _mean(value, lambda end: end.hand.hidden < hidden) > 0.5
            for value in (self.best, self.worse)
        )
        if uncovers and not other_uncovers:
            return Reason(Why.UNCOVERS, self._own(*self.move.positions))
        if other_uncovers and not uncovers and self.other.positions:
            return Reason(Why.STAYS_COVERED, self._own(*self.other.positions))
        return None

    def _pays_to_match(self, card: Rank) -> bool:
        return self.ruleset.values[card] > self.ruleset.matched_value(card)

    def _own(self, *positions: int) -> tuple[Place, ...]:
        return tuple(Place(own_seat(self.view), position) for position in positions)
