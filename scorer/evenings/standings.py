"""An evening's ranking, with the games that each figure comes from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from scorer.models import Player, Seat
from scorer.models.lineups import Lineup, Table
from scorer.rules.rankings import EveningPlace


@dataclass(frozen=True)
class Played:
    table: Table
    seat: Seat
    worth: Fraction


@dataclass(frozen=True)
class EveningRow:
    player: Player
    place: EveningPlace
    games: Sequence[Played]


def ranking_of(lineup: Lineup) -> list[EveningRow]:
    """Those who have finished a game, the best first."""
    played = defaultdict(list)
    for table in lineup.tables:
        for seat in table.ranked:
            played[seat.player_id].append(Played(table, seat, table.worth(seat)))
    return [
        EveningRow(player, lineup.ranking[player.pk], played[player.pk])
        for player in lineup.by_standing(lineup.ranking)
    ]
