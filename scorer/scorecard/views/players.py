"""Changing the players of a game."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorer.models import Role
from scorer.models.scorecards import load
from scorer.scorecard.forms import NewcomerForm, SeatForm
from scorer.services import seats
from scorer.services.errors import Refused
from scorer.services.players import known_players
from scorer.web.access import Request, get_game


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    form = NewcomerForm(request.POST if request.method == "POST" else None)
    status = 422 if form.errors else 200
    if form.is_valid():
        try:
            seats.add_player(game, **form.cleaned_data)
        except Refused as refusal:
            form.add_error("name", str(refusal))
            status = refusal.status
        else:
            return redirect(game)
    card = load(game)
    seated = [seat.player_id for seat in card.seats]
    context = {
        "game": game,
        "form": form,
        "seats": card.seats,
        "highest": max((s.total for s in card.tally.standings if not s.out), default=0),
        "known": known_players(game.club).exclude(pk__in=seated) if rights.club else [],
    }
    return render(request, "scorecard/add_player.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, slug: str, seat: int) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    card = load(game)
    found = next((found for found in card.seats if found.pk == seat), None)
    if found is None:
        raise Http404
    form = SeatForm(
        request.POST if request.method == "POST" else None,
        initial={"name": found.name, "start": found.start},
    )
    form.fields["start"].widget.attrs["placeholder"] = card.tally.standings[found.position].start
    status = 422 if form.errors else 200
    if form.is_valid():
        try:
            seats.edit_seat(game, seat, **form.cleaned_data, respell=rights.is_member)
        except Refused as refusal:
            form.add_error("name", str(refusal))
            status = refusal.status
        else:
            return redirect(game)
    context = {"game": game, "form": form, "seat": found}
    return render(request, "scorecard/edit_player.html", context, status=status)


@require_POST
def withdraw(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    seats.withdraw(game, seat)
    return redirect(game)


@require_POST
def bring_back(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    seats.bring_back(game, seat)
    return redirect(game)
