"""Who plays each seat of a digital game. The whole table is told of every change."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from scorer.models import Game, Seat
from scorer.services.errors import Conflict, Refused
from scorer.services.moves import save_table
from scorer.services.players import player_named
from scorer.services.table import Notice, Pause, Table, load_table
from scorer.services.writing import writing


def claim_seat(game: Game, seat_id: int, device: int | None, name: str = "") -> None:
    """Play a seat on this device. One that has never had a player needs a ``name``."""
    with _writing_seat(game, seat_id) as (table, seat):
        if seat.device_id == device:
            return
        if seat.device_id or (seat.bot and not seat.player):
            raise Conflict(_("%(name)s has that seat.") % {"name": seat.name})
        if seat.player is None:
            if not name:
                raise Refused(_("Type a name."))
            player = player_named(game.club_id, name)
            if any(other.player == player for other in table.seats):
                raise Refused(_("%(name)s is already in this game.") % {"name": player.name})
            seat.player = player
        if seat.bot and any(logged.seat == seat.position for logged in table.state.log):
            # The bot has had this seat's one look at its cards.
            table.deal.passed += [table.mark(p, seat.position) for p in (Pause.RESULT, Pause.PEEK)]
        seat.bot, seat.device_id = "", device
        seat.save()
        save_table(table, (seat.position, Notice.CLAIMED))


def free_seat(game: Game, seat_id: int) -> None:
    """Take a seat from its device, so that its player can claim it on another."""
    with _writing_seat(game, seat_id) as (table, seat):
        if seat.device_id:
            seat.device = None
            seat.save()
            save_table(table, (seat.position, Notice.FREED))


def hand_to_bot(game: Game, seat_id: int, level: str) -> None:
    with _writing_seat(game, seat_id) as (table, seat):
        if not seat.bot:
            seat.bot, seat.device = level, None
            seat.save()
            game.has_bots = True
            save_table(table, (seat.position, Notice.BOT))


@contextmanager
def _writing_seat(game: Game, seat_id: int) -> Iterator[tuple[Table, Seat]]:
    with writing(game):
        table = load_table(game)
        if game.finished:
            raise Conflict(_("The game is over."))
        seat = next((seat for seat in table.seats if seat.pk == seat_id), None)
        if seat is None:
            raise Conflict(_("That player is no longer in this game."))
        yield table, seat
