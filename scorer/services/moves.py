"""Making moves in a digital game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from scorer.models import Game
from scorer.models.deals import Notice, Told, write_record
from scorer.models.digital_table import Pause, Table, load_table
from scorer.rules import hole_changes
from scorer.rules.moves import read_move
from scorer.rules.record import Record
from scorer.rules.scoring import Entry
from scorer.rules.state import Phase
from scorer.services.daily import note_result
from scorer.services.deals import deal_next, note_stand_ins, shuffle_at
from scorer.services.errors import Conflict, Refused
from scorer.services.writing import change_card, require_seen, writing

NEXT = "next"


@contextmanager
def writing_table(game: Game) -> Iterator[Table]:
    with writing(game):
        table = load_table(game)
        if table.is_over:
            raise Conflict(_("The game is over."))
        yield table


def make_move(game: Game, device: int | None, text: str, number: int) -> Table:
    """Play for the seat that is due on this device, provided that ``number`` is its current one."""
    with writing_table(game) as table:
        due = table.due(device)
        if not due.seats:
            raise Conflict(_("This device has no seat at the table."))
        if number != due.number:
            raise Conflict(_("The table had already moved on, so that was not played."))
        if due.seat is None:
            raise Conflict(_("It is not your turn."))
        for playing in table.played_on(device):
            if playing.asked_at:
                playing.asked_at = None
                playing.save(update_fields=["asked_at"])
        if not due.pause:
            return _store(table, table.record.after(due.seat, read_move(text), shuffle_at(table)))
        if text.strip().lower() != NEXT:
            raise Refused(_("The only move now is “next”."))
        for seat in due.seats if due.pause is Pause.RESULT else [due.seat]:
            table.deal.passed.append(table.mark(due.pause, seat))
        if due.pause is Pause.HAND_OVER:
            table.seats[due.seat].covered = False
            table.seats[due.seat].save(update_fields=["covered"])
        return _save(table)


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
    with writing_table(game) as table:
        due = table.due(device)
        if not game.hints:
            raise Refused(_("This game is played without hints."))
        if due.seat is None or due.pause or number != due.number or table.state.phase is Phase.OPEN:
            raise Conflict(_("A hint is for the move that you are about to make."))
        return tell_table(table, due.seat, Notice.HINT)


def tell_table(table: Table, seat: int, notice: Notice, by: str = "") -> Table:
    told = Told(len(table.state.log), seat, notice, by)
    if told not in table.deal.told[-1:]:
        table.deal.notices.append(list(told if by else told[:-1]))
    return _save(table)


def _save(table: Table) -> Table:
    """Return the table afresh, as what it had worked out no longer holds."""
    table.deal.save()
    return replace(table)


def _store(table: Table, record: Record) -> Table:
    game, deal, state = table.game, table.deal, record.state
    write_record(deal, record)
    if state.phase is not Phase.OVER:
        return _save(table)
    deal.extra = False
    deal.save()
    note_stand_ins(game)
    entry = Entry(tuple(state.hands), state.closer)
    card = change_card(
        game, lambda c: hole_changes.record(c, deal.number, entry, plays_on=True, may_run_out=True)
    )
    if game.daily and card.tally.finished:
        note_result(game, card)
    deal_next(game, card)
    return load_table(game)
