"""The statements behind every save, move and live update, as SQL that both databases speak.

The ORM takes several times longer to compose one of these than the database takes to run it.
Everything that happens less often uses the ORM.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from scorer.models import Deal, Game, Player, Seat

Row = tuple[Any, ...]

_GRANTS = """
    FROM scorer_grant AS g JOIN scorer_device AS d ON d.id = g.device_id
    WHERE d.key_hash = %s AND g.club_id = game.club_id
"""


def game_with_roles(slug: str, key_hash: str) -> tuple[Game, int, int, int | None] | None:
    """The game, a device's role in it alone and in its club, and the device's id."""
    sql = f"""
        SELECT game.*,
            (SELECT g.role {_GRANTS} AND g.game_id = game.id) AS guest_role,
            (SELECT g.role {_GRANTS} AND g.game_id IS NULL) AS club_role,
            (SELECT id FROM scorer_device WHERE key_hash = %s) AS device
        FROM scorer_game AS game WHERE slug = %s
    """
    for game in Game.objects.raw(sql, [key_hash, key_hash, key_hash, slug]):
        roles = vars(game)
        return game, roles["guest_role"] or 0, roles["club_role"] or 0, roles["device"]
    return None


def versions_of(slugs: Sequence[str]) -> dict[str, int]:
    sql = f"SELECT slug, version FROM scorer_game WHERE slug IN ({_marks(len(slugs))})"
    return dict(_select(sql, slugs))


def lock_version(game: Game) -> int | None:
    """Hold off the game's other writers until the transaction ends, and return its version."""
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    found = _select(f"SELECT version FROM scorer_game WHERE id = %s{lock}", [game.pk])
    return found[0][0] if found else None


def hands_of(games: Sequence[Game]) -> list[Row]:
    sql = f"""
        SELECT game_id, number, version, entry_id, seat_id, cards, score, points, closed
        FROM scorer_hole AS hole JOIN scorer_hand AS hand ON hand.hole_id = hole.id
        WHERE game_id IN ({_marks(len(games))}) ORDER BY game_id, number
    """
    return _select(sql, [game.pk for game in games])


def seats_of(games: Sequence[Game]) -> list[Seat]:
    """In order, each with its player."""
    sql = f"""
        SELECT {_columns(Seat)}, {_columns(Player)}
        FROM scorer_seat LEFT JOIN scorer_player ON scorer_player.id = player_id
        WHERE game_id IN ({_marks(len(games))}) ORDER BY position
    """
    seats, split = [], len(_names(Seat))
    for row in _select(sql, [game.pk for game in games]):
        seats.append(Seat.from_db(DEFAULT_DB_ALIAS, _names(Seat), row[:split]))
        if row[split] is not None:
            seats[-1].player = Player.from_db(DEFAULT_DB_ALIAS, _names(Player), row[split:])
    return seats


def latest_deal(game: Game) -> Deal:
    sql = "SELECT * FROM scorer_deal WHERE game_id = %s ORDER BY number DESC LIMIT 1"
    return Deal.objects.raw(sql, [game.pk])[0]


def receipts_of(game: Game, number: int) -> dict[int, str]:
    """Each version that the hole has had, with its entry's id."""
    sql = "SELECT version, entry_id FROM scorer_receipt WHERE game_id = %s AND number = %s"
    return dict(_select(sql, [game.pk, number]))


def hole_id(game: Game, number: int) -> int:
    sql = "SELECT id FROM scorer_hole WHERE game_id = %s AND number = %s"
    return int(_select(sql, [game.pk, number])[0][0])


def insert(model: type[models.Model], names: Sequence[str], rows: Iterable[Row]) -> None:
    columns = ", ".join(f'"{name}"' for name in names)
    _execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({_marks(len(names))})", rows)


def update(instances: Sequence[models.Model], *names: str) -> None:
    """Like ``save(update_fields=names)`` on each."""
    if not instances:
        return
    meta, database = instances[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if field.name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    rows = (
        (
            *(field.get_db_prep_save(getattr(one, field.attname), database) for field in fields),
            one.pk,
        )
        for one in instances
    )
    _execute(f"UPDATE {meta.db_table} SET {changes} WHERE id = %s", rows)


def _select(sql: str, parameters: Sequence[Any]) -> list[Row]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def _execute(sql: str, rows: Iterable[Row]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(sql, list(rows))


def _marks(count: int) -> str:
    return ", ".join(["%s"] * count) or "NULL"


@cache
def _names(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _columns(model: type[models.Model]) -> str:
    return ", ".join(f'{model._meta.db_table}."{name}"' for name in _names(model))
