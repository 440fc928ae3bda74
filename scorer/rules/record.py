"""A digital hole as it is stored: every shuffled order and every move, from which all follows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorer.rules.cards import Card
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Move
from scorer.rules.play import Shuffle, apply
from scorer.rules.state import State, deal, pack


@dataclass(frozen=True)
class Record:
    orders: tuple[tuple[Card, ...], ...]
    """The pack as it was dealt, then each new stock. A seed might deal differently one day."""
    states: tuple[State, ...]
    """After the deal, and after each move."""

    @classmethod
    def begin(cls, ruleset: GridGame, players: int, dealer: int, shuffle: Shuffle) -> "Record":
        order = tuple(shuffle(pack(ruleset, players)))
        return cls((order,), (deal(ruleset, players, dealer, order),))

    @classmethod
    def replay(
        cls,
        ruleset: GridGame,
        players: int,
        dealer: int,
        orders: Iterable[Sequence[Card]],
        moves: Iterable[tuple[int, Move]],
    ) -> "Record":
        """Play a stored hole again, and refuse it if it could not have happened."""
        remaining = iter(orders)

        def as_recorded(cards: Sequence[Card]) -> Sequence[Card]:
            order = next(remaining, ())
            if sorted(order) != sorted(cards):
                raise RuleError(gettext_noop("A shuffle does not hold the cards that were there."))
            return order

        record = cls.begin(ruleset, players, dealer, as_recorded)
        for seat, move in moves:
            record = record.after(seat, move, as_recorded)
        return record

    @property
    def state(self) -> State:
        return self.states[-1]

    def after(self, seat: int, move: Move, shuffle: Shuffle) -> "Record":
        orders = list(self.orders)

        def noted(cards: Sequence[Card]) -> Sequence[Card]:
            orders.append(tuple(shuffle(cards)))
            return orders[-1]

        state = apply(self.state, seat, move, noted)
        return Record(tuple(orders), (*self.states, state))
