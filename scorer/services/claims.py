"""Who plays each seat of a digital game. The whole table is told of every change."""

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.models import Seat
from scorer.services.errors import Conflict, Refused
from scorer.services.moves import save_table
from scorer.services.players import not_yet_seated, player_named
from scorer.services.table import Notice, Pause, Table, lock_table


@transaction.atomic
def claim_seat(seen: Table, seat_id: int, device: int | None, name: str = "") -> None:
    """Play a seat on this device. One that has never had a player needs a ``name``."""
    table, seat = _lock_seat(seen, seat_id)
    if seat.device_id == device:
        return
    if seat.device_id or (seat.bot and not seat.player):
        raise Conflict(_("%(name)s has that seat.") % {"name": seat.name})
    if seat.player is None:
        if not name:
            raise Refused(_("Type a name."))
        seat.player = not_yet_seated(table.seats, player_named(table.game.club_id, name))
    if seat.bot and any(logged.seat == seat.position for logged in table.state.log):
        # The bot has had this seat's one look at its cards.
        table.deal.passed += [table.mark(p, seat.position) for p in (Pause.RESULT, Pause.PEEK)]
    seat.bot, seat.device_id = "", device
    seat.save()
    save_table(table, (seat.position, Notice.CLAIMED))


@transaction.atomic
def free_seat(seen: Table, seat_id: int) -> None:
    """Take a seat from its device, so that its player can claim it on another."""
    table, seat = _lock_seat(seen, seat_id)
    if seat.device_id:
        seat.device = None
        seat.save()
        save_table(table, (seat.position, Notice.FREED))


@transaction.atomic
def hand_to_bot(seen: Table, seat_id: int, level: str) -> None:
    table, seat = _lock_seat(seen, seat_id)
    if not seat.bot:
        seat.bot, seat.device = level, None
        seat.save()
        table.game.has_bots = True
        table.game.save(update_fields=["has_bots"])
        save_table(table, (seat.position, Notice.BOT))


def _lock_seat(seen: Table, seat_id: int) -> tuple[Table, Seat]:
    table = lock_table(seen)
    if table.game.finished:
        raise Conflict(_("The game is over."))
    for seat in table.seats:
        if seat.pk == seat_id:
            return table, seat
    raise Conflict(_("That player is no longer in this game."))
