"""The parts of a scorecard in progress, drawn once for each version and shared by its viewers."""

import secrets
from threading import Lock

from django.core.cache import caches
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import get_language

from scorer.models import Game
from scorer.models.scorecards import Scorecard, load
from scorer.scorecard.hole_form import HoleForm
from scorer.scorecard.pages import card_context
from scorer.web.access import Request, Rights

# Long enough for every viewer to fetch an update, and too short to outlive a restored backup.
KEEP_SECONDS = 2
# These stand in for what each phone needs its own of. No name can hold them by chance.
_TOKEN, _ENTRY = secrets.token_hex(16), secrets.token_hex(16)
# A game's viewers all ask at once. One draws, and the others wait for that.
_drawing = Lock()


def render_update(
    request: Request, game: Game, rights: Rights, card: Scorecard | None = None
) -> HttpResponse:
    cache = caches["template_fragments"]
    key = f"update/{game.slug}/{game.version}/{rights.may_score}/{get_language()}"
    if (html := cache.get(key)) is None:
        with _drawing:
            html = cache.get_or_set(key, lambda: _draw(card or load(game), rights), KEEP_SECONDS)
    if rights.may_score:
        html = html.replace(_TOKEN, get_token(request)).replace(_ENTRY, HoleForm.new_entry_id())
    return HttpResponse(html)


def _draw(card: Scorecard, rights: Rights) -> str:
    context = card_context(card, rights) | {"csrf_token": _TOKEN}
    if context["may_edit"] and not card.tally.finished:
        context["form"] = form = HoleForm.for_hole(card, card.next_hole)
        form.entry_id = _ENTRY
    return render_to_string("scorecard/_parts.html", context)
