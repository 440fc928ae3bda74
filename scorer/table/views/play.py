"""Looking at the table, and making a move."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from scorer.models import Role
from scorer.models.digital_table import load_table
from scorer.rules.protocol import write_view
from scorer.services.errors import Refused
from scorer.services.moves import NEXT, make_move
from scorer.table.access import get_digital_game
from scorer.table.bots_turn import let_bots_play
from scorer.table.device_view import Position, present
from scorer.table.forms import MoveForm
from scorer.table.pages import back_to_table, render_refusal, render_table
from scorer.web.access import Request, get_game


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    if not game.digital:
        return redirect(game)
    table, shown = load_table(game), Position.read(request.GET.get("after", ""))
    # Bots that are left to themselves must not run holes ahead of whoever watches them.
    if shown is None or shown.hole == table.deal.number:
        table = let_bots_play(table)
    return render_table(request, table, rights, shown)


@require_safe
def as_json(request: Request, slug: str) -> HttpResponse:
    game, rights = get_digital_game(request, slug)
    table = let_bots_play(load_table(game))
    due = table.due(rights.device)
    moment = present(table, due)
    written = write_view(moment.view) | {
        "number": due.number,
        "hole": moment.hole,
        "finished": table.is_over,
    }
    if moment.pause:
        written |= {"phase": "pause", "pause": moment.pause, "legal": [NEXT]}
    return JsonResponse(written)


@require_POST
def move(request: Request, slug: str) -> HttpResponse:
    game, rights = get_digital_game(request, slug, Role.MEMBER)
    form = MoveForm(request.POST)
    shown = Position.read(request.POST.get("after", ""))
    try:
        table = make_move(game, rights.device, form.text, form.checked["number"])
    except Refused as refusal:
        return render_refusal(request, game, rights, refusal)
    table = let_bots_play(table)
    return (
        render_table(request, table, rights, shown) if request.htmx else back_to_table(table.game)
    )
