"""Tables and their constraints. Every write goes through ``scorer.services``."""

from scorer.models.clubs import Club, Device, Grant, Link, Player, Role, Spelling
from scorer.models.deals import Deal
from scorer.models.games import Game, Seat
from scorer.models.holes import EarlierCard, Hole, Receipt, Result

__all__ = [
    "Club",
    "Deal",
    "Device",
    "EarlierCard",
    "Game",
    "Grant",
    "Hole",
    "Link",
    "Player",
    "Receipt",
    "Result",
    "Role",
    "Seat",
    "Spelling",
]
