"""Bots play when someone looks at the table, so a restart never leaves one in mid-turn."""

from scorer.bots import choose
from scorer.models.digital_table import Table
from scorer.rules.state import Phase
from scorer.rules.view import view_of
from scorer.services.deals import shuffle_at
from scorer.services.moves import store_bots_moves
from scorer.services.slow_work import give_way, once


def let_bots_play(table: Table) -> Table:
    """Play on until a person is due or the hole is over. Bots think outside any transaction."""
    if not table.bots_to_move:
        return table
    return once(("bots", table.game.pk, table.game.version), lambda: _play(table))


def _play(table: Table) -> Table:
    record = table.record
    while bots := [seat for seat in record.state.to_move if table.seats[seat].bot]:
        if table.peeking and record.state.phase is not Phase.OPEN:
            break
        give_way()
        move = choose(table.seats[bots[0]].bot, view_of(record.state, bots[0]))
        record = record.after(bots[0], move, shuffle_at(table))
    return store_bots_moves(table, record)
