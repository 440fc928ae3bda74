"""The table's page, whole or as the part that is swapped."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from scorer.display.sheet import Sheet
from scorer.models import Game
from scorer.models.digital_table import Pause, Table, load_table
from scorer.models.scorecards import load
from scorer.rules.scorecard import Scorecard
from scorer.rules.state import Phase
from scorer.services.errors import Conflict, Refused
from scorer.table.advice import hint_in_words
from scorer.table.device_view import Moment, Position, known_to, next_after
from scorer.table.prompts import prompt
from scorer.table.scene import Scene
from scorer.table.seating import seating
from scorer.web.access import Request, Rights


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
        "is_over": table.is_over,
        "prompt": prompt(moment, due, table.seats),
        "more": moment.past or (bool(table.bots_to_move) and moment.pause is not Pause.RESULT),
        **extra,
    }
    if moment.hole == table.deal.number and table.state.phase is not Phase.OVER:
        context["scene"] = Scene(moment, table.seats, [seat.total for seat in table.seats])
    else:
        context |= played_hole(game, load(game), moment)
    if moment.view.legal and due.seat is not None and table.has_hint(due.seat):
        from_memory = table.has_secrets and not game.memory_aid
        context["hint"] = hint_in_words(known_to(table, due.seat), from_memory=from_memory)
    if not table.is_over:
        context |= seating(request, table, rights)
    elif not moment.past and (rematch := request.visitor.find_rematch(game)):
        # Whoever cannot start a rematch is taken along, once they have had a look at the result.
        if request.htmx and shown == moment.position and not rights.is_member:
            return HttpResponseClientRedirect(rematch.get_absolute_url())
        context |= {"rematch": rematch, "more": not rights.is_member}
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


def back_to_table(game: Game) -> HttpResponse:
    """Not to the game's own address, which shows the result during an extra hole."""
    return redirect("table", game.slug)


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
