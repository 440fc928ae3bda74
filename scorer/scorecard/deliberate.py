"""Changing a game that is over is a deliberate step, which can be taken back."""

from django.http import HttpResponse
from django.shortcuts import redirect

from scorer.models import Game
from scorer.web.access import Request


def needs_thought(request: Request, game: Game) -> bool:
    """A page that was left open still has buttons that a settled game no longer offers."""
    return game.is_settled and not game.digital and "deliberate" not in request.POST


def after_change(request: Request, game: Game) -> HttpResponse:
    """A deliberate change leads back to where it can be undone."""
    return redirect("change-result", game.slug) if "deliberate" in request.POST else redirect(game)
