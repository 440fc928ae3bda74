"""What one device may do about the seats of a digital game."""

from typing import Any, NamedTuple

from scorer.display.words import LEVEL_NAMES
from scorer.models import Role, Seat
from scorer.models.digital_table import Table
from scorer.services.clubs import game_link
from scorer.web.access import Request, Rights
from scorer.web.invitations import invitation


class SeatOptions(NamedTuple):
    seat: Seat
    level: str
    is_own: bool
    may_claim: bool
    may_give_away: bool
    may_ask: bool


def seat_options(table: Table, rights: Rights) -> list[SeatOptions]:
    device, may_act = rights.device, rights.may_score and not table.is_over
    return [
        SeatOptions(
            seat,
            str(LEVEL_NAMES.get(seat.bot, "")),
            is_own=seat.device_id == device,
            may_claim=may_act and bool(seat.player_id) and table.may_claim(seat, device),
            may_give_away=may_act and table.may_give_away(seat, device),
            may_ask=may_act and table.may_ask(seat, device),
        )
        for seat in table.seats
    ]


def seating(request: Request, table: Table, rights: Rights) -> dict[str, Any]:
    """For the lobby, and for what the table offers above its cards."""
    options = seat_options(table, rights)
    is_seated = any(each.is_own for each in options)
    context = {
        "seat_options": options,
        "is_seated": is_seated,
        "in_lobby": any(seat.is_vacant for seat in table.open_seats),
        "may_sit_down": rights.may_score and not is_seated and bool(table.open_seats),
        "known": table.game.club.known_players() if rights.club else [],
    }
    if rights.may_score and any(seat.is_vacant for seat in table.seats):
        context["invitation"] = invitation(request, game_link(table.game, Role.MEMBER))
    return context
