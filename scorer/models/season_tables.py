"""From seasons' evenings to their tables, in a number of queries that never grows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from scorer.models.clubs import Club, Player
from scorer.models.evenings import Evening, Season
from scorer.models.lineups import worths_at
from scorer.rules.rankings import SeasonPlace, mean, rank_season


@dataclass(frozen=True)
class Night:
    """One person's part in one evening. Without ``worths``, they finished no game there."""

    evening: Evening
    worths: Sequence[Fraction]
    is_dropped: bool

    @property
    def score(self) -> Fraction | None:
        return mean(self.worths) if self.worths else None


@dataclass(frozen=True)
class SeasonRow:
    player: Player
    place: SeasonPlace
    nights: Sequence[Night]

    @property
    def places_lost(self) -> int:
        return -(self.place.moved or 0)

    @property
    def attended(self) -> int:
        return sum(bool(night.worths) for night in self.nights)


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    evenings: Sequence[Evening]
    """Those with a finished game, in the order of play."""
    rows: Sequence[SeasonRow]

    @property
    def leaders(self) -> list[Player]:
        return [row.player for row in self.rows if row.place.rank == 1]


def season_tables(club: Club, seasons: Sequence[Season]) -> list[SeasonTable]:
    if not seasons:
        return []
    days = min(season.since for season in seasons), max(season.until for season in seasons)
    evenings = club.evenings.filter(day__range=days)
    worths, players = worths_at(evenings), club.players.in_bulk()
    played = [evening for evening in evenings.reverse() if evening.pk in worths]
    return [
        _table(season, list(filter(season.includes, played)), worths, players) for season in seasons
    ]


def titles_of(player: Player) -> list[Season]:
    """The past seasons that they won, the latest first."""
    tables = season_tables(player.club, list(player.club.seasons.past()))
    return [table.season for table in tables if player in table.leaders]


def _table(
    season: Season,
    evenings: Sequence[Evening],
    worths: Mapping[int, Mapping[int, Sequence[Fraction]]],
    players: Mapping[int, Player],
) -> SeasonTable:
    scores = [{who: mean(own) for who, own in worths[each.pk].items()} for each in evenings]
    rows = []
    for who, place in rank_season(scores, season.best).items():
        nights = [
            Night(evening, worths[evening.pk].get(who, ()), position in place.dropped)
            for position, evening in enumerate(evenings)
        ]
        rows.append(SeasonRow(players[who], place, nights))
    rows.sort(key=lambda row: (row.place.rank, row.player.key))
    return SeasonTable(season, evenings, rows)
