"""Digital holes, as they were played."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from django.db import models

from scorer.models.games import Game
from scorer.rules import Ruleset
from scorer.rules.cards import Card
from scorer.rules.games import on_screen
from scorer.rules.moves import Move, Verb, read_move
from scorer.rules.record import Record


class Notice(StrEnum):
    """What the table is told of a seat, besides its moves."""

    CLAIMED = "claimed"
    TOOK_OVER = "took-over"
    """A person has it in the place of a bot."""
    ASKED = "asked"
    FREED = "freed"
    BOT = "bot"
    HINT = "hint"


class Told(NamedTuple):
    moves: int
    """How many had been made."""
    seat: int
    kind: str
    by: str = ""
    """Who acted, as they were called then."""


class Deal(models.Model):
    """The play of one digital hole. Once it is over, a ``Hole`` holds its result as usual."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="deals")
    number = models.PositiveSmallIntegerField()
    players = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    orders = models.TextField(help_text="A line of cards for the pack, and for each new stock.")
    moves = models.TextField(blank=True, help_text="A line for each: the seat, and the move.")
    passed = models.JSONField(default=list, help_text="The pauses that people have confirmed.")
    notices = models.JSONField(default=list, help_text="The fields of a Told, for each.")
    extra = models.BooleanField(
        default=False, help_text="In play after the game’s end, which stands until it is over."
    )
    reviewed = models.BooleanField(default=False, help_text="Derived: for each person in it.")

    class Meta:
        indexes = [
            models.Index(fields=["id"], name="to_review", condition=models.Q(reviewed=False))
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_per_number")
        ]

    def __str__(self) -> str:
        return f"Deal {self.number}"

    @property
    def played(self) -> list[tuple[int, Move]]:
        lines = (line.partition(" ") for line in self.moves.splitlines())
        return [(int(seat), read_move(move)) for seat, _space, move in lines]

    @property
    def told(self) -> list[Told]:
        return [Told(*notice) for notice in self.notices]


def read_record(deal: Deal, ruleset: Ruleset) -> Record:
    orders = [list(map(Card.read, line.split())) for line in deal.orders.splitlines()]
    return Record.replay(on_screen(ruleset), deal.players, deal.dealer, orders, deal.played)


def write_record(deal: Deal, record: Record) -> None:
    """Set the deal's fields. The caller saves it."""
    state = record.state
    deal.players, deal.dealer = len(state.grids), state.dealer
    deal.orders = "\n".join(" ".join(map(str, order)) for order in record.orders)
    deal.moves = "\n".join(f"{logged.seat} {logged.move}" for logged in state.log)


def stand_ins_moves(deals: Sequence[Deal], seat: int) -> set[tuple[int, int]]:
    """The hole and step of each move, openings aside, that a bot made in a person's seat.

    It takes all of a game's deals, in order.
    """
    changes = [
        ((deal.number, told.moves), told.kind)
        for deal in deals
        for told in deal.told
        if told.seat == seat and told.kind in (Notice.BOT, Notice.CLAIMED, Notice.TOOK_OVER)
    ]
    if not changes:
        return set()
    if changes[0][1] == Notice.TOOK_OVER:
        changes.insert(0, ((0, 0), Notice.BOT))
    return {
        (deal.number, step)
        for deal in deals
        for step, (mover, move) in enumerate(deal.played)
        if mover == seat
        and move.verb is not Verb.OPEN
        and [kind for since, kind in changes if since <= (deal.number, step)][-1:] == [Notice.BOT]
    }
