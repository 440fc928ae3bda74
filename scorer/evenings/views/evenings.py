"""Following an evening."""

from math import ceil, sqrt

from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorer.evenings.access import get_evening
from scorer.evenings.sharing import evening_picture
from scorer.evenings.standings import ranking_of
from scorer.models import Evening, Role
from scorer.models.lineups import Lineup
from scorer.models.season_tables import season_tables
from scorer.services.links import scoring_links
from scorer.web.access import Request, get_club
from scorer.web.invitations import invitation

PAGE_SIZE = 20
# Everyone else finds their place beside their name, at their table.
MOST_ON_THE_BOARD = 16


@require_safe
def overview(request: Request) -> HttpResponse:
    club = get_club(request)
    context = {
        "club": club,
        "evenings": Paginator(club.evenings.all(), PAGE_SIZE).get_page(request.GET.get("page")),
        "seasons": season_tables(club, list(club.seasons.all())),
    }
    return render(request, "evenings/overview.html", context)


@require_safe
def show(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening)
    lineup = Lineup(found)
    context = _context(found, lineup) | {
        "mine": lineup.table_of(request.visitor.me),
        "seasons": [season for season in found.club.seasons.all() if season.includes(found)],
    }
    return render(request, "evenings/evening.html", context)


@require_safe
def board(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening)
    lineup = Lineup(found)
    context = _context(found, lineup) | {
        "across": ceil(sqrt(len(lineup.current))),
        "deepest": max((len(table.seats) for table in lineup.current), default=0),
        "most": MOST_ON_THE_BOARD,
    }
    return render(request, "evenings/board.html", context)


@require_safe
def codes(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    lineup = Lineup(found)
    links = scoring_links(found.club, [table.game for table in lineup.current])
    tables = [(table, invitation(request, links[table.game.pk])) for table in lineup.current]
    context = {"evening": found, "lineup": lineup, "tables": tables}
    return render(request, "evenings/codes.html", context)


@require_safe
def picture(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening)
    svg = evening_picture(found, ranking_of(Lineup(found))).svg
    return HttpResponse(svg, content_type="image/svg+xml; charset=utf-8")


@require_safe
def as_json(request: Request, evening: str) -> HttpResponse:
    lineup = Lineup(get_evening(request, evening))
    players = []
    for player in lineup.by_standing({*lineup.present, *lineup.ranking}):
        place = lineup.ranking.get(player.pk)
        score, rank = (float(place.score), place.rank) if place else (None, None)
        players.append({"name": player.name, "score": score, "rank": rank})
    sittings = [[table.game.slug for table in sitting] for sitting in lineup.sittings]
    return JsonResponse({"sittings": sittings, "players": players})


def _context(evening: Evening, lineup: Lineup) -> dict[str, object]:
    return {"evening": evening, "lineup": lineup, "ranking": ranking_of(lineup)}
