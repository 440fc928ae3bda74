"""The day's page, and taking a seat at its deal."""

from datetime import date

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from scorer.learning.day import Day
from scorer.learning.forms import DailyForm, WhichDayForm, ZoneForm
from scorer.learning.puzzles import Course, Shelf, is_behind
from scorer.models import Club, Role
from scorer.rules import GOLF
from scorer.services.daily import play_daily
from scorer.services.errors import Refused
from scorer.services.streaks import change_time_zone
from scorer.web.access import Request, find_club, get_club
from scorer.web.founding import club_or_new
from scorer.web.limits import NEW_GAMES


@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: Request) -> HttpResponse:
    if request.method != "POST":
        club, asked = find_club(request), WhichDayForm(request.GET)
        if "day" in asked.errors:
            raise Http404
        return _render_day(request, club, DailyForm(None, None), **asked.cleaned_data)
    club = find_club(request, Role.MEMBER)
    form = DailyForm(request.POST, request.visitor.me)
    if not form.is_valid():
        if "day" in form.errors:
            raise Refused(str(form.errors["day"][0]))
        return _render_day(request, club, form, form.cleaned_data["day"])
    NEW_GAMES.spend(request)
    club = club_or_new(request)
    data = form.cleaned_data
    # A name that was only tapped in a list may be a slip, so its game is offered and not opened.
    is_sure = "picked" not in request.POST
    attempt = play_daily(request.visitor.grants[0], data["player"], data["day"], takes_up=is_sure)
    is_offered = not is_sure and attempt.game and request.visitor.is_sealed(attempt.game)
    if attempt.game and not is_offered and not ("result" in request.POST and attempt.leads):
        return redirect(attempt.game)
    query = {"club": club.uid, "day": attempt.deal.day, "player": attempt.player_id}
    return redirect(reverse("daily", query=query))


@require_http_methods(["GET", "HEAD", "POST"])
def zone(request: Request) -> HttpResponse:
    club = get_club(request, Role.ORGANISER)
    here = timezone.get_current_timezone_name()
    sent = request.POST if request.method == "POST" else None
    form = ZoneForm(sent, initial={"zone": club.time_zone or here})
    if form.is_valid():
        change_time_zone(club, form.cleaned_data["zone"])
        return redirect(reverse("daily", query={"club": club.uid}))
    context = {"form": form, "club": club, "here": here}
    return render(request, "learning/zone.html", context, status=422 if form.errors else 200)


def _render_day(
    request: Request,
    club: Club | None,
    form: DailyForm,
    day: date | None,
    player: int | None = None,
) -> HttpResponse:
    context: dict[str, object] = {"form": form, "club": club}
    if club:
        shown = Day(request.visitor, club, min(day or club.today, club.today), player)
        context |= {"deal": shown, "known": club.known_players()}
        if shown.has_result and shown.me and request.visitor.rights.is_member:
            shelf = Shelf(Course(shown.me, request.visitor.unsealed(club)), GOLF.game)
            context |= {"shelf": shelf, "behind": lambda: shown.me and is_behind(shown.me)}
    return render(request, "learning/daily.html", context, status=422 if form.errors else 200)
