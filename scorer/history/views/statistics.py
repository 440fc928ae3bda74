"""Figures for the club and its players. They are worked out afresh, so never out of date."""

from collections.abc import Hashable

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.timezone import get_current_timezone_name
from django.views.decorators.http import require_safe

from scorer.display.charts import histogram
from scorer.history.career import Career
from scorer.history.leaderboard import Leaderboard
from scorer.history.queries import points_spread, seat_stats_in, state_of
from scorer.history.records import records_of
from scorer.history.selecting import Selection
from scorer.models import Game
from scorer.models.season_tables import titles_of
from scorer.rules.standings import STANDARD_HOLES
from scorer.services.slow_work import once
from scorer.web.access import Request, get_club, get_player


@require_safe
def club(request: Request) -> HttpResponse:
    form = Selection(get_club(request), request.GET)
    games, players = form.games(), form.club.players.filter(hidden=False).in_bulk()
    board = once(
        (_key(request, form, games), *players),
        lambda: Leaderboard(
            [seat for seat in seat_stats_in(games, form.ruleset) if seat.player in players]
        ),
    )
    context = {"form": form, "ruleset": form.ruleset, "board": board, "players": players}
    return render(request, "history/club.html", context, status=422 if form.errors else 200)


@require_safe
def player(request: Request, player: int) -> HttpResponse:
    who = get_player(request, player)
    form = Selection(who.club, request.GET, who)
    games, players = form.games(), who.club.players.filter(hidden=False).in_bulk()
    everyone, spread = once(
        _key(request, form, games),
        lambda: (seat_stats_in(games, form.ruleset), points_spread(who, games)),
    )
    context = {
        "form": form,
        "ruleset": form.ruleset,
        "player": who,
        "players": players,
        "titles": titles_of(who),
    }
    if (own := [seat for seat in everyone if seat.player == who.pk]) and spread:
        career = Career(own)
        context |= {
            "career": career,
            "records": records_of(own),
            "rivalries": career.rivalries(seat for seat in everyone if seat.player in players),
            "spread": histogram(spread) if spread.total() >= STANDARD_HOLES else None,
        }
    return render(request, "history/player.html", context, status=422 if form.errors else 200)


def _key(request: Request, form: Selection, games: QuerySet[Game]) -> Hashable:
    """Phones that ask for the same figures at the same time share the work."""
    return form.club.pk, request.get_full_path(), get_current_timezone_name(), state_of(games)
