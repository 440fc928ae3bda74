"""Entering, showing, correcting and undoing a hole."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from scorer.display.sheet import Sheet
from scorer.models import Game, Role
from scorer.models.scorecards import Scorecard, load
from scorer.rules.standings import MAX_HOLES
from scorer.scorecard.forms import UndoForm
from scorer.scorecard.hole_form import HoleForm
from scorer.scorecard.pages import card_context, render_scorecard
from scorer.scorecard.preview import verdicts
from scorer.scorecard.updates import render_update
from scorer.services.errors import Conflict, Refused
from scorer.services.holes import SeatsChanged, record_hole, undo_hole
from scorer.services.writing import require_real_table
from scorer.web.access import Request, Rights, get_game


@require_http_methods(["GET", "HEAD", "POST"])
def hole(request: Request, slug: str, number: int) -> HttpResponse:
    saving = request.method == "POST"
    game, rights = get_game(request, slug, Role.MEMBER if saving else Role.READER)
    _require_possible(number)
    card = load(game)
    if saving:
        require_real_table(game)
        return _save(request, card, rights, number)
    if card.hole(number) is None:
        return redirect(game)
    return _render_hole(request, HoleForm.for_hole(card, number), rights)


@require_safe
def preview(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    _require_possible(number)
    form = HoleForm(load(game), number, request.GET)
    context = {"ruleset": game.ruleset, "form": form, "verdicts": verdicts(form)}
    return render(request, "scorecard/_preview.html", context)


@require_POST
def undo(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    form = UndoForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Say which version of the hole is to be undone."))
    undo_hole(game, number, form.cleaned_data["version"])
    return redirect(game)


def _require_possible(number: int) -> None:
    # One past the limit is the hole after a longest game, which gets "the game is over".
    if not 1 <= number <= MAX_HOLES + 1:
        raise Http404


def _save(request: Request, card: Scorecard, rights: Rights, number: int) -> HttpResponse:
    form = HoleForm(card, number, request.POST)
    try:
        if form.seats_changed:
            raise SeatsChanged
        if not form.is_valid():
            return _render_hole(request, form, rights, status=422)
        data = form.cleaned_data
        card = record_hole(card, number, form.read, version=data["version"], entry_id=data["entry"])
    except Conflict as conflict:
        return _render_conflict(request, card.game, rights, number, conflict)

    if not request.htmx:
        return redirect(card.game)
    url = card.game.get_absolute_url()
    response: HttpResponse
    if (request.htmx.current_url_abs_path or url).partition("?")[0] != url:
        response = HttpResponseClientRedirect(url)
    elif card.game.finished:
        response = render_scorecard(request, card, rights)
    else:
        response = render_update(request, card.game, rights, card)
    return trigger_client_event(response, "hole-saved", {"number": number})


def _render_conflict(
    request: Request, game: Game, rights: Rights, number: int, conflict: Conflict
) -> HttpResponse:
    """Show the entry against the game as it now is, ready to be sent again on purpose."""
    game.refresh_from_db()
    card = load(game)
    data = request.POST.copy()
    data["entry"] = HoleForm.new_entry_id()
    if card.hole(number) is None:
        data["version"] = ""
    return _render_hole(request, HoleForm(card, number, data), rights, 409, conflict)


def _render_hole(
    request: Request,
    form: HoleForm,
    rights: Rights,
    status: int = 200,
    conflict: Conflict | None = None,
) -> HttpResponse:
    stored = form.card.hole(form.number)
    context = card_context(form.card, rights) | {
        "form": form,
        "hole": stored,
        "hands": stored and Sheet(form.card).hands(stored),
        "conflict": conflict,
        "rivals": stored
        and conflict
        and not isinstance(conflict, SeatsChanged)
        and [(field, stored.entry.hands.get(field.seat.pk)) for field in form.hands],
    }
    template = "scorecard/_entry.html" if request.htmx else "scorecard/hole.html"
    return render(request, template, context, status=status)
