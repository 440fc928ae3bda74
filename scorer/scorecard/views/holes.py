"""Entering, showing, correcting and undoing a hole."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.display.sheet import Sheet
from scorer.models import Game, Role
from scorer.models.scorecards import load
from scorer.rules.hole_changes import SEATS_CHANGED, play_on
from scorer.rules.scorecard import Scorecard
from scorer.rules.standings import MAX_HOLES
from scorer.scorecard.deliberate import after_change, needs_thought
from scorer.scorecard.forms import UndoForm
from scorer.scorecard.hole_form import HoleForm
from scorer.scorecard.pages import card_context, render_scorecard
from scorer.scorecard.preview import Preview
from scorer.services.errors import Conflict, Refused, by_the_rules
from scorer.services.holes import record_hole, remove_hole, undo_hole
from scorer.services.writing import require_real_table
from scorer.web.access import Request, Rights, get_game


@require_http_methods(["GET", "HEAD", "POST"])
def hole(request: Request, slug: str, number: int) -> HttpResponse:
    saving = request.method == "POST"
    game, rights = get_game(request, slug, Role.MEMBER if saving else Role.READER)
    _require_possible(number)
    card = load(game)
    if saving:
        return _save(request, game, card, rights, number)
    is_extra = number == card.next_hole and game.finished and rights.may_score and not game.digital
    if not (card.hole(number) or is_extra):
        return redirect(game)
    if is_extra:
        # Whatever rules an extra hole out is said before anyone types it in.
        with by_the_rules():
            play_on(card, number)
    form = HoleForm.for_hole(game, card, number)
    return _render_hole(request, game, form, rights, plays_on=is_extra)


@require_safe
def preview(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    _require_possible(number)
    form = HoleForm(load(game), number, request.GET)
    context = {"ruleset": game.ruleset, "form": form, "preview": Preview(form)}
    return render(request, "scorecard/_preview.html", context)


@require_POST
def undo(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    if needs_thought(request, game):
        return redirect("change-result", slug)
    form = UndoForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Say which version of the hole is to be undone."))
    undo_hole(game, number, form.cleaned_data["version"])
    # An extra hole goes back on a keypad of its own, as the game without it is over.
    return redirect("hole", slug, number) if game.finished else after_change(request, game)


@require_POST
def remove(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    form = UndoForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Say which version of the hole is to be undone."))
    remove_hole(game, number, form.cleaned_data["version"])
    return redirect("change-result", slug)


def _require_possible(number: int) -> None:
    # One past the limit is the hole after a longest game, which gets "the game is over".
    if not 1 <= number <= MAX_HOLES + 1:
        raise Http404


def _save(
    request: Request, game: Game, card: Scorecard, rights: Rights, number: int
) -> HttpResponse:
    require_real_table(game)
    form = HoleForm(card, number, request.POST)
    try:
        if form.seats_changed:
            raise Conflict(_(SEATS_CHANGED), "seats")
        if not form.is_valid():
            return _render_hole(request, game, form, rights, 422)
        data = form.cleaned_data
        card = record_hole(
            game,
            card,
            number,
            form.read,
            version=data["version"],
            entry_id=data["entry"],
            plays_on=data["play_on"],
        )
    except Conflict as conflict:
        return _render_conflict(request, game, rights, number, conflict)

    return render_scorecard(request, game, card, rights) if request.htmx else redirect(game)


def _render_conflict(
    request: Request, game: Game, rights: Rights, number: int, conflict: Conflict
) -> HttpResponse:
    """Show the entry against the game as it now is, ready to be sent again on purpose."""
    game.refresh_from_db()
    card, data = load(game), request.POST.copy()
    data["entry"] = HoleForm.new_entry_id()
    if card.hole(number) is None:
        data["version"] = ""
    form, shown = HoleForm(card, number, data), {}
    if conflict.code == "differs" and (stored := card.hole(number)):
        shown["rivals"] = [(field, stored.entry.hands[field.seat.position]) for field in form.hands]
    missing = HoleForm.for_hole(game, card, card.next_hole) if conflict.code == "gap" else None
    undone = missing if missing and any(field.hand for field in missing.hands) else None
    return _render_hole(request, game, form, rights, 409, conflict=conflict, undone=undone, **shown)


def _render_hole(
    request: Request, game: Game, form: HoleForm, rights: Rights, status: int = 200, **more: object
) -> HttpResponse:
    stored = form.card.hole(form.number)
    context = card_context(game, form.card, rights) | {
        "form": form,
        "hole": stored,
        "hands": stored and Sheet(form.card).hands(stored),
        "plays_on": form["play_on"].value(),
        **more,
    }
    template = "scorecard/_entry.html" if request.htmx else "scorecard/hole.html"
    return render(request, template, context, status=status)
