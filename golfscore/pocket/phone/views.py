"""The one page that only a phone has: which games are nowhere else, and what to do about that."""

from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from golfscore.pocket.parcels import Copy
from golfscore.pocket.phone import database, ledger, notes, sharing
from golfscore.pocket.phone.handing_in import draft_of
from scorer.display.sheet import Sheet
from scorer.models import Game
from scorer.models.scorecards import load
from scorer.web.access import Request, get_club, get_game


@require_safe
def this_phone(request: Request) -> HttpResponse:
    club, lines, home = get_club(request), ledger.read(), notes.read("home")
    games = club.games.with_ranking()
    waiting = ledger.away_from_home(games, lines)[::-1]
    rows = [(game, lines[game.slug]) for game in waiting]
    context = {
        "only_here": [(game, line) for game, line in rows if not line.is_elsewhere(game)],
        "can_share": bool(waiting),
        "questions": [
            _question(g, line.rival) for g, line in rows if line.rival and not line.choice
        ],
        "has_server": "clubs" in home,
        "is_let_in": str(club.uid) in home.get("clubs", ()),
        "problem": home.get("problem"),
        "is_persistent": request.headers.get("Golfscore-Persistent") == "yes",
        "has_copy": database.copy_before_upgrade().exists(),
    }
    return render(request, "pocket/this_phone.html", context)


def _question(game: Game, rival: Copy) -> dict[str, object]:
    draft = draft_of(rival)
    return {
        "game": game,
        "rival": rival,
        "sides": [(game, Sheet(load(game))), (draft.game, Sheet(draft.card))],
    }


@require_POST
def choose(request: Request, slug: str) -> HttpResponse:
    """It takes effect at the next exchange, unless the club's game has changed again by then."""
    game, _rights = get_game(request, slug)
    choice, seen = request.POST.get("choice", ""), request.POST.get("seen")
    with ledger.writing_ledger() as lines:
        line = lines[game.slug]
        if line.rival and seen == str(line.rival["version"]) and choice in line.rival["choices"]:
            line.choice = choice
    return redirect("this-phone")


@require_safe
def file(request: Request) -> HttpResponse:
    response = HttpResponse(sharing.file_of(get_club(request)), content_type="application/json")
    name = f"golfscore-{timezone.localdate()}.json"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    response["Golfscore-Share"] = "yes"
    return response


@require_safe
def copy_before_upgrade(request: Request) -> FileResponse:
    if not database.copy_before_upgrade().exists():
        raise Http404
    return FileResponse(database.copy_before_upgrade().open("rb"), as_attachment=True)
