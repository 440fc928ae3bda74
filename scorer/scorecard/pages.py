"""The scorecard's page, whole or as the parts that HTMX swaps."""

import json

from django.core.cache import caches
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language

from scorer.display.sheet import Sheet
from scorer.display.story import Story
from scorer.models import Game
from scorer.models.scorecards import load
from scorer.rules.pencil import pencil_facts
from scorer.rules.scorecard import Scorecard
from scorer.scorecard.hole_form import HoleForm
from scorer.services.slow_work import once
from scorer.web.access import Request, Rights


def card_context(game: Game, card: Scorecard, rights: Rights) -> dict[str, object]:
    may_edit = rights.may_score and not game.digital
    return {
        "game": game,
        "ruleset": card.ruleset,
        "card": card,
        "sheet": Sheet(card),
        "rights": rights,
        "may_edit": may_edit,
        "may_undo": may_edit and not game.is_settled,
    }


def render_scorecard(request: Request, game: Game, card: Scorecard, rights: Rights) -> HttpResponse:
    context = card_context(game, card, rights) | {"pencil": json.dumps(pencil_facts(card))}
    if card.tally.finished:
        context["story"] = card.holes and Story(game, Sheet(card))
        context["rematch"] = request.visitor.find_rematch(game)
        context["was_changed"] = context["may_edit"] and game.earlier_cards.exists()
    elif context["may_edit"]:
        context["form"] = HoleForm.for_hole(game, card, card.next_hole)
    if request.htmx:
        return render(request, "scorecard/_parts.html", context)
    response = render(request, "scorecard/game.html", context)
    if "form" in context:
        # A keypad is of use without a connection, and holds no secret card or link.
        response["Golfscore-Keep"] = "offline"
    return response


def render_for_watchers(request: Request, game: Game, rights: Rights) -> HttpResponse:
    """A running game's update. All its watchers ask at once, and it holds no form of theirs."""
    me = request.visitor.my_players.get(game.club_id) if rights.club else None
    key = f"{game.slug}/{game.version}/{get_language()}/{me and me.pk}"

    def draw() -> bytes:
        return render_scorecard(request, game, load(game), rights).content

    return HttpResponse(caches["watched"].get_or_set(key, lambda: once(key, draw)))
