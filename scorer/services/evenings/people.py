"""Coming, going and changing tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.models import Evening, Player
from scorer.models.lineups import Lineup, Table
from scorer.rules import Stay, seat_changes
from scorer.rules.ruleset import MIN_PLAYERS
from scorer.rules.scorecard import Entrant, Scorecard
from scorer.services.errors import Conflict, Refused
from scorer.services.evenings.planning import (
    begin_change,
    keeping_present,
    people_named,
    planning,
)
from scorer.services.writing import change_card, writing


class Spot(NamedTuple):
    """A place in the latest sitting. Table 0 is away from the tables, and player 0 is nobody."""

    table: int
    player: int


def set_present(evening: Evening, names: Sequence[str], seen: int | None = None) -> None:
    """Say who the next sitting seats. Anyone else leaves a table that can still do without them."""
    with planning(evening) as lineup:
        people = {player.pk for player in people_named(evening, names)}
        if people == lineup.present:
            return
        begin_change(evening, seen)
        with keeping_present(evening, people):
            for table in lineup.current:
                gone = set(table.people) - people
                if gone and table.is_waiting and len(table.seats) - len(gone) >= MIN_PLAYERS:
                    _reseat(table, dict.fromkeys(gone))


def swap(evening: Evening, one: Spot, other: Spot, seen: int | None = None) -> None:
    """Two people change places, or someone takes a free one."""
    with planning(evening) as lineup:
        begin_change(evening, seen)
        if one.table == other.table and not (one.table and one.player and other.player):
            raise Refused(_("That would change nothing. Pick a seat at another table."))
        if one.player == other.player:
            raise Refused(_("Pick two people, or one person and a free seat."))
        changes: dict[int, dict[int, Player | None]] = {}
        for spot, opposite in (one, other), (other, one):
            _require_as_seen(lineup, spot)
            changes.setdefault(spot.table, {})[spot.player] = lineup.players.get(opposite.player)
        with keeping_present(evening):
            for table in lineup.current:
                if table.game.table in changes:
                    _reseat(table, changes[table.game.table])


def _require_as_seen(lineup: Lineup, spot: Spot) -> None:
    people = {0: [player.pk for player in lineup.unseated]}
    for table in lineup.current:
        if table.game.table == spot.table and spot.player and not table.is_waiting:
            raise Conflict(
                _("%(table)s has begun, so nobody can leave it.") % {"table": table.name}
            )
        if not table.game.digital:
            people[table.game.table] = table.people
    if spot.table not in people or spot.player not in (0, *people[spot.table]):
        raise Conflict(_("Someone else has changed the evening meanwhile. Have another look."))


def _reseat(table: Table, changes: Mapping[int, Player | None]) -> None:
    """``changes`` has, for whoever gets up, who sits down there. 0 stands for a new seat."""
    names = {who: player.name if player else "" for who, player in changes.items()}
    by_seat = {seat.pk: names[seat.player_id] for seat in table.seats if seat.player_id in names}
    with writing(table.game) as game:
        if 0 in names:
            card = change_card(
                game, partial(seat_changes.join, name=names[0], after=None, start=None)
            )
        else:
            card = change_card(game, partial(_replaced, by_seat))
        if len(card.seats) < MIN_PLAYERS:
            raise Refused(_("%(table)s needs at least two people.") % {"table": table.name})
        card.ruleset.check_players(len(card.seats))


def _replaced(names: Mapping[int, str], card: Scorecard) -> Scorecard:
    """A newcomer's seat is a new one, so that a hand typed for the old one cannot land on them."""
    seats = [Entrant(0, names[s.id], Stay()) if s.id and s.id in names else s for s in card.seats]
    taken = [replace(seat, position=at) for at, seat in enumerate(s for s in seats if s.name)]
    return replace(card, seats=tuple(taken), first_dealer=min(card.first_dealer, len(taken) - 1))
