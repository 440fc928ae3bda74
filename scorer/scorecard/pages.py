"""The scorecard's page, whole or as the parts that HTMX swaps."""

from django.http import HttpResponse
from django.shortcuts import render

from scorer.display.sheet import Sheet
from scorer.display.story import Story
from scorer.models import Game
from scorer.models.scorecards import Scorecard
from scorer.scorecard.hole_form import HoleForm
from scorer.web.access import Request, Rights


def card_context(card: Scorecard, rights: Rights) -> dict[str, object]:
    return {
        "game": card.game,
        "ruleset": card.ruleset,
        "card": card,
        "sheet": Sheet(card),
        "rights": rights,
        "may_edit": rights.may_score and not card.game.digital,
    }


def render_scorecard(request: Request, card: Scorecard, rights: Rights) -> HttpResponse:
    context = card_context(card, rights)
    if card.tally.finished:
        context["story"] = card.holes and Story(Sheet(card))
        rematches = Game.objects.filter(rematch_of=card.game, deleted_at=None, finished=False)
        context["rematch"] = rights.club and rematches.first()
    elif rights.may_score and not card.game.digital:
        context["form"] = HoleForm.for_hole(card, card.next_hole)
    if request.htmx:
        return render(request, "scorecard/_parts.html", context)
    response = render(request, "scorecard/game.html", context)
    if "form" in context:
        # A keypad is of use without a connection, and holds no secret card or link.
        response["Golfscore-Keep"] = "offline"
    return response
