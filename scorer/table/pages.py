"""The table's page, whole or as the part that is swapped."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from scorer.access import Request, Rights
from scorer.addresses import invitation
from scorer.games.load import Scorecard, load
from scorer.games.players import known_players
from scorer.games.sheet import Sheet
from scorer.games.table import Pause, Table
from scorer.membership import game_link
from scorer.models import Role
from scorer.rules.state import Phase
from scorer.table.moments import Moment, Position, next_after
from scorer.table.prompts import prompt
from scorer.table.scene import Scene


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
        context |= played_hole(load(game), moment)
    if not game.finished and (vacant := [seat for seat in table.seats if seat.is_vacant]):
        context |= {"vacant": vacant, "in_lobby": any(seat.player is None for seat in vacant)}
        if rights.may_score:
            context["invitation"] = invitation(request, game_link(game, Role.MEMBER))
            context["known"] = known_players(game.club) if rights.club else []
    template = "table/_table.html" if request.htmx else "table/table.html"
    return render(request, template, context, status=status)


def played_hole(card: Scorecard, moment: Moment) -> dict[str, Any]:
    """A moment of a hole that is over. The totals give nothing away before its cards are turned."""
    rows = card.tally.rows
    before = rows[moment.hole - 2].totals if moment.hole > 1 else [0] * len(card.seats)
    context: dict[str, Any] = {"scene": Scene(moment, card.seats, before)}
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
            for hand, grid, total in zip(
                hands, moment.view.grids, rows[moment.hole - 1].totals, strict=True
            )
        ]
    return context
