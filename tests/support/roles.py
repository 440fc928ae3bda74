"""The kinds of visitor. Each feature's ``routes.py`` says which of them may use each route."""

from dataclasses import dataclass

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
