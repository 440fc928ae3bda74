"""Django's URL table, with who may use each route. A new route has to be entered here."""

from dataclasses import dataclass

from django.urls import URLResolver, get_resolver, reverse

ANYONE = {"stranger", "neighbour", "watcher", "guest", "reader", "member", "organiser"}
# In one game.
VIEWERS = {"watcher", "guest", "reader", "member", "organiser"}
SCORERS = {"guest", "member", "organiser"}
# In the club.
READERS = {"reader", "member", "organiser"}
MEMBERS = {"member", "organiser"}
ORGANISERS = {"organiser"}


@dataclass(frozen=True)
class Access:
    """Who may use each method. None means that the route does not take it."""

    get: set[str] | None = None
    post: set[str] | None = None


# The neighbour is an organiser too: a route that names no club or game leads to their own.
NEIGHBOUR = {"neighbour"}

ACCESS = {
    "healthz": Access(get=ANYONE),
    "home": Access(get=ANYONE),
    "rules": Access(get=ANYONE),
    "join": Access(get=ANYONE),
    "enter-code": Access(ANYONE, ANYONE),
    "new-club": Access(ANYONE, ANYONE),
    "new-game": Access(ANYONE - {"reader"}, ANYONE - {"reader"}),
    "choose-club": Access(post=READERS),
    "club": Access(READERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "connect": Access(get=READERS | NEIGHBOUR),
    "issue-code": Access(post=MEMBERS | NEIGHBOUR),
    "renew-links": Access(post=ORGANISERS | NEIGHBOUR),
    "devices": Access(ORGANISERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "delete-club": Access(ORGANISERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "language": Access(post=ANYONE),
    "manifest": Access(get=ANYONE),
    "service-worker": Access(get=ANYONE),
    "board": Access(get=VIEWERS),
    "transfer": Access(get=READERS | NEIGHBOUR),
    "export": Access(get=READERS | NEIGHBOUR),
    "import": Access(MEMBERS | NEIGHBOUR, MEMBERS | NEIGHBOUR),
    "game": Access(get=VIEWERS),
    "game-json": Access(get=VIEWERS),
    "game-rules": Access(get=VIEWERS),
    "change-rules": Access(SCORERS, SCORERS),
    "share-game": Access(get=VIEWERS),
    "game-options": Access(get=SCORERS),
    "end-game": Access(post=SCORERS),
    "play-on": Access(post=SCORERS),
    "rematch": Access(post=MEMBERS),
    "delete-game": Access(post=MEMBERS),
    "restore-game": Access(post=MEMBERS),
    "purge-game": Access(post=ORGANISERS),
    "hole": Access(VIEWERS, SCORERS),
    "preview-hole": Access(get=SCORERS),
    "undo-hole": Access(post=SCORERS),
    "add-player": Access(SCORERS, SCORERS),
    "edit-player": Access(SCORERS, SCORERS),
    "withdraw-player": Access(post=SCORERS),
    "return-player": Access(post=SCORERS),
    "history": Access(get=READERS | NEIGHBOUR),
    "story": Access(get=VIEWERS),
    "game-details": Access(SCORERS, SCORERS),
    "statistics": Access(get=READERS | NEIGHBOUR),
    "player": Access(get=READERS),
    "merge-player": Access(ORGANISERS, ORGANISERS),
    "new-digital-game": Access(ANYONE - {"reader"}, ANYONE - {"reader"}),
    "table": Access(get=VIEWERS),
    "view-json": Access(get=VIEWERS),
    "move": Access(post=SCORERS),
    "hint": Access(post=SCORERS),
    "coach": Access(get=ANYONE),
    "review-player": Access(post=MEMBERS),
    "seats": Access(get=SCORERS),
    "claim-seat": Access(post=SCORERS),
    "free-seat": Access(post=SCORERS),
    "seat-to-bot": Access(post=SCORERS),
    "replay": Access(get=VIEWERS),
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
        **overrides,
    }
    return reverse(name, kwargs={parameter: values[parameter] for parameter in ROUTES[name]})
