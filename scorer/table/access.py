"""Fetching a game for a page that only a digital one has."""

from django.utils.translation import gettext as _

from scorer.models import Game, Role
from scorer.services.errors import Refused
from scorer.web.access import Request, Rights, get_game


def get_digital_game(request: Request, slug: str, role: Role = Role.READER) -> tuple[Game, Rights]:
    game, rights = get_game(request, slug, role)
    if not game.digital:
        raise Refused(_("This game is played at a real table, not on the screen."))
    return game, rights
