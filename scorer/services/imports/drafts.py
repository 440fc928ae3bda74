"""A game from elsewhere, and who its players are in a club."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from scorer.models import Club, Deal, Game, Player
from scorer.rules.names import name_key
from scorer.rules.scorecard import Scorecard
from scorer.services.errors import Refused

Who = str
"""The same for every name of one player, and for one place that no player has."""


@dataclass(frozen=True)
class Draft:
    """A game that is not stored. A seat whose name is empty is none of the club's players."""

    game: Game
    card: Scorecard
    bots: Sequence[str] = ()
    """The level that plays each seat, if any does."""
    deals: Sequence[Deal] = ()
    """The play of its finished digital holes."""
    rematch_of: UUID | None = None
    from_paper: bool = False
    """Its length, its dealer and the order of its seats are made up, as a sheet has none."""
    rules_assumed: bool = False
    """Nobody has said which game it is, or by which rules."""
    standing: str = ""
    """What it counted for, if it is a game of a daily deal."""


def who_sits(player_id: int | None, position: int) -> Who:
    return f"player {player_id}" if player_id else f"seat {position}"


class Roster:
    """The club's players by every spelling that means them."""

    def __init__(self, club: Club) -> None:
        self.ids = Player.objects.ids_by_key(club)
        self._known: dict[str, Who] = {}

    def seated(self, draft: Draft) -> list[Who]:
        seats = draft.card.seats
        people = [self._named(s.name) if s.name else who_sits(None, s.position) for s in seats]
        for seat, who in zip(seats, people, strict=True):
            if (first := seats[people.index(who)]) != seat:
                message = _("%(name)s and %(other)s are in one game, but are one player here.")
                raise Refused(message % {"name": first.name, "other": seat.name})
        return people

    def _named(self, name: str) -> Who:
        if name not in self._known:
            key = name_key(name)
            self._known[name] = who_sits(self.ids[key], 0) if key in self.ids else f"name {key}"
        return self._known[name]
