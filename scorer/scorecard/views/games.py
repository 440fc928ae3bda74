"""A game as a whole."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from scorer.display.game_json import summarise
from scorer.history.handicaps import handicaps_at_table
from scorer.models import Role
from scorer.models.scorecards import load
from scorer.rules.scorecard import Scorecard
from scorer.scorecard.forms import NewTableGameForm
from scorer.scorecard.pages import card_context, render_for_watchers, render_scorecard
from scorer.services import games
from scorer.services.errors import Refused
from scorer.services.links import game_link
from scorer.web.access import Request, find_club, get_game
from scorer.web.founding import club_or_new
from scorer.web.invitations import invitation
from scorer.web.limits import NEW_GAMES
from scorer.web.seen import seen_version


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    club = find_club(request, Role.MEMBER)
    sent = request.POST if request.method == "POST" else None
    form = NewTableGameForm(sent, last=club.games.latest_rules() if club else ())
    if form.is_valid():
        NEW_GAMES.spend(request)
        data = form.cleaned_data
        club = club_or_new(request)
        ruleset, names, given = data["game"], data["player"], data["handicap"]
        if data["club_handicaps"]:
            earned = handicaps_at_table(club, ruleset, names, form.length.holes)
            given = [e if g is None else g for g, e in zip(given, earned, strict=True)]
        starts = [-ruleset.sign * handicap if handicap else None for handicap in given]
        card = Scorecard.blank(ruleset, form.length, names, data["dealer"], starts)
        try:
            return redirect(games.start_game(club, card, form.game_uid))
        except Refused as refusal:
            form.add_error("player", str(refusal))
    context = {"form": form, "known": club.known_players() if club else []}
    return render(request, "scorecard/new.html", context, status=422 if form.errors else 200)


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    if game.digital and not (game.finished or request.htmx or "scorecard" in request.GET):
        return redirect("table", slug)
    # A live update takes along whoever cannot start the rematch, and so is not asked.
    follows = request.htmx and game.finished and not rights.is_member
    if follows and (rematch := request.visitor.find_rematch(game)):
        return HttpResponseClientRedirect(rematch.get_absolute_url())
    if request.htmx and not (rights.may_score or game.finished):
        return render_for_watchers(request, game, rights)
    return render_scorecard(request, game, load(game), rights)


@require_safe
def board(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    if request.htmx and game.finished and (rematch := request.visitor.find_rematch(game)):
        return HttpResponseClientRedirect(reverse("board", args=[rematch.slug]))
    return render(request, "scorecard/board.html", card_context(game, load(game), rights))


@require_safe
def as_json(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug)
    return JsonResponse(summarise(game, load(game)))


@require_safe
def options(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    if game.digital:
        return redirect("seats", slug)
    return render(request, "scorecard/options.html", card_context(game, load(game), rights))


@require_safe
def share(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    to_take_part = rights.may_score and (
        "play" in request.GET if game.finished else "watch" not in request.GET
    )
    link = game_link(game, Role.MEMBER if to_take_part else Role.READER)
    context = {
        "game": game,
        "rights": rights,
        "to_take_part": to_take_part,
        "invitation": invitation(request, link),
    }
    return render(request, "scorecard/share.html", context)


@require_POST
def rematch(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER, in_club=True)
    NEW_GAMES.spend(request)
    return redirect(games.start_rematch(game, rights.device))


@require_POST
def delete(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True, even_deleted=True)
    games.delete_game(game, seen_version(request))
    return redirect(reverse("home", query={"deleted": game.slug}))


@require_POST
def restore(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True, even_deleted=True)
    games.restore_game(game)
    return redirect(game)


@require_POST
def purge(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.ORGANISER, in_club=True, even_deleted=True)
    games.purge_game(game, seen_version(request))
    return redirect(reverse("club", query={"club": str(game.club.uid)}))
