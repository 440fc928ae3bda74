"""The table's page, whole or as the part that is swapped."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from scorer.display.badges import Badge, badges_at
from scorer.display.sheet import Sheet
from scorer.models import Game, Result, Seat
from scorer.models.digital_table import Due, Pause, Table, load_table
from scorer.models.scorecards import load
from scorer.rules.scorecard import Scorecard
from scorer.rules.state import Phase
from scorer.services.errors import Conflict, Refused
from scorer.services.reviews import review_seat
from scorer.table.advice import show_hint
from scorer.table.device_view import Moment, Position, known_to, next_after
from scorer.table.narration import narrate, recent_notices
from scorer.table.prompts import lesson, prompt
from scorer.table.scene import Scene
from scorer.table.seating import nudge, seating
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
    names = [seat.name for seat in table.seats]
    from_memory = table.has_secrets and not game.memory_aid
    scene = _scene(request, table, rights, moment)
    context: dict[str, Any] = {
        "game": game,
        "ruleset": game.ruleset,
        "rights": rights,
        "moment": moment,
        "due": due,
        "is_over": table.is_over,
        "prompt": prompt(moment, due, names),
        "log": narrate(moment, names, last_round_only=from_memory),
        "notices": recent_notices(moment, names, due.seats),
        "more": moment.past or (bool(table.bots_to_move) and moment.pause is not Pause.RESULT),
        **extra,
    }
    if scene.results:
        context["mistakes"] = _count_mistakes(game, due, moment)
    elif moment.hole == 1 and due.seats and _is_newcomer(game, rights):
        context |= {"is_learning": True, "lesson": lesson(moment.view)}
    if moment.view.legal and due.seat is not None and table.has_hint(due.seat):
        context["hint"] = hint = show_hint(known_to(table, due.seat), from_memory=from_memory)
        scene = replace(scene, lights=hint.lights)
    if not table.is_over:
        context |= seating(request, table, rights)
        if due.seats and due.seat is None and not moment.past:
            context["nudge"] = nudge(request, table, moment.to_move)
    elif not moment.past and (rematch := request.visitor.find_rematch(game)):
        # Whoever cannot start a rematch is taken along, once they have had a look at the result.
        if request.htmx and shown == moment.position and not rights.is_member:
            return HttpResponseClientRedirect(rematch.get_absolute_url())
        context |= {"rematch": rematch, "more": not rights.is_member}
    template = "table/_update.html" if request.htmx else "table/table.html"
    return render(request, template, context | {"scene": scene}, status=status)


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


def badges_of(request: Request, seats: list[Seat]) -> list[Badge]:
    badges = badges_at(seats, [player.pk for player in request.visitor.my_players.values()])
    return [badges[seat.pk] for seat in seats]


def with_scores(scene: Scene, card: Scorecard) -> Scene:
    """For a hole that is over. The totals give nothing away before its cards are turned."""
    hole = scene.moment.hole
    if scene.moment.view.phase is not Phase.OVER:
        return replace(scene, totals=card.totals_before(hole) if hole > 1 else ())
    results = Sheet(card).hands(card.holes[hole - 1])
    return replace(scene, totals=card.totals_before(hole + 1), results=results)


def _scene(request: Request, table: Table, rights: Rights, moment: Moment) -> Scene:
    own = (seat.position for seat in table.seats if seat.device_id == rights.device)
    bottom = next(own, 0) if moment.near is None else moment.near
    scene = Scene(moment, badges_of(request, list(table.seats)), bottom=bottom)
    if moment.hole < table.deal.number or table.state.phase is Phase.OVER:
        return with_scores(scene, load(table.game))
    return replace(scene, totals=[seat.total for seat in table.seats]) if moment.hole > 1 else scene


def _count_mistakes(game: Game, due: Due, moment: Moment) -> int | None:
    if len(due.seats) != 1:
        return None
    decisions = review_seat(game, game.deals.get(number=moment.hole), due.seats[0])
    return sum(bool(decision.loss) for decision in decisions)


def _is_newcomer(game: Game, rights: Rights) -> bool:
    played = Result.objects.filter(seat__device=rights.device, seat__game__name=game.name)
    return not played.exists()
