"""A player's progress, and the reviews that it rests on."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from scorer.learning.progress import LATELY, WINS_NEEDED, Progress
from scorer.learning.puzzles import is_behind, work_a_little
from scorer.learning.streaks import streak_of
from scorer.models import Role
from scorer.web.access import Request, get_player


@require_safe
def show(request: Request, player: int) -> HttpResponse:
    who = get_player(request, player)
    context = {
        "player": who,
        "club": who.club,
        "progress": Progress(who, request.visitor.unsealed(who.club), request.GET.get("game", "")),
        "streak": streak_of(who, who.club),
        "behind": request.visitor.rights.is_member and is_behind(who),
        "needed": {"wins": WINS_NEEDED, "games": LATELY},
    }
    return render(request, "learning/progress.html", context)


@require_POST
def catch_up(request: Request, player: int) -> HttpResponse:
    """An open page sends this by itself, again and again, until nothing is left."""
    who = get_player(request, player, Role.MEMBER)
    work_a_little(who)
    if not request.htmx:
        return redirect("progress", who.pk)
    behind = is_behind(who)
    response = render(request, "learning/_catch_up.html", {"who": who, "behind": behind})
    return response if behind else trigger_client_event(response, "caught-up")
