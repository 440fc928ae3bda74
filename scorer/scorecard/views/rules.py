"""The rules pages, and changing the rules.

The pages' figures come from the ruleset, so they cannot drift from it.
"""

from collections import defaultdict

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from scorer.display.sheet import Sheet
from scorer.models import Role
from scorer.models.scorecards import load
from scorer.rules import Hand, Ruleset, score_hand
from scorer.rules.games import GAMES, SCREEN_GAMES
from scorer.rules.hole_changes import rescore
from scorer.rules.ruleset import MIN_PLAYERS
from scorer.rules.scoring import columns_of
from scorer.scorecard.forms import ChangeRulesForm
from scorer.scorecard.pages import card_context
from scorer.services.errors import Refused, by_the_rules
from scorer.services.holes import change_rules
from scorer.services.writing import require_real_table
from scorer.web.access import Request, get_game


@require_safe
def standard(request: Request, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return _render(request, GAMES[game])


@require_safe
def of_game(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug)
    may_change = rights.may_score and not (game.digital or game.finished)
    players = max(MIN_PLAYERS, game.seats.filter(left_after=None).count())
    return _render(request, game.ruleset, game=game, may_change=may_change, players=players)


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    require_real_table(game)
    card = load(game)
    form = ChangeRulesForm(card, request.POST if request.method == "POST" else None)
    context: dict[str, object] = {"game": game, "form": form}
    status = 422 if form.errors else 200
    if form.is_valid():
        # Only what was previewed can be confirmed. After any change it is previewed again.
        previewed = f"{game.version} {form.ruleset} {form.closers}"
        try:
            if request.POST.get("confirm") == previewed:
                change_rules(game, form.ruleset, form.closers, game.version)
                return redirect(game)
            with by_the_rules():
                rescored = rescore(card, form.ruleset, form.closers)
            context |= card_context(game, rescored, rights)
            context |= {"previewed": previewed, "until_now": Sheet(card).places}
        except Refused as refusal:
            context["problem"], status = refusal, refusal.status
    return render(request, "scorecard/change_rules.html", context, status=status)


def _cards(ruleset: Ruleset) -> dict[str, object]:
    by_value, by_copies = defaultdict(list), defaultdict(list)
    for card, value in ruleset.values.items():
        by_value[value].append(card)
        by_copies[ruleset.copies(card, MIN_PLAYERS)].append(card)
    return {
        "values": sorted(by_value.items()),
        "deck": sorted(by_copies.items()),
        "best": ruleset.score_range[0],
        "worst": ruleset.score_range[-1],
        "example": {
            "columns": columns_of(ruleset.example, ruleset),
            "score": score_hand(Hand(ruleset.example), ruleset),
        },
    }


def _render(request: Request, ruleset: Ruleset, **of_game: object) -> HttpResponse:
    asked = {"game": ruleset.game, **ruleset.house_rules}
    asked["players"] = str(of_game.get("players", MIN_PLAYERS))
    context = {
        **of_game,
        "ruleset": ruleset,
        "coach_url": ruleset.game in SCREEN_GAMES and reverse("coach", query=asked),
        **(_cards(ruleset) if ruleset.layout else {}),
    }
    return render(request, f"rules/{ruleset.game}.html", context)
