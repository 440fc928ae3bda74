"""Changing the players of a game."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from scorer.models import Role
from scorer.models.scorecards import load
from scorer.scorecard.deliberate import after_change, needs_thought
from scorer.scorecard.forms import ForgottenForm, NewcomerForm, SeatForm
from scorer.services import seats
from scorer.services.writing import require_real_table
from scorer.web.access import Request, get_game
from scorer.web.refusals import Attempt
from scorer.web.seen import seen_version


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    form = NewcomerForm(request.POST if request.method == "POST" else None)
    attempt = Attempt(form)
    if form.is_valid():
        with attempt.on(game, "name"):
            seats.add_player(game, **form.cleaned_data, seen=seen_version(request))
            return redirect(game)
    card = load(game)
    seated = [seat.name for seat in card.seats]
    context = {
        "game": game,
        "form": form,
        "seats": card.seats,
        "worst": card.ruleset.worst([s.total for s in card.tally.standings if not s.out] or [0]),
        "known": game.club.known_players().exclude(name__in=seated) if rights.club else [],
    }
    return render(request, "scorecard/add_player.html", context, status=attempt.status)


@require_http_methods(["GET", "HEAD", "POST"])
def add_forgotten(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    require_real_table(game)
    card = load(game)
    form = ForgottenForm(card, request.POST if request.method == "POST" else None)
    attempt = Attempt(form)
    if form.is_valid():
        with attempt.on(game):
            seats.add_forgotten(game, form.cleaned_data["name"], form.hands, seen_version(request))
            return redirect("change-result", slug)
    seated = [seat.name for seat in card.seats]
    known = game.club.known_players().exclude(name__in=seated) if rights.club else []
    context = {"game": game, "form": form, "known": known}
    return render(request, "scorecard/forgotten_player.html", context, status=attempt.status)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, slug: str, seat: int) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    card, found = load(game), get_object_or_404(game.seats, pk=seat)
    form = SeatForm(
        request.POST if request.method == "POST" else None,
        initial={"name": found.name, "start": found.start},
    )
    # A guest may rename only the seat that their own phone plays.
    form.fields["name"].disabled = not (rights.is_member or found.device_id == rights.device)
    form.fields["start"].widget.attrs["placeholder"] = card.tally.standings[found.position].start
    attempt = Attempt(form)
    if form.is_valid():
        with attempt.on(game, "name"):
            seen = seen_version(request)
            seats.edit_seat(game, seat, **form.cleaned_data, respell=rights.is_member, seen=seen)
            return after_change(request, game)
    context = {"game": game, "form": form, "seat": found}
    return render(request, "scorecard/edit_player.html", context, status=attempt.status)


@require_POST
def move_up(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    seats.move_up(game, seat, seen_version(request))
    return redirect("game-options", slug)


@require_POST
def pick_dealer(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    seats.pick_dealer(game, seat, seen_version(request))
    return redirect(game)


@require_POST
def withdraw(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    seats.withdraw(game, seat, seen_version(request))
    return redirect(game)


@require_POST
def bring_back(request: Request, slug: str, seat: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    if needs_thought(request, game):
        return redirect("change-result", slug)
    seats.bring_back(game, seat, seen_version(request))
    return after_change(request, game)
