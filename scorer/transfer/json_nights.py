"""Evenings and seasons in Golfscore's own export, written and read."""

from collections.abc import Iterator
from datetime import date
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from scorer.models import Evening, Game, Season
from scorer.models.evenings import MAX_BEST, MAX_PEOPLE, MAX_SITTINGS, MAX_TABLES
from scorer.models.games import FIRST_DAY, LAST_DAY
from scorer.rules import ruleset_for
from scorer.rules.draw import USUAL_TABLE_SIZE
from scorer.rules.names import MAX_NAME_LENGTH, tidy_name
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.standings import MAX_HOLES, MAX_TARGET
from scorer.services.imports.nights import EveningDraft, Nights, TableDraft
from scorer.transfer.errors import at
from scorer.transfer.fields import Fields, storable
from scorer.transfer.json_format import Written

MAX_EVENINGS = 20_000


def write_evenings(evenings: QuerySet[Evening]) -> Iterator[Written]:
    games = Prefetch("games", Game.objects.kept().order_by("sitting", "table"))
    for evening in evenings.reverse().prefetch_related(games, "attendances__player"):
        yield {
            "uid": str(evening.uid),
            "name": evening.name,
            "date": evening.day.isoformat(),
            "game": evening.game,
            "rules": dict(evening.ruleset.house_rules),
            "hole_limit": evening.hole_limit,
            "target": evening.target,
            "table_size": evening.table_size,
            "table_names": evening.table_names,
            "tables": [
                {"sitting": game.sitting, "table": game.table, "uid": str(game.uid)}
                for game in evening.games.all()
            ],
            "attendance": [
                {"name": each.player.name, "present": each.present}
                for each in evening.attendances.all()
            ],
        }


def write_seasons(seasons: QuerySet[Season]) -> Iterator[Written]:
    for season in seasons.reverse():
        yield {
            "uid": str(season.uid),
            "name": season.name,
            "game": season.game,
            "title": season.called,
            "since": season.since.isoformat(),
            "until": season.until.isoformat(),
            "best": season.best,
        }


def read_nights(export: Fields) -> Nights:
    evenings, seasons = {}, {}
    for number, written in enumerate(export.items("evenings", dict, MAX_EVENINGS), 1):
        with at(_("Evening %(number)d") % {"number": number}):
            draft = _evening(Fields(written))
            evenings[draft.evening.uid] = draft
    for number, written in enumerate(export.items("seasons", dict, MAX_EVENINGS), 1):
        with at(_("Season %(number)d") % {"number": number}):
            season = _season(Fields(written))
            seasons[season.uid] = season
    return Nights(list(evenings.values()), list(seasons.values()))


def _evening(fields: Fields) -> EveningDraft:
    ruleset = ruleset_for(fields.text("game", 40), fields.get("rules", dict))
    table_names = [name or "" for name in fields.items("table_names", str, MAX_TABLES)]
    if not all(len(name) <= MAX_NAME_LENGTH and storable(name) for name in table_names):
        raise fields.wrong("table_names")
    evening = Evening(
        uid=_uid(fields),
        name=tidy_name(fields.text("name", MAX_NAME_LENGTH)),
        day=_day(fields, "date"),
        game=ruleset.game,
        rules=ruleset.all_rules,
        hole_limit=fields.number("hole_limit", 1, MAX_HOLES),
        target=fields.number("target", 1, MAX_TARGET),
        table_size=fields.number("table_size", MIN_PLAYERS, MAX_PLAYERS) or USUAL_TABLE_SIZE,
        table_names=list(map(tidy_name, table_names)),
    )
    tables = [
        TableDraft(
            each.number("sitting", 1, MAX_SITTINGS) or 1,
            each.number("table", 1, MAX_TABLES) or 1,
            _uid(each),
        )
        for each in map(Fields, fields.items("tables", dict, MAX_SITTINGS * MAX_TABLES))
    ]
    people = map(Fields, fields.items("attendance", dict, 2 * MAX_PEOPLE))
    return EveningDraft(evening, tables, {_name(each): each.flag("present") for each in people})


def _season(fields: Fields) -> Season:
    title = fields.text("title", MAX_NAME_LENGTH)
    ruleset = ruleset_for(fields.text("game", 40), {"title": title} if title else {})
    since, until = _day(fields, "since"), _day(fields, "until")
    if until < since:
        raise fields.wrong("until")
    return Season(
        uid=_uid(fields),
        name=_name(fields),
        game=ruleset.game,
        called=ruleset.called,
        since=since,
        until=until,
        best=fields.number("best", 1, MAX_BEST),
    )


def _name(fields: Fields) -> str:
    name = tidy_name(fields.text("name", MAX_NAME_LENGTH))
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise fields.wrong("name")
    return name


def _uid(fields: Fields) -> UUID:
    if (uid := fields.uid("uid")) is None:
        raise fields.wrong("uid")
    return uid


def _day(fields: Fields, key: str) -> date:
    try:
        day = date.fromisoformat(fields.text(key, 10))
    except ValueError:
        raise fields.wrong(key) from None
    if not FIRST_DAY <= day <= LAST_DAY:
        raise fields.wrong(key)
    return day
