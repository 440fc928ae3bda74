"""Who plays each seat of a digital game. The whole table is told of every change, and by whom.

``seen`` is the version of the game that the form showed.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Device, Game, Seat
from scorer.models.deals import Notice
from scorer.models.digital_table import Pause, Table
from scorer.services.deals import note_stand_ins
from scorer.services.errors import Conflict, Forbidden, Refused
from scorer.services.moves import tell_table, writing_table
from scorer.services.players import player_named
from scorer.services.writing import require_ordinary, require_seen


def sit_down(game: Game, device: Device, name: str) -> None:
    """Take whichever seat there is: one's own, else an empty one, else a bot's."""
    require_ordinary(game)
    with writing_table(game) as table:
        player = player_named(game.club_id, name)
        own = [seat for seat in table.seats if seat.player == player]
        if own and not table.may_claim(own[0], device.pk):
            if own[0].device_id == device.pk:
                return
            raise Refused(_("%(name)s is already in this game.") % {"name": player.name})
        seats = own or [seat for seat in table.open_seats if table.may_claim(seat, device.pk)]
        if not seats:
            raise Conflict(_("Every seat is taken."))
        _claim(table, seats[0], device, name)


def claim_seat(
    game: Game, seat_id: int, device: Device, name: str = "", seen: int | None = None
) -> None:
    """Play a seat on this device. One that has never had a player needs a ``name``."""
    with _writing_seat(game, seat_id) as (table, seat):
        if seat.device_id == device.pk and not seat.bot:
            return
        if not table.may_claim(seat, device.pk):
            raise Conflict(_("%(name)s has that seat.") % {"name": seat.name})
        require_seen(game, seen, seat.version)
        _claim(table, seat, device, name)


def free_seat(game: Game, seat_id: int, device: Device, seen: int | None = None) -> None:
    """Take a seat from its device, so that its player can claim it on another."""
    with _writing_seat(game, seat_id) as (table, seat):
        if seat.device_id:
            _require_say(table, seat, device, seen)
            _change_hands(table, seat, None, seat.bot, Notice.FREED, device)


def hand_to_bot(
    game: Game, seat_id: int, level: str, device: Device, seen: int | None = None
) -> None:
    """The seat stays with its device, which can take it back."""
    with _writing_seat(game, seat_id) as (table, seat):
        if not seat.bot:
            _require_say(table, seat, device, seen)
            game.has_bots = True
            _change_hands(table, seat, seat.device_id, level, Notice.BOT, device)


def ask_for_seat(game: Game, seat_id: int, device: Device, seen: int | None = None) -> None:
    """Find out whether a seat's phone is still there."""
    with _writing_seat(game, seat_id) as (table, seat):
        if not table.may_ask(seat, device.pk):
            raise Forbidden(_("Only the other players can ask for a seat."))
        require_seen(game, seen, seat.version)
        if not seat.asked_at:
            seat.asked_at = timezone.now()
            seat.save()
            tell_table(table, seat.position, Notice.ASKED, _name_of(table, device, seat))


def keep_seat(game: Game, seat_id: int, device: Device) -> None:
    with _writing_seat(game, seat_id) as (_table, seat):
        if seat.device_id != device.pk:
            raise Conflict(_("This phone no longer has that seat."))
        seat.asked_at, seat.version = None, game.version
        seat.save()


@contextmanager
def _writing_seat(game: Game, seat_id: int) -> Iterator[tuple[Table, Seat]]:
    require_ordinary(game)
    with writing_table(game) as table:
        seat = next((seat for seat in table.seats if seat.pk == seat_id), None)
        if seat is None:
            raise Conflict(_("That player is no longer in this game."))
        yield table, seat


def _require_say(table: Table, seat: Seat, device: Device, seen: int | None) -> None:
    require_seen(table.game, seen, seat.version)
    if not table.may_give_away(seat, device.pk):
        message = _("Only %(name)s, or whoever started the game, can give that seat away.")
        raise Forbidden(message % {"name": seat.name})


def _claim(table: Table, seat: Seat, device: Device, name: str) -> None:
    if seat.player is None:
        if not name:
            raise Refused(_("Type a name."))
        player = player_named(table.game.club_id, name)
        if any(other.player == player for other in table.seats):
            raise Refused(_("%(name)s is already in this game.") % {"name": player.name})
        seat.player, seat.device_id = player, device.pk
    if seat.bot:
        table.deal.passed.append(table.mark(Pause.RESULT, seat.position))
        if sum(logged.seat == seat.position for logged in table.state.log) > 1:
            # The cards that the bot looked at may have gone.
            table.deal.passed.append(table.mark(Pause.PEEK, seat.position))
    _change_hands(
        table, seat, device.pk, "", Notice.TOOK_OVER if seat.bot else Notice.CLAIMED, device
    )
    note_stand_ins(table.game)


def _change_hands(
    table: Table, seat: Seat, holder: int | None, bot: str, notice: Notice, actor: Device
) -> None:
    name = _name_of(table, actor, seat)
    phone = seat.device_id or holder
    sharers = [other for other in table.played_on(phone) if other != seat]
    seat.device_id, seat.bot, seat.asked_at, seat.version = holder, bot, None, table.game.version
    # There is no telling which of them is holding the phone now.
    for each in *sharers, seat:
        each.covered = bool(sharers)
        each.save()
    tell_table(table, seat.position, notice, name)


def _name_of(table: Table, device: Device, about: Seat) -> str:
    """What the table knows a phone by. Its own name for itself could be anybody's."""
    names = [seat.name for seat in table.seats if seat.device_id == device.pk]
    if about.name in names:
        return about.name
    return names[0] if names else " ".join(filter(None, [device.label, device.mark]))
