"""Between an evening's games and its rankings, in a number of queries that never grows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from django.db.models import Count, F, QuerySet, Sum
from django.utils.functional import cached_property

from scorer.models.clubs import Player
from scorer.models.evenings import Evening
from scorer.models.games import Game, Seat
from scorer.models.holes import Result
from scorer.rules.rankings import EveningPlace, Finish, rank_evening, worth


@dataclass(frozen=True)
class Table:
    name: str
    game: Game
    seats: Sequence[Seat]

    @property
    def counts(self) -> bool:
        return self.game.finished and bool(self.game.holes_counted)

    @property
    def is_waiting(self) -> bool:
        """Whether nothing has been scored yet, so that its people can still change."""
        return not (self.game.holes_counted or self.game.finished or self.game.digital)

    @property
    def people(self) -> list[int]:
        return [seat.player_id for seat in self.seats if seat.player_id]

    @property
    def standings(self) -> list[Seat]:
        """Round the table until there are scores, and then the best first."""
        return sorted(self.seats, key=attrgetter("position" if self.is_waiting else "rank"))

    @property
    def ranked(self) -> list[Seat]:
        """The seats that have a result. Whoever was in the game for no hole has none."""
        holes = self.game.holes_counted if self.counts else 0
        return [s for s in self.seats if _has_played(s.joined_after, s.left_after, holes)]

    def worth(self, seat: Seat) -> Fraction:
        return worth(seat.rank, [each.rank for each in self.ranked])


class Lineup:
    """Who is at an evening, where they have sat, and how they stand. People go by their id."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        games = list(evening.games.order_by("sitting", "table"))
        self.players: dict[int, Player] = {}
        seats = defaultdict(list)
        for seat in Seat.objects.filter(game__evening=evening).select_related("player"):
            seats[seat.game_id].append(seat)
            if seat.player:
                self.players[seat.player.pk] = seat.player
        self.with_deleted = [Table(evening.table_name(g.table), g, seats[g.pk]) for g in games]
        self.tables = [table for table in self.with_deleted if not table.game.deleted_at]
        self.sitting = games[-1].sitting if games else 0
        """The latest, or 0."""
        self.said: dict[int, bool] = {}
        for attendance in evening.attendances.select_related("player"):
            self.players[attendance.player_id] = attendance.player
            self.said[attendance.player_id] = attendance.present

    @cached_property
    def sittings(self) -> list[list[Table]]:
        numbers = range(1, self.sitting + 1)
        return [[table for table in self.tables if table.game.sitting == n] for n in numbers]

    @property
    def current(self) -> list[Table]:
        return self.sittings[-1] if self.sittings else []

    @property
    def has_begun(self) -> bool:
        """Whether any table of the latest sitting has a score."""
        return not all(table.is_waiting for table in self.current)

    @property
    def still_playing(self) -> list[Table]:
        return [table for table in self.current if not table.game.finished]

    def table_of(self, player: Player | None) -> Table | None:
        """In the latest sitting."""
        return next((each for each in self.current if player and player.pk in each.people), None)

    @cached_property
    def stayed(self) -> set[int]:
        """Those who are in the latest sitting to its end. Deleting a game sends nobody home."""
        latest = (table for table in self.with_deleted if table.game.sitting == self.sitting)
        return {s.player_id for table in latest for s in table.seats if s.player_id and not s.out}

    @cached_property
    def present(self) -> set[int]:
        return {who for who in self.players if self.said.get(who, who in self.stayed)}

    @property
    def unseated(self) -> list[Player]:
        """Those who are present, and have no table in the latest sitting."""
        return self.by_name(self.present.difference(*(table.people for table in self.current)))

    @cached_property
    def ranking(self) -> dict[int, EveningPlace]:
        counted = Result.objects.filter(
            seat__game__evening=self.evening, hole__number__lte=F("seat__game__holes_counted")
        )
        sums = counted.values_list("seat").annotate(Sum("points"), Count("pk"))
        scored = {seat: (points, holes) for seat, points, holes in sums}
        finishes = defaultdict(list)
        for table in self.tables:
            for seat in table.ranked:
                if seat.player_id:
                    points, holes = scored.get(seat.pk, (0, 0))
                    finish = Finish(table.worth(seat), points, holes, table.game.ruleset.sign)
                    finishes[seat.player_id].append(finish)
        return rank_evening(finishes)

    def by_name(self, people: Iterable[int]) -> list[Player]:
        return sorted(map(self.players.__getitem__, people), key=attrgetter("key"))

    def by_standing(self, people: Iterable[int]) -> list[Player]:
        """Whoever has no result yet comes last."""
        ranks = {who: place.rank for who, place in self.ranking.items()}
        return sorted(self.by_name(people), key=lambda one: ranks.get(one.pk, len(ranks) + 1))


def _has_played(joined_after: int, left_after: int | None, holes: int) -> bool:
    return joined_after < holes and left_after != joined_after


def worths_at(evenings: QuerySet[Evening]) -> dict[int, dict[int, list[Fraction]]]:
    """What each person's finished games were worth, by the evening's id and then by theirs."""
    seats = (
        Seat.objects.filter(game__evening__in=evenings, game__finished=True, game__deleted_at=None)
        .exclude(game__holes_counted=0)
        .order_by("game__sitting", "game_id", "position")
        .values_list(
            *("game__evening", "game", "player", "rank"),
            *("joined_after", "left_after", "game__holes_counted"),
        )
    )
    worths: dict[int, dict[int, list[Fraction]]] = {}
    for (evening, _game), rows in groupby(seats, lambda row: row[:2]):
        table = [(who, rank) for _evening, _game, who, rank, *stay in rows if _has_played(*stay)]
        for who, rank in table:
            if who:
                own = worths.setdefault(evening, {}).setdefault(who, [])
                own.append(worth(rank, [each for _who, each in table]))
    return worths
