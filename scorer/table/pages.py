"""The table's page, whole or as the part that is swapped."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from scorer.display.sheet import Sheet
from scorer.models import Game, Role
from scorer.models.scorecards import load
from scorer.rules.scorecard import Scorecard
from scorer.rules.state import Phase
from scorer.services.clubs import game_link
from scorer.services.errors import Conflict, Refused
from scorer.services.table import Pause, Table, load_table
from scorer.table.advice import hint_in_words
from scorer.table.device_view import Moment, Position, known_to, next_after
from scorer.table.prompts import prompt
from scorer.table.scene import Scene
from scorer.web.access import Request, Rights
from scorer.web.invitations import invitation


def render_table(
    request: Request,
    table: Table,
    rights: Rights,
    shown: Position | None,
    status: int = 200,
    **extra: object,
) -> HttpResponse:
    game, due = table.game, table.due(rights.device)
    moment = next_after(table, due, shown)
    context: dict[str, Any] = {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "moment": moment,
        "due": due,
        "prompt": prompt(moment, due, table.seats),
        "more": moment.past or (bool(table.bots_to_move) and moment.pause is not Pause.RESULT),
        **extra,
    }
    if moment.hole == table.deal.number and table.state.phase is not Phase.OVER:
        context["scene"] = Scene(moment, table.seats, [seat.total for seat in table.seats])
    else:
        context |= played_hole(game, load(game), moment)
    if moment.view.legal and due.seat is not None and table.has_hint(due.seat):
        from_memory = not (table.state.ruleset.face_up or game.memory_aid)
        context["hint"] = hint_in_words(known_to(table, due.seat), from_memory=from_memory)
    if not game.finished and (vacant := [seat for seat in table.seats if seat.is_vacant]):
        context |= {"vacant": vacant, "in_lobby": any(seat.player is None for seat in vacant)}
        if rights.may_score:
            context["invitation"] = invitation(request, game_link(game, Role.MEMBER))
            context["known"] = game.club.known_players() if rights.club else []
    template = "table/_table.html" if request.htmx else "table/table.html"
    return render(request, template, context, status=status)


def render_refusal(
    request: Request, game: Game, rights: Rights, refusal: Refused, **extra: object
) -> HttpResponse:
    """The table as it is now, and why nothing was done."""
    game.refresh_from_db()
    # A second attempt usually conflicts because the first arrived, which is no problem.
    arrived = isinstance(refusal, Conflict) and "again" in request.POST
    extra["problem"] = None if arrived else refusal
    return render_table(request, load_table(game), rights, None, refusal.status, **extra)


def played_hole(game: Game, card: Scorecard, moment: Moment) -> dict[str, Any]:
    """A moment of a hole that is over. The totals give nothing away before its cards are turned."""
    before, after = card.totals_before(moment.hole), card.totals_before(moment.hole + 1)
    context: dict[str, Any] = {
        "scene": Scene(moment, list(game.seats.select_related("player")), before)
    }
    if moment.view.phase is Phase.OVER:
        hands = Sheet(card).hands(card.holes[moment.hole - 1])
        lowest = min(hand.points or 0 for hand in hands)
        context["results"] = [
            {
                "hand": hand,
                "columns": [(col, [grid[at] for at in col.positions]) for col in hand.columns],
                "total": total,
                "best": hand.points == lowest,
            }
            for hand, grid, total in zip(hands, moment.view.grids, after, strict=True)
        ]
    return context
