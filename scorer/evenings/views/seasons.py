from datetime import date

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.evenings.access import get_season, read_season, season_key
from scorer.evenings.season_form import SeasonForm
from scorer.evenings.sharing import season_picture, season_spreadsheet
from scorer.models import Role, Season
from scorer.models.evenings import this_evening
from scorer.models.season_tables import SeasonTable, season_tables
from scorer.services import seasons
from scorer.services.links import club_link
from scorer.web.access import Request, find_club
from scorer.web.founding import club_or_new
from scorer.web.invitations import invitation_to
from scorer.web.limits import NEW_GAMES
from scorer.web.seen import seen_version


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    club, year = find_club(request, Role.MEMBER), this_evening().year
    initial = {"name": str(year), "since": date(year, 1, 1), "until": date(year, 12, 31)}
    if last := club and club.evenings.first():
        initial |= {"game": last.game, "title": last.ruleset.called}
    form = SeasonForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        NEW_GAMES.spend(request)
        return redirect(seasons.start_season(form.season(club_or_new(request))))
    status = 422 if form.errors else 200
    return render(request, "evenings/season_form.html", {"form": form}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, season: str) -> HttpResponse:
    found = get_season(request, season, Role.MEMBER)
    initial = vars(found) | {"title": found.called}
    form = SeasonForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        seasons.change_season(found, form.terms, seen_version(request))
        return redirect(found)
    context = {"form": form, "season": found}
    return render(request, "evenings/season_form.html", context, status=422 if form.errors else 200)


@require_POST
def delete(request: Request, season: str) -> HttpResponse:
    found = get_season(request, season, Role.MEMBER)
    seasons.delete_season(found, seen_version(request))
    return redirect(reverse("evenings", query={"club": str(found.club.uid)}))


@require_safe
def show(request: Request, season: str) -> HttpResponse:
    found, in_club = read_season(request, season)
    context = {
        "season": found,
        "table": _table(found),
        "in_club": in_club,
        "key": "" if in_club else "?" + urlencode({"key": request.GET["key"]}),
    }
    return render(request, "evenings/season.html", context)


@require_safe
def share(request: Request, season: str) -> HttpResponse:
    found = get_season(request, season)
    key = season_key(found, club_link(found.club, Role.READER))
    path = reverse("season", args=[found.slug], query={"key": key})
    context = {"season": found, "invitation": invitation_to(request, path)}
    return render(request, "evenings/share_season.html", context)


@require_safe
def picture(request: Request, season: str) -> HttpResponse:
    svg = season_picture(_table(read_season(request, season)[0])).svg
    return HttpResponse(svg, content_type="image/svg+xml; charset=utf-8")


@require_safe
def spreadsheet(request: Request, season: str) -> HttpResponse:
    found, _in_club = read_season(request, season)
    response = HttpResponse(season_spreadsheet(_table(found)), "text/csv; charset=utf-8")
    name = f"golfscore-{slugify(found.name) or found.since}.csv"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_safe
def as_json(request: Request, season: str) -> HttpResponse:
    players = [
        {"name": row.player.name, "score": float(row.place.score), "rank": row.place.rank}
        for row in _table(read_season(request, season)[0]).rows
    ]
    return JsonResponse({"players": players})


def _table(season: Season) -> SeasonTable:
    return season_tables(season.club, [season])[0]
