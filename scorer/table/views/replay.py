"""A digital hole that is over, move by move, with the coach's review."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorer.bots.coach import Decision
from scorer.models.deals import read_record
from scorer.models.scorecards import load
from scorer.services.reviews import review_hole
from scorer.table.advice import grade_in_words, move_in_words
from scorer.table.device_view import replayed
from scorer.table.pages import played_hole
from scorer.web.access import Request, get_game


@require_safe
def show(request: Request, slug: str, number: int) -> HttpResponse:
    game, rights = get_game(request, slug)
    card = load(game)
    deal = card.hole(number) and game.deals.filter(number=number).first()
    if not deal:
        return redirect(game)
    record = read_record(deal, game.ruleset)
    last = len(record.states) - 1
    step = _number(request, "step", 0, last)
    people = sorted(
        game.seats.all(), key=lambda seat: (seat.device_id != rights.device, bool(seat.bot))
    )
    seat = _number(request, "seat", people[0].position, len(card.seats) - 1)
    review = review_hole(game, deal)[seat]
    moment = replayed(deal, record.states[step])
    context = played_hole(game, card, moment) | {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "moment": moment,
        "step": step,
        "last": last,
        "keep": f"&seat={seat}",
        "reviewed": card.seats[seat],
        "review": review,
        "mattered": [_in_words(decision) for decision in review.mistakes[:2]],
        "decisions": [_in_words(decision) for decision in review.decisions],
        "now": next((_in_words(d) for d in review.decisions if d.step == step), None),
    }
    return render(request, "table/replay.html", context)


def _number(request: Request, name: str, default: int, most: int) -> int:
    asked = request.GET.get(name, "")[:5]
    return min(int(asked), most) if asked.isascii() and asked.isdecimal() else default


def _in_words(decision: Decision) -> dict[str, object]:
    return {
        "decision": decision,
        "played": move_in_words(decision.played, decision.view),
        "grade": grade_in_words(decision),
    }
