"""A digital hole that is over, move by move."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorer.access import Request, get_game
from scorer.games.deals import read_record
from scorer.games.load import load
from scorer.table.moments import replayed
from scorer.table.pages import played_hole


@require_safe
def show(request: Request, slug: str, number: int) -> HttpResponse:
    game, rights = get_game(request, slug)
    card = load(game)
    deal = card.hole(number) and game.deals.filter(number=number).first()
    if not deal:
        return redirect(game)
    record = read_record(deal, game.ruleset)
    last = len(record.states) - 1
    asked = request.GET.get("step", "")[:5]
    step = min(int(asked), last) if asked.isascii() and asked.isdecimal() else 0
    moment = replayed(deal, record.states[step])
    context = played_hole(card, moment) | {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "moment": moment,
        "step": step,
        "last": last,
    }
    return render(request, "table/replay.html", context)
