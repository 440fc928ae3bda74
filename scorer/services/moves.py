"""Making moves in a digital game."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.models.scorecards import load
from scorer.rules.entry import Entry
from scorer.rules.errors import MoveError
from scorer.rules.moves import read_move
from scorer.rules.record import Record
from scorer.rules.state import Phase
from scorer.services import rows
from scorer.services.deals import deal_next, shuffled, write_record
from scorer.services.errors import Conflict, Refused
from scorer.services.holes import store_hole
from scorer.services.table import Notice, Pause, Table, load_table, lock_table

NEXT = "next"


@transaction.atomic
def make_move(seen: Table, device: int | None, text: str, number: int) -> Table:
    """Play for the seat that is due on this device, provided that ``number`` is its current one."""
    table = lock_table(seen)
    due = table.due(device)
    if table.game.finished:
        raise Conflict(_("The game is over."))
    if not due.seats:
        raise Conflict(_("This device has no seat at the table."))
    if number != due.number:
        raise Conflict(_("The table had already moved on, so that was not played."))
    if due.seat is None:
        raise Conflict(_("It is not your turn."))
    if due.pause:
        if text.strip().lower() != NEXT:
            raise Refused(_("The only move now is “next”."))
        for seat in due.seats if due.pause is Pause.RESULT else [due.seat]:
            table.deal.passed.append(table.mark(due.pause, seat))
        return save_table(table)
    try:
        record = table.record.after(due.seat, read_move(text), shuffled)
    except MoveError as error:
        raise Refused(explain(error)) from error
    return _store(table, record)


@transaction.atomic
def store_bots_moves(seen: Table, record: Record) -> Table:
    """Store what bots made of the table as ``seen``, unless it has changed while they thought."""
    table = lock_table(seen)
    return _store(table, record) if table.game.version == seen.game.version else table


@transaction.atomic
def note_hint(seen: Table, device: int | None, number: int) -> Table:
    """Tell the table that this device has asked for a hint."""
    table = lock_table(seen)
    due = table.due(device)
    if not table.game.hints:
        raise Refused(_("This game is played without hints."))
    if due.seat is None or due.pause or number != due.number or table.state.phase is Phase.OPEN:
        raise Conflict(_("A hint is for the move that you are about to make."))
    return save_table(table, (due.seat, Notice.HINT))


def save_table(table: Table, notice: tuple[int, Notice] | None = None) -> Table:
    """Save the deal of a locked table, under a new version of its game."""
    if notice and (told := [len(table.state.log), *notice]) not in table.deal.notices[-1:]:
        table.deal.notices.append(told)
    rows.update([table.deal], "orders", "moves", "passed", "notices")
    table.game.version += 1
    rows.update([table.game], "version")
    return replace(table)


def _store(table: Table, record: Record) -> Table:
    write_record(table.deal, record)
    table = save_table(table)
    state = record.state
    if state.phase is not Phase.OVER:
        return table
    ids = [seat.pk for seat in table.seats]
    closer = None if state.closer is None else ids[state.closer]
    entry = Entry(dict(zip(ids, state.hands, strict=True)), closer)
    deal_next(store_hole(load(table.game), table.deal.number, entry))
    return load_table(table.game)
