"""Asking the coach."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from scorer.bots.coach import rank_moves
from scorer.models import Role
from scorer.services.errors import Refused
from scorer.services.moves import note_hint
from scorer.table.access import get_digital_game
from scorer.table.advice import move_in_words
from scorer.table.forms import NumberForm
from scorer.table.pages import back_to_table, render_refusal, render_table
from scorer.table.position_form import PositionForm, TableForm
from scorer.web.access import Request
from scorer.web.limits import QUESTIONS


@require_POST
def hint(request: Request, slug: str) -> HttpResponse:
    game, rights = get_digital_game(request, slug, Role.MEMBER)
    try:
        table = note_hint(game, rights.device, NumberForm(request.POST).checked["number"])
    except Refused as refusal:
        return render_refusal(request, game, rights, refusal)
    return render_table(request, table, rights, None) if request.htmx else back_to_table(game)


@require_safe
def what_to_do(request: Request) -> HttpResponse:
    table = TableForm(request.GET)
    context: dict[str, object] = {"table": table}
    if not table.is_valid():
        context["kept"] = {name: request.GET.getlist(name) for name in PositionForm.base_fields}
        return render(request, "table/coach.html", context, status=422)
    form = PositionForm(table.ruleset, table.cleaned_data["players"], request.GET)
    context |= {"form": form, "ruleset": table.ruleset}
    if form.is_valid():
        QUESTIONS.spend(request)
        context["moves"] = [(move_in_words(a.move, form.view), a) for a in rank_moves(form.view)]
    return render(request, "table/coach.html", context, status=422 if form.errors else 200)
