"""When a game ends, and what it then comes to."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.display.picture import result_picture
from scorer.display.sheet import Sheet
from scorer.models import Role
from scorer.models.scorecards import card_from_json, load
from scorer.scorecard.deliberate import after_change, needs_thought
from scorer.scorecard.forms import LengthForm
from scorer.scorecard.pages import card_context
from scorer.services import holes
from scorer.services.writing import require_real_table
from scorer.web.access import Request, get_game
from scorer.web.refusals import Attempt
from scorer.web.seen import seen_version

EARLIER_CARDS = 20


@require_safe
def change(request: Request, slug: str) -> HttpResponse:
    game, rights = get_game(request, slug, Role.MEMBER)
    require_real_table(game)
    kept = game.earlier_cards.all()[:EARLIER_CARDS]
    earlier = [(each, Sheet(card_from_json(each.card))) for each in kept]
    context = card_context(game, load(game), rights) | {"earlier": earlier}
    return render(request, "scorecard/change_result.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def length(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    require_real_table(game)
    sent = request.POST if request.method == "POST" else None
    form = LengthForm(sent, initial={"holes": game.hole_limit, "target": game.target})
    attempt = Attempt(form)
    if form.is_valid():
        with attempt.on(game):
            holes.change_length(game, form.length_or(game.ruleset.length), seen_version(request))
            return redirect(game)
    return render(
        request, "scorecard/length.html", {"game": game, "form": form}, status=attempt.status
    )


@require_safe
def picture(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug)
    if not game.finished:
        return redirect(game)
    svg = result_picture(game, Sheet(load(game))).svg
    return HttpResponse(svg, content_type="image/svg+xml; charset=utf-8")


@require_POST
def end(request: Request, slug: str) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    holes.end_early(game, seen_version(request))
    return redirect(game)


@require_POST
def play_on(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    if needs_thought(request, game):
        return redirect("change-result", slug)
    holes.play_on(game, number, seen_version(request))
    return redirect("table", slug) if game.digital else after_change(request, game)


@require_POST
def put_back(request: Request, slug: str, number: int) -> HttpResponse:
    game, _rights = get_game(request, slug, Role.MEMBER)
    holes.put_back(game, number, seen_version(request))
    return redirect(game)
