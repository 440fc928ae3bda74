"""Who plays each seat of a digital game."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorer.models import Device, Game, Role
from scorer.models.digital_table import load_table
from scorer.services import claims
from scorer.services.errors import Refused
from scorer.table.access import get_digital_game
from scorer.table.forms import ClaimForm, SitDownForm
from scorer.table.pages import render_refusal
from scorer.table.seating import seat_options
from scorer.web.access import Request
from scorer.web.seen import seen_version

STAND_IN = "medium"


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    game, rights = get_digital_game(request, slug, Role.MEMBER)
    context = {"game": game, "rights": rights, "options": seat_options(load_table(game), rights)}
    return render(request, "table/seats.html", context)


@require_POST
def sit_down(request: Request, slug: str) -> HttpResponse:
    form = SitDownForm(request.POST)
    return _act(request, slug, lambda game, by: claims.sit_down(game, by, form.checked["name"]))


@require_POST
def claim(request: Request, slug: str, seat: int) -> HttpResponse:
    form, seen = ClaimForm(request.POST), seen_version(request)
    return _act(
        request,
        slug,
        lambda game, by: claims.claim_seat(game, seat, by, form.checked["name"], seen),
    )


@require_POST
def free(request: Request, slug: str, seat: int) -> HttpResponse:
    seen = seen_version(request)
    return _act(request, slug, lambda game, by: claims.free_seat(game, seat, by, seen))


@require_POST
def to_bot(request: Request, slug: str, seat: int) -> HttpResponse:
    seen = seen_version(request)
    return _act(request, slug, lambda game, by: claims.hand_to_bot(game, seat, STAND_IN, by, seen))


@require_POST
def ask(request: Request, slug: str, seat: int) -> HttpResponse:
    seen = seen_version(request)
    return _act(request, slug, lambda game, by: claims.ask_for_seat(game, seat, by, seen), "seats")


@require_POST
def keep(request: Request, slug: str, seat: int) -> HttpResponse:
    return _act(request, slug, lambda game, by: claims.keep_seat(game, seat, by))


def _act(
    request: Request, slug: str, change: Callable[[Game, Device], None], then: str = "table"
) -> HttpResponse:
    game, rights = get_digital_game(request, slug, Role.MEMBER)
    try:
        change(game, request.visitor.register())
    except Refused as refusal:
        return render_refusal(request, game, rights, refusal, typed=request.POST.get("name", ""))
    return redirect(then, slug)
