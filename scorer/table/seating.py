"""What one device may do about the seats of a digital game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scorer.display.words import LEVEL_NAMES
from scorer.models import Role, Seat
from scorer.models.digital_table import Table
from scorer.services.links import game_link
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
        "me": request.visitor.my_players.get(table.game.club_id),
    }
    if is_seated and any(seat.is_vacant for seat in table.seats):
        context["invitation"] = invitation(request, game_link(table.game, Role.MEMBER))
    return context


def nudge(request: Request, table: Table, waited_for: Sequence[int]) -> str:
    """A message for those on other phones who are holding the game up. It holds no secret."""
    names = ", ".join(table.seats[at].name for at in waited_for if not table.seats[at].bot)
    if not names:
        return ""
    origin = invitation(request, game_link(table.game, Role.MEMBER)).origin
    text = _("%(name)s, it is your turn: %(url)s")
    return text % {"name": names, "url": origin + table.game.get_absolute_url()}
