"""Looking back over games."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from scorer.display.sheet import Sheet
from scorer.display.story import Story
from scorer.history.forms import DetailsForm, HistoryFilter
from scorer.models import Role
from scorer.models.scorecards import load
from scorer.services.games import describe_game
from scorer.web.access import Request, get_club, get_game

PAGE_SIZE = 20


@require_safe
def history(request: Request) -> HttpResponse:
    form = HistoryFilter(get_club(request), request.GET)
    matching, page = form.games().with_ranking(), form.cleaned_data.get("page") or 1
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
    game, _rights = get_game(request, slug, Role.MEMBER)
    form = DetailsForm(
        request.POST if request.method == "POST" else None,
        initial={"day": timezone.localdate(game.played_at), "place": game.place, "note": game.note},
    )
    if form.is_valid():
        describe_game(game, **form.cleaned_data)
        return redirect(game)
    context = {"game": game, "form": form}
    return render(request, "history/details.html", context, status=422 if form.errors else 200)
