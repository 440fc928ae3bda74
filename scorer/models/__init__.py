"""Tables and their constraints. Writes to a game go through ``scorer.games``."""

from scorer.models.clubs import Club, Device, Grant, Link, Player, Role, Spelling
from scorer.models.games import Deal, Game, Hand, Hole, Receipt, Seat

__all__ = [
    "Club",
    "Deal",
    "Device",
    "Game",
    "Grant",
    "Hand",
    "Hole",
    "Link",
    "Player",
    "Receipt",
    "Role",
    "Seat",
    "Spelling",
]
