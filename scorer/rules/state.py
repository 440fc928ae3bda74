"""One digital hole at one moment, secrets and all. Only the engine and ``view_of`` read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scorer.rules.cards import SUITS, Card, Rank
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import GridGame
from scorer.rules.hand import Hand
from scorer.rules.moves import Move


class Phase(StrEnum):
    OPEN = "open"
    TURN = "turn"
    DRAWN = "drawn"
    FLIP = "flip"
    OVER = "over"


class Slot(NamedTuple):
    """A place in a grid."""

    card: Card
    seen_by_owner: bool = False
    seen_by_all: bool = False


class Logged(NamedTuple):
    """A move as the whole table saw it."""

    seat: int
    move: Move
    discarded: Card | None = None
    shown: Card | None = None
    """The card that it put into a grid or turned, if everyone saw that."""


@dataclass(frozen=True, slots=True)
class State:
    ruleset: GridGame
    dealer: int
    grids: tuple[tuple[Slot, ...], ...]
    stock: tuple[Card, ...]
    """The next card to be drawn comes first."""
    discard: tuple[Card, ...]
    """The top card comes last."""
    phase: Phase = Phase.OPEN
    turns: int = 0
    """How many have been completed."""
    holding: Card | None = None
    closer: int | None = None
    log: tuple[Logged, ...] = ()

    @property
    def to_move(self) -> tuple[int, ...]:
        """Everyone opens at the same time. After that it is one seat, or none at the end."""
        if self.phase is Phase.OPEN:
            done = {logged.seat for logged in self.log}
            return tuple(seat for seat in range(len(self.grids)) if seat not in done)
        if self.phase is Phase.OVER:
            return ()
        return ((self.dealer + 1 + self.turns) % len(self.grids),)

    @property
    def hands(self) -> list[Hand]:
        return [Hand(tuple(slot.card.rank for slot in grid)) for grid in self.grids]


def pack(ruleset: GridGame, players: int) -> list[Card]:
    """Every card at a table of this size, unshuffled."""
    deck = [
        Card(rank, suit)
        for rank in ruleset.values
        for suit in ([""] * rank.per_deck if rank is Rank.JOKER else list(SUITS))
    ]
    return deck * ruleset.decks_for(players)


def deal(ruleset: GridGame, players: int, dealer: int, order: Sequence[Card]) -> State:
    """Deal a shuffled pack one card at a time, beginning on the dealer's left."""
    ruleset.check_players(players)
    if sorted(order) != sorted(pack(ruleset, players)):
        raise RuleError(gettext_noop("These are not the cards that this game is played with."))
    dealt = players * ruleset.layout
    grids = tuple(
        tuple(map(Slot, order[(seat - dealer - 1) % players : dealt : players]))
        for seat in range(players)
    )
    return State(ruleset, dealer, grids, stock=tuple(order[dealt + 1 :]), discard=(order[dealt],))
