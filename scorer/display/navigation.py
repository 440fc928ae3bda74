"""The bar that every page outside a game has."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import pgettext


class Tab(NamedTuple):
    icon: str
    label: str
    url: str
    is_current: bool


# By how a path begins. Any other page belongs to Score.
_SECTIONS = {
    "/games/new": "sheet",
    "/play": "cards",
    "/coach": "cards",
    "/rules": "cards",
    "/games": "history",
    "/stats": "history",
    "/players": "history",
    "/club": "people",
    "/join": "people",
    "/me": "people",
}


def tabs(path: str, *, in_club: bool) -> list[Tab]:
    """Whoever has no club has no history yet, and is offered a way into one."""
    current = next((icon for start, icon in _SECTIONS.items() if path.startswith(start)), "sheet")
    routes = [
        ("sheet", pgettext("in the bar", "Score"), "home"),
        ("cards", pgettext("in the bar", "Play"), "new-digital-game"),
        ("history", pgettext("in the bar", "History"), "history" if in_club else ""),
        ("people", pgettext("in the bar", "Club"), "club" if in_club else "enter-code"),
    ]
    return [Tab(icon, label, reverse(to), icon == current) for icon, label, to in routes if to]
