"""Django's URL table, with who may use each route."""

from importlib import import_module
from pathlib import Path

from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

ACCESS = {
    name: access
    for path in sorted(Path(__file__).parents[1].glob("*/routes.py"))
    if path.parent.name != "support"
    for name, access in import_module(f"tests.{path.parent.name}.routes").ACCESS.items()
}


def _walk(patterns, inherited=()):
    for entry in patterns:
        parameters = (*inherited, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            yield from _walk(entry.url_patterns, parameters)
        else:
            yield entry.name or str(entry.pattern), parameters


ROUTES = dict(_walk(get_resolver().url_patterns))
PAGES = [name for name, access in ACCESS.items() if access.get]
WRITES = [name for name, access in ACCESS.items() if access.post]

# Good input for every write at once, so that only a lack of rights can stop one.
FIELDS = {
    "game": "golf",
    "player": ["Cy", "Di"],
    "hand": ["3", "4"],
    "version": 1,
    "name": "Cy",
}


def night_of(game):
    """The slugs of an evening and a season in this game's club, which are made if need be."""
    day = timezone.localdate()
    evening = {"day": day, "game": game.name, "rules": game.rules, "hole_limit": 9}
    season = {"name": "Winter", "game": game.name, "since": day, "until": day}
    return {
        "evening": (game.club.evenings.first() or game.club.evenings.create(**evening)).slug,
        "season": (game.club.seasons.first() or game.club.seasons.create(**season)).slug,
    }


def url_for(name, game, **overrides):
    """The route's address for this game, its club, its first seat and its first hole."""
    values = {
        "slug": game.slug,
        "club": game.club_id,
        "seat": game.seats.first().pk,
        "player": game.seats.first().player_id,
        "token": game.club.links.first().token,
        "number": 1,
        "game": "golf",
        "format": "json",
        "file": "index.html",
        **overrides,
    }
    if {"evening", "season"} & set(ROUTES[name]):
        values = night_of(game) | values
    return reverse(name, kwargs={parameter: values[parameter] for parameter in ROUTES[name]})
