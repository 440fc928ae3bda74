"""The rules pages, and changing the rules.

The pages' figures come from the ruleset, so they cannot drift from it.
"""

from collections import defaultdict
from itertools import chain

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorer.models import Role
from scorer.models.scorecards import load
from scorer.rules import Hand, Rank, Ruleset, score_hand
from scorer.rules.ruleset import GAMES, MIN_PLAYERS
from scorer.rules.scoring import columns_of, score_range
from scorer.scorecard.forms import ChangeRulesForm
from scorer.scorecard.pages import card_context
from scorer.services.errors import Refused
from scorer.services.rescoring import change_rules, rescored
from scorer.web.access import Request, get_game

# A worked hand is cut from these rows, so that any layout has a matched first column.
EXAMPLE_ROWS = ("9 K A 4", "9 2 7 Q", "9 5 3 8")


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
    decks = game.ruleset.decks_for(players)
    return _render(
        request, game.ruleset, game=game, may_change=may_change, players=players, decks=decks
    )


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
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
            context |= card_context(rescored(card, form.ruleset, form.closers), rights)
            context["previewed"] = previewed
        except Refused as refusal:
            context["problem"], status = refusal, refusal.status
    return render(request, "scorecard/change_rules.html", context, status=status)


def _render(request: Request, ruleset: Ruleset, **of_game: object) -> HttpResponse:
    ranks_by_value = defaultdict(list)
    for rank, value in ruleset.values.items():
        ranks_by_value[value].append(rank)
    rows = (row.split()[: ruleset.width] for row in EXAMPLE_ROWS[: ruleset.rows])
    example = Hand(tuple(map(Rank, chain(*rows))))
    columns = columns_of(example.cards, ruleset)
    context = {
        **of_game,
        "ruleset": ruleset,
        "values": sorted(ranks_by_value.items()),
        "best": score_range(ruleset)[0],
        "worst": score_range(ruleset)[-1],
        "example": {
            "columns": columns,
            "score": score_hand(example, ruleset),
        },
    }
    return render(request, "scorecard/rules.html", context)
