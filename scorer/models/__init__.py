"""Tables and their constraints. Every write goes through ``scorer.services``."""

from scorer.models.clubs import Club, Device, Grant, Link, Player, Role, Spelling
from scorer.models.daily import Attempt, DailyDeal, Sighting, Standing
from scorer.models.deals import Deal
from scorer.models.evenings import Attendance, Evening, Season
from scorer.models.games import Game, Seat
from scorer.models.holes import EarlierCard, Hole, Receipt, Result
from scorer.models.practice import Drill, Mistake

__all__ = [
    "Attempt",
    "Attendance",
    "Club",
    "DailyDeal",
    "Deal",
    "Device",
    "Drill",
    "EarlierCard",
    "Evening",
    "Game",
    "Grant",
    "Hole",
    "Link",
    "Mistake",
    "Player",
    "Receipt",
    "Result",
    "Role",
    "Season",
    "Seat",
    "Sighting",
    "Spelling",
    "Standing",
]
