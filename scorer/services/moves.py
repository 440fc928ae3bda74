"""Making moves in a digital game."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from scorer.models import Game
from scorer.rules import hole_changes
from scorer.rules.moves import read_move
from scorer.rules.record import Record
from scorer.rules.scoring import Entry
from scorer.rules.state import Phase
from scorer.services.deals import deal_next, shuffled, write_record
from scorer.services.errors import Conflict, Refused
from scorer.services.table import Notice, Pause, Table, load_table
from scorer.services.writing import change_card, require_seen, writing

NEXT = "next"


def make_move(game: Game, device: int | None, text: str, number: int) -> Table:
    """Play for the seat that is due on this device, provided that ``number`` is its current one."""
    with writing(game):
        table = load_table(game)
        due = table.due(device)
        if game.finished:
            raise Conflict(_("The game is over."))
        if not due.seats:
            raise Conflict(_("This device has no seat at the table."))
        if number != due.number:
            raise Conflict(_("The table had already moved on, so that was not played."))
        if due.seat is None:
            raise Conflict(_("It is not your turn."))
        if not due.pause:
            return _store(table, table.record.after(due.seat, read_move(text), shuffled))
        if text.strip().lower() != NEXT:
            raise Refused(_("The only move now is “next”."))
        for seat in due.seats if due.pause is Pause.RESULT else [due.seat]:
            table.deal.passed.append(table.mark(due.pause, seat))
        return save_table(table)


def store_bots_moves(seen: Table, record: Record) -> Table:
    """Store what bots made of the table as ``seen``, unless it has changed while they thought."""
    game, version = seen.game, seen.game.version
    with suppress(Conflict), writing(game):
        require_seen(game, version, game.version - 1)
        return _store(seen, record)
    game.refresh_from_db()
    return load_table(game)


def note_hint(game: Game, device: int | None, number: int) -> Table:
    """Tell the table that this device has asked for a hint."""
    with writing(game):
        table = load_table(game)
        due = table.due(device)
        if not game.hints:
            raise Refused(_("This game is played without hints."))
        if due.seat is None or due.pause or number != due.number or table.state.phase is Phase.OPEN:
            raise Conflict(_("A hint is for the move that you are about to make."))
        return save_table(table, (due.seat, Notice.HINT))


def save_table(table: Table, notice: tuple[int, Notice] | None = None) -> Table:
    """Save the deal of a game that is being written."""
    if notice and (told := [len(table.state.log), *notice]) not in table.deal.notices[-1:]:
        table.deal.notices.append(told)
    table.deal.save()
    return replace(table)


def _store(table: Table, record: Record) -> Table:
    write_record(table.deal, record)
    table, state = save_table(table), record.state
    if state.phase is not Phase.OVER:
        return table
    entry, number = Entry(tuple(state.hands), state.closer), table.deal.number
    card = change_card(
        table.game, lambda c: hole_changes.record(c, number, entry, may_run_out=True)
    )
    deal_next(table.game, card)
    return load_table(table.game)
