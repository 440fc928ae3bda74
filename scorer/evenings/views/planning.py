"""Running an evening."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.forms import Form
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scorer.evenings.access import get_evening
from scorer.evenings.forms import (
    DayForm,
    GamesForm,
    NewEveningForm,
    OptionsForm,
    PeopleForm,
    SittingForm,
    SwapForm,
)
from scorer.models import Club, Evening, Role
from scorer.models.evenings import SMALL_HOURS, this_evening
from scorer.models.lineups import Lineup
from scorer.services.errors import Conflict, Refused
from scorer.services.evenings import gathering, sittings
from scorer.services.evenings.people import set_present, swap
from scorer.web.access import Request, find_club, get_club
from scorer.web.founding import club_or_new
from scorer.web.limits import NEW_GAMES
from scorer.web.new_game_form import length_as_fields
from scorer.web.seen import seen_version

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def new(request: Request) -> HttpResponse:
    club = find_club(request, Role.MEMBER)
    last = club.evenings.first() if club else None
    form = NewEveningForm(
        _sent(request),
        initial=_like(last) if last else {},
        last=club.games.latest_rules() if club else (),
    )
    if form.is_valid():
        NEW_GAMES.spend(request)
        evening = form.evening(club_or_new(request))
        evening.table_names = last.table_names if last else []
        with _beside(form, "player"):
            return redirect(sittings.start_evening(evening, form.cleaned_data["player"]))
    roll = form.roll(club.known_players() if club else ())
    return _render(request, "new", form, roll=roll, last=last and Lineup(last))


def _like(last: Evening) -> dict[str, object]:
    return {"name": last.name, "table_size": last.table_size, **length_as_fields(last.length)}


@require_POST
def seat(request: Request, evening: str, number: int) -> HttpResponse:
    found, form = get_evening(request, evening, Role.MEMBER), SittingForm(request.POST)
    if not form.is_valid():
        raise Refused(_("A sitting is seated by “mix” or by “standing”."))
    NEW_GAMES.spend(request)
    seating = form.cleaned_data["seating"] or sittings.Seating.MIX
    sittings.seat_sitting(found, number, seating, seen_version(request))
    return redirect(found)


@require_POST
def take_back(request: Request, evening: str, number: int) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    sittings.take_back_sitting(found, number, seen_version(request))
    return redirect(found)


@form_page
def people(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    lineup = Lineup(found)
    present = [player.name for player in lineup.by_name(lineup.present)]
    form = PeopleForm(_sent(request), initial={"player": present})
    if form.is_valid():
        with _beside(form, "player"):
            set_present(found, form.cleaned_data["player"], seen_version(request))
            return redirect(found)
    roll = form.roll([*lineup.players.values(), *found.club.known_players()])
    return _render(request, "people", form, evening=found, roll=roll)


@form_page
def seats(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    lineup = Lineup(found)
    form = SwapForm(lineup, _sent(request))
    if form.is_valid():
        with _beside(form, "other"):
            swap(found, **form.cleaned_data, seen=seen_version(request))
            return redirect(found)
    return _render(request, "seats", form, evening=found, lineup=lineup)


@form_page
def options(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    shown = {"name": found.name, "date": found.day, "table_size": found.table_size}
    shown["table_names"] = "\n".join(found.table_names)
    form = OptionsForm(_sent(request), initial=shown)
    if form.is_valid():
        data = form.cleaned_data
        day, size = data["date"] or found.day, data["table_size"] or found.table_size
        seen = seen_version(request)
        gathering.describe_evening(found, data["name"], day, size, data["table_names"], seen)
        return redirect(found)
    return _render(request, "options", form, evening=found)


@form_page
def games(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    form = GamesForm(found.club, found.day, found, _sent(request))
    if form.is_valid():
        with _beside(form, "games"):
            gathering.set_games(found, form.ids, seen_version(request))
            return redirect(found)
    return _render(request, "games", form, evening=found)


@form_page
def gather(request: Request) -> HttpResponse:
    club, asked = get_club(request, Role.MEMBER), DayForm(request.GET)
    day = (asked.is_valid() and asked.cleaned_data["day"]) or _last_loose_day(club)
    form = GamesForm(club, day, None, _sent(request))
    if form.is_valid():
        with _beside(form, "games"):
            return redirect(gathering.gather_evening(club, form.evening_uid, day, form.ids))
    day_form = asked if asked.errors else DayForm(initial={"day": day})
    return _render(request, "gather", form, club=club, day=day, day_form=day_form)


def _last_loose_day(club: Club) -> date:
    game = club.games.kept().ordinary().filter(evening=None).first()
    played_at = game and game.played_at
    return timezone.localdate(played_at - SMALL_HOURS) if played_at else this_evening()


@require_POST
def delete(request: Request, evening: str) -> HttpResponse:
    found = get_evening(request, evening, Role.MEMBER)
    sittings.delete_evening(found, seen_version(request))
    return redirect(reverse("evenings", query={"club": str(found.club.uid)}))


def _sent(request: Request) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def _beside(form: Form, field: str) -> Iterator[None]:
    """A refusal is shown beside this field. A conflict has a page of its own."""
    try:
        yield
    except Conflict:
        raise
    except Refused as refusal:
        form.add_error(field, str(refusal))


def _render(request: Request, page: str, form: Form, **context: object) -> HttpResponse:
    status = 422 if form.errors else 200
    return render(request, f"evenings/{page}.html", context | {"form": form}, status=status)
