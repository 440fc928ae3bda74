"""The bar that every page outside a game has."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import pgettext

from scorer.models import Role


class Tab(NamedTuple):
    icon: str
    label: str
    url: str
    is_current: bool


# By how a path begins. Any other page belongs to Score.
_SECTIONS = {
    "/games/new": "sheet",
    "/play/": "cards",
    "/coach": "cards",
    "/rules": "cards",
    "/games": "history",
    "/stats": "history",
    "/players": "history",
    "/club": "people",
    "/join": "people",
    "/me": "people",
    "/evenings": "people",
    "/seasons": "people",
}


def tabs(path: str, role: int) -> list[Tab]:
    """Each leads where this role may go. With no club, which is 0, there is no history yet."""
    current = next((icon for start, icon in _SECTIONS.items() if path.startswith(start)), "sheet")
    routes = [
        ("sheet", pgettext("in the bar", "Score"), "home"),
        (
            "cards",
            pgettext("in the bar", "Play"),
            "coach" if role == Role.READER else "new-digital-game",
        ),
        ("history", pgettext("in the bar", "History"), "history" if role else ""),
        ("people", pgettext("in the bar", "Club"), "club" if role else "enter-code"),
    ]
    return [Tab(icon, label, reverse(to), icon == current) for icon, label, to in routes if to]
