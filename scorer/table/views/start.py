"""Starting a digital game."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorer.models import Club, Role
from scorer.services.games import start_game
from scorer.table.forms import BOT, OPEN, NewDigitalGameForm
from scorer.web.access import Request, find_club
from scorer.web.founding import club_or_new
from scorer.web.limits import NEW_GAMES


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    club = find_club(request, Role.MEMBER)
    last = club.games.latest_rules() if club else ()
    if request.method == "POST":
        form = NewDigitalGameForm(request.POST, last=last)
    else:
        form = NewDigitalGameForm(initial=_as_last_time(request, club), last=last)
    if form.is_valid():
        NEW_GAMES.spend(request)
        club, device = club_or_new(request), request.visitor.register()
        game = start_game(
            club,
            form.card,
            form.game_uid,
            form.occupants(device.pk),
            started_by=device,
            memory_aid=form.cleaned_data["memory_aid"],
            hints=form.wants_hints,
        )
        return redirect(game)
    context = {"form": form, "known": club.known_players() if club else []}
    return render(request, "table/new.html", context, status=422 if form.errors else 200)


def _as_last_time(request: Request, club: Club | None) -> dict[str, Any]:
    """A table that is ready to be dealt to."""
    device, me = request.visitor.device, request.visitor.me
    last = club and device and club.games.kept().ordinary().filter(seats__device=device).first()
    unnamed = _("Player 1")
    if not last:
        return {"player": [me.name if me else unnamed, f"{BOT}medium"]}
    players = [
        seat.name
        if seat.device == device
        else OPEN
        if seat.player or not seat.bot
        else BOT + seat.bot
        for seat in last.seats.select_related("player", "device")
    ]
    if me and me.name not in players:
        players = [me.name if name == unnamed else name for name in players]
    return {"player": players, "memory_aid": last.memory_aid}
