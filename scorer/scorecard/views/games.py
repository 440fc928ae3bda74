"""A game as a whole."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.display.game_json import summarise
from scorer.history.handicaps import handicaps_at_table
from scorer.models import Role
from scorer.models.scorecards import load
from scorer.scorecard.forms import NewTableGameForm
from scorer.scorecard.pages import card_context, render_scorecard
from scorer.scorecard.updates import render_update
from scorer.services import games
from scorer.services.clubs import found_club, game_link
from scorer.services.lists import last_rules
from scorer.services.players import known_players
from scorer.web.access import Request, get_club, get_game
from scorer.web.invitations import invitation
from scorer.web.limits import NEW_GAMES


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    club = request.visitor.club and get_club(request, Role.MEMBER)
    form = NewTableGameForm(
        request.POST if request.method == "POST" else None, last=last_rules(club)
    )
    if form.is_valid():
        NEW_GAMES.spend(request)
        data = form.cleaned_data
        club = club or found_club(request)
        ruleset, names, given = data["game"], data["player"], data["handicap"]
        if data["club_handicaps"]:
            earned = handicaps_at_table(club, ruleset, names, form.length.holes)
            given = [e if g is None else g for g, e in zip(given, earned, strict=True)]
        starts = [-handicap if handicap else None for handicap in given]
        return redirect(games.start_game(club, ruleset, names, form.length, data["dealer"], starts))
    context = {"form": form, "known": known_players(club) if club else []}
    return render(request, "scorecard/new.html", context, status=422 if form.errors else 200)


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    if game.digital and not (game.finished or request.htmx or "scorecard" in request.GET):
        return redirect("table", slug)
    if request.htmx and not game.finished:
        return render_update(request, game, rights)
    return render_scorecard(request, load(game), rights)


@require_safe
def board(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    return render(request, "scorecard/board.html", card_context(load(game), rights))


@require_safe
def as_json(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug)
    return JsonResponse(summarise(load(game)))


@require_safe
def options(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    if game.digital:
        return redirect("seats", slug)
    return render(request, "scorecard/options.html", card_context(load(game), rights))


@require_safe
def share(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    to_take_part = rights.may_score and "watch" not in request.GET
    link = game_link(game, Role.MEMBER if to_take_part else Role.READER)
    context = {
        "game": game,
        "rights": rights,
        "to_take_part": to_take_part,
        "invitation": invitation(request, link),
    }
    return render(request, "scorecard/share.html", context)


@require_POST
def end(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    games.end_early(game)
    return redirect(game)


@require_POST
def play_on(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    games.play_on(game, number)
    return redirect(game)


@require_POST
def rematch(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True)
    NEW_GAMES.spend(request)
    return redirect(games.start_rematch(game))


@require_POST
def delete(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True, even_deleted=True)
    games.delete_game(game)
    return redirect(reverse("home", query={"deleted": game.slug}))


@require_POST
def restore(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True, even_deleted=True)
    games.restore_game(game)
    return redirect(game)


@require_POST
def purge(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.ORGANISER, in_club=True, even_deleted=True)
    games.purge_game(game)
    return redirect("club")
