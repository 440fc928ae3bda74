"""The rules pages. Their figures come from the ruleset, so they cannot drift from it."""

from collections import defaultdict
from itertools import chain

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorer.access import Request, get_game
from scorer.models import Game
from scorer.rules import Hand, Rank, Ruleset, score_hand
from scorer.rules.ruleset import GAMES
from scorer.rules.scoring import columns_of, score_range

# A worked hand is cut from these rows, so that any layout has a matched first column.
EXAMPLE_ROWS = ("9 K A 4", "9 2 7 Q", "9 5 3 8")


@require_safe
def standard(request: Request, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return _render(request, GAMES[game])


@require_safe
def of_game(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug)
    return _render(request, game.ruleset, game)


def _render(request: Request, ruleset: Ruleset, game: Game | None = None) -> HttpResponse:
    ranks_by_value = defaultdict(list)
    for rank, value in ruleset.values.items():
        ranks_by_value[value].append(rank)
    rows = (row.split()[: ruleset.width] for row in EXAMPLE_ROWS[: ruleset.rows])
    example = Hand(tuple(map(Rank, chain(*rows))))
    columns = columns_of(example.cards, ruleset)
    context = {
        "game": game,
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
