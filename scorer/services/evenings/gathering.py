"""Saying what an evening is called, and which games belong to it."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from scorer.models import Club, Evening, Game
from scorer.models.evenings import MAX_SITTINGS, MAX_TABLES
from scorer.models.lineups import Lineup, Table
from scorer.rules.rankings import sittings_of
from scorer.services.errors import Conflict, Refused
from scorer.services.evenings.planning import begin_change, keeping_present, planning
from scorer.services.evenings.sittings import too_many_sittings
from scorer.services.writing import announce, writing_club


def describe_evening(
    evening: Evening,
    name: str,
    day: date,
    table_size: int,
    table_names: list[str],
    seen: int | None = None,
) -> None:
    with planning(evening):
        said = name, day, table_size, table_names
        if said != (evening.name, evening.day, evening.table_size, evening.table_names):
            if moved := day - evening.day:
                later = F("played_at") + moved
                evening.games.update(played_at=later, details_version=F("version") + 1)
            evening.name, evening.day, evening.table_size, evening.table_names = said
            begin_change(evening, seen)
            announce(evening.games.all())


def gather_evening(club: Club, uid: UUID, day: date, games: Collection[int]) -> Evening:
    """Make an evening of games that were played separately. One ``uid`` makes one evening."""
    with writing_club(club.pk):
        if same := club.evenings.filter(uid=uid).first():
            return same
        loose = _loose(club.pk, games)
        evening = Evening(club=club, uid=uid, day=day)
        first = loose[0]
        evening.game, evening.rules = first.name, first.rules
        evening.hole_limit, evening.target = first.hole_limit, first.target
        evening.save()
        with keeping_present(evening, {who for game in loose for who in _people(game)}):
            _add(evening, loose)
        return evening


def set_games(evening: Evening, games: Collection[int], seen: int | None = None) -> None:
    """A game that is left out stays in the club."""
    with planning(evening) as lineup:
        own = {table.game.pk for table in lineup.tables}
        if own == set(games):
            return
        begin_change(evening, seen)
        loose = _loose(evening.club_id, set(games) - own)
        people = lineup.present.union(*map(_people, loose))
        with keeping_present(evening, people):
            leaving = evening.games.filter(pk__in=own.difference(games))
            leaving.update(evening=None, version=F("version") + 1)
            _add(evening, loose)


def _loose(club_id: int, ids: Collection[int]) -> list[Game]:
    """In the order of play."""
    games = Game.objects.kept().filter(club=club_id, pk__in=ids, evening=None)
    found = list(games.order_by("played_at", "pk").prefetch_related("seats"))
    if len(found) < len(ids):
        raise Conflict(_("One of these games has been deleted or gathered meanwhile."))
    return found


def _people(game: Game) -> list[int]:
    return [seat.player_id for seat in game.seats.all() if seat.player_id]


def _sittings(games: Sequence[Game], after: Sequence[Table]) -> list[int]:
    seated = {who: table.game.sitting for table in after for who in table.people}
    return sittings_of(map(_people, games), seated)


def _add(evening: Evening, games: Sequence[Game]) -> None:
    if any(game.ruleset.scoring != evening.ruleset.scoring for game in games):
        raise Refused(_("An evening is one game by one set of rules, and these games differ."))
    lineup = Lineup(evening)
    sittings = _sittings(games, lineup.tables)
    if lineup.still_playing and max(sittings, default=0) > lineup.sitting:
        # The sitting that is being played stays the latest.
        sittings = _sittings(games, [one for one in lineup.tables if one not in lineup.current])
        latest = max(lineup.sitting, max(sittings) + 1)
        evening.games.filter(sitting=lineup.sitting).update(sitting=latest)
    tables = Counter(dict(evening.games.order_by("table").values_list("sitting", "table")))
    for game, sitting in zip(games, sittings, strict=True):
        tables[sitting] += 1
        game.evening, game.sitting, game.table = evening, sitting, tables[sitting]
        game.version += 1
    if max(tables, default=0) > MAX_SITTINGS:
        raise too_many_sittings()
    if max(tables.values(), default=0) > MAX_TABLES:
        raise Refused(_("A sitting has at most %(limit)d tables.") % {"limit": MAX_TABLES})
    Game.objects.bulk_update(games, ["evening", "sitting", "table", "version"])
