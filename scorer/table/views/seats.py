"""Who plays each seat of a digital game."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorer.display.words import LEVEL_NAMES
from scorer.models import Role
from scorer.services import claims
from scorer.services.errors import Refused
from scorer.services.table import load_table
from scorer.table.forms import ClaimForm
from scorer.table.pages import render_refusal
from scorer.web.access import Request, get_game

STAND_IN = "medium"


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    seats = [(seat, LEVEL_NAMES.get(seat.bot)) for seat in load_table(game).seats]
    return render(request, "table/seats.html", {"game": game, "rights": rights, "seats": seats})


@require_POST
def claim(request: Request, slug: str, seat: int) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    form = ClaimForm(request.POST)
    try:
        claims.claim_seat(game, seat, rights.device, form.checked["name"])
    except Refused as refusal:
        return render_refusal(request, game, rights, refusal, typed=form["name"].value())
    return redirect(game)


@require_POST
def free(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    claims.free_seat(game, seat)
    return redirect(game)


@require_POST
def to_bot(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    claims.hand_to_bot(game, seat, STAND_IN)
    return redirect(game)
