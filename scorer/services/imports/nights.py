"""Evenings and seasons from elsewhere. What the club lacks is added, and what it has is left."""

from collections.abc import Container, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from scorer.models import Attendance, Club, Evening, Game, Season
from scorer.services.players import players_named


class TableDraft(NamedTuple):
    sitting: int
    table: int
    game: UUID


@dataclass(frozen=True)
class EveningDraft:
    evening: Evening
    tables: Sequence[TableDraft]
    said: Mapping[str, bool] = field(default_factory=dict)
    """Whether they are present, for those who have come or gone since the latest sitting."""


@dataclass(frozen=True)
class Nights:
    evenings: Sequence[EveningDraft] = ()
    seasons: Sequence[Season] = ()

    def __len__(self) -> int:
        return len(self.evenings) + len(self.seasons)

    def lacking_in(self, club: Club) -> "Nights":
        """The evenings and seasons that are new to the club."""
        evenings = set(club.evenings.values_list("uid", flat=True))
        seasons = set(club.seasons.values_list("uid", flat=True))
        return Nights(
            [draft for draft in self.evenings if draft.evening.uid not in evenings],
            [season for season in self.seasons if season.uid not in seasons],
        )


def add_nights(
    club: Club, nights: Nights, ids: Mapping[UUID, int], added: Container[int] = ()
) -> None:
    """Under the club's lock. ``ids`` has the games that came along.

    An evening that the club has gains only those just ``added``: it may have left others out.
    """
    new = nights.lacking_in(club)
    for season in map(copy, new.seasons):
        season.club = club
        season.save()
    for draft in new.evenings:
        evening = copy(draft.evening)
        evening.club = club
        evening.save()
        people = zip(players_named(club.pk, list(draft.said)), draft.said.values(), strict=True)
        Attendance.objects.bulk_create(
            Attendance(evening=evening, player=player, present=present)
            for player, present in dict(people).items()
        )
    evenings = {evening.uid: evening for evening in club.evenings.all()}
    is_new = {draft.evening.uid for draft in new.evenings}
    fresh = {uid: pk for uid, pk in ids.items() if pk in added}
    for draft in nights.evenings:
        uid = draft.evening.uid
        _add_tables(evenings[uid], draft.tables, ids if uid in is_new else fresh)


def _add_tables(evening: Evening, tables: Sequence[TableDraft], ids: Mapping[UUID, int]) -> None:
    """A game that is in an evening stays there, and a table whose number is taken gets the next."""
    by_id = {ids[each.game]: each for each in tables if each.game in ids}
    loose = list(Game.objects.filter(pk__in=by_id, evening=None))
    taken = set(evening.games.values_list("sitting", "table"))
    for game in loose:
        game.evening, (game.sitting, game.table, _uid) = evening, by_id[game.pk]
        while (game.sitting, game.table) in taken:
            game.table += 1
        taken.add((game.sitting, game.table))
        game.version += 1
    if loose:
        Game.objects.bulk_update(loose, ["evening", "sitting", "table", "version"])
        version = F("version") + 1
        Evening.objects.filter(pk=evening.pk).update(version=version, plan_version=version)
