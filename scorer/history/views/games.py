"""Looking back over games."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorer.display.sheet import Sheet
from scorer.display.story import Story
from scorer.history.forms import DetailsForm
from scorer.history.selecting import HistoryFilter
from scorer.models import Role
from scorer.models.scorecards import load
from scorer.services.errors import Conflict
from scorer.services.games import describe_game
from scorer.web.access import Request, get_club, get_game
from scorer.web.seen import seen_version

PAGE_SIZE = 20


@require_safe
def history(request: Request) -> HttpResponse:
    form = HistoryFilter(get_club(request), request.GET)
    matching = form.games().filter(request.visitor.unsealed(form.club)).with_ranking()
    page = form.cleaned_data.get("page") or 1
    # One more than a page tells whether there is another. Counting them all would grow with them.
    games = list(matching[(page - 1) * PAGE_SIZE : page * PAGE_SIZE + 1])
    context = {
        "form": form,
        "games": games[:PAGE_SIZE],
        "newer": page - 1,
        "older": page + 1 if games[PAGE_SIZE:] else None,
    }
    return render(request, "history/history.html", context, status=422 if form.errors else 200)


@require_safe
def story(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    card = load(game)
    if not card.holes:
        return redirect(game)
    sheet = Sheet(card)
    context = {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "card": card,
        "sheet": sheet,
        "story": Story(game, sheet),
    }
    return render(request, "history/story.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def details(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    form = DetailsForm(game, request.POST if request.method == "POST" else None)
    seen, status = seen_version(request), 422 if form.errors else 200
    if form.is_valid():
        try:
            describe_game(game, **form.cleaned_data, seen=seen)
        except Conflict as conflict:
            # The page now shows the other version too, so its form answers that one.
            game.refresh_from_db()
            seen, status = game.version, conflict.status
        else:
            return redirect(game)
    context = {
        "game": game,
        "rights": rights,
        "form": form,
        "seen": game.version if seen is None else seen,
        "conflict": status == Conflict.status,
    }
    return render(request, "history/details.html", context, status=status)
