"""A digital hole that is over, move by move, with the coach's review."""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorer.bots.coach import Decision
from scorer.models.deals import read_record
from scorer.models.scorecards import load
from scorer.services.reviews import review_hole, review_seat, steps_by_stand_ins
from scorer.table.advice import grade_in_words, move_in_words
from scorer.table.device_view import replayed
from scorer.table.lights import Lights
from scorer.table.narration import narrate
from scorer.table.pages import badges_of, with_scores
from scorer.table.scene import Scene
from scorer.web.access import Request, get_game


class Judged(NamedTuple):
    decision: Decision
    played: str
    grade: str


@require_safe
def show(request: Request, slug: str, number: int) -> HttpResponse:
    """It opens on the seat's costliest mistake. A step needs no other seat's review."""
    game, rights = get_game(request, slug)
    card = load(game)
    deal = card.hole(number) and game.deals.filter(number=number).first()
    if not deal:
        return redirect(game)
    seats = list(game.seats.select_related("player"))
    own = min(seats, key=lambda seat: (seat.device_id != rights.device, bool(seat.bot)))
    seat = _number(request, "seat", own.position, len(seats) - 1)
    review = None if request.htmx else review_hole(game, deal)[seat]
    decisions = review.decisions if review else review_seat(game, deal, seat)
    judged = [Judged(d, move_in_words(d.played, d.view), grade_in_words(d)) for d in decisions]
    mistakes = sorted((j for j in judged if j.decision.loss), key=lambda j: -j.decision.loss)

    states, steps = read_record(deal, game.ruleset).states, [j.decision.step for j in mistakes]
    step = _number(request, "step", steps[0] if steps else 0, len(states) - 1)
    now = next((each for each in judged if each.decision.step == step), None)
    moment = replayed(deal, states[step])
    lights = Lights.on(seat, now.decision.best) if now else Lights()
    scene = Scene(moment, badges_of(request, seats), bottom=seat, lights=lights)
    context: dict[str, Any] = {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "moment": moment,
        "scene": with_scores(scene, card),
        "log": narrate(moment, [each.name for each in seats]),
        "step": step,
        "last": len(states) - 1,
        "now": now,
        "next_mistake": next((s for s in _after(steps, step) if s != step), None),
        "review": review,
        "mistakes": mistakes,
        "decisions": judged,
        "had_stand_in": any(
            states[-1].log[at].seat == seat for at in steps_by_stand_ins(game, deal)
        ),
    }
    return render(request, "table/_stage.html" if request.htmx else "table/replay.html", context)


def _after(steps: list[int], step: int) -> list[int]:
    return steps[steps.index(step) :] + steps if step in steps else steps


def _number(request: Request, name: str, default: int, most: int) -> int:
    asked = request.GET.get(name, "")[:5]
    return min(int(asked), most) if asked.isascii() and asked.isdecimal() else default
