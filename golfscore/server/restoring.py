"""Restoring a backup. Games go back in time; who is let in, versions and streaks do not."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

from django import db
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import connection, connections, transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.utils import timezone

from golfscore.server import announcing, backups, data_folder, database
from scorer.models import (
    Attempt,
    Club,
    Device,
    Evening,
    Game,
    Grant,
    Link,
    Player,
    Receipt,
    Season,
    Seat,
)
from scorer.services import streaks
from scorer.web.faults import is_disk_fault

_EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Present:
    """What outlasts a restore. Rows come with their club, game and device."""

    clubs: list[UUID] = field(default_factory=list)
    games: set[str] = field(default_factory=set)
    grants: list[Grant] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    version: int = 0
    attempts: list[Attempt] = field(default_factory=list)


def restore(file: Path) -> tuple[Path | None, list[str]]:
    """Return where the replaced database is kept, and the clubs whose access is the backup's."""
    with backups.checked(file) as backup:
        kept, salvaged = _set_aside()
        database.migrate()
        # One transaction, so a running server sees all of it or none.
        with transaction.atomic():
            _hold_off_writers()
            present = salvaged or _read_present()
            backups.copy_rows(backup, connections[db.DEFAULT_DB_ALIAS])
            if _was_left_behind(present):
                present = Present(version=present.version)
            _keep_access(present)
            _raise_versions(present)
            streaks.outlast_restore(present.attempts, Club.objects.exclude(uid__in=present.clubs))
    as_backed_up = Club.objects.exclude(uid__in=present.clubs).exclude(name="")
    if as_backed_up.filter(is_home=True).exists():
        # This is another server's backup, whose phones know the name that goes with it.
        announcing.name_file().unlink(missing_ok=True)
    return kept, [club.name for club in as_backed_up]


def _set_aside() -> tuple[Path | None, Present | None]:
    """Keep what is about to be replaced. If it is damaged, also read from it what can be read."""
    if connection.vendor != "sqlite":
        return backups.keep_copy("before-restore") if backups.database_exists() else None, None
    try:
        if backups.database_exists():
            backups.check_pages(connections[db.DEFAULT_DB_ALIAS])
            return backups.keep_copy("before-restore"), None
    except db.DatabaseError as error:
        if is_disk_fault(error) or "locked" in str(error):
            raise
    if data_folder.is_in_use(settings.DATA_DIR):
        # It would go on saving holes into the file that it has open.
        raise CommandError("The database is damaged or gone. Stop the server, and restore again.")
    name, salvaged = connection.settings_dict["NAME"], None
    if not Path(name).exists():
        return None, None
    with suppress(db.DatabaseError):
        salvaged = _read_present()
    connection.close()
    kept = backups.kept_path("damaged")
    for ending in "", "-wal", "-shm":
        with suppress(FileNotFoundError):
            Path(f"{name}{ending}").rename(f"{kept}{ending}")
    return kept, salvaged


def _hold_off_writers() -> None:
    """On SQLite the transaction already does."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            tables = ", ".join(model._meta.db_table for model in apps.get_models())
            cursor.execute(f"LOCK TABLE {tables}")


def _read_present() -> Present:
    return Present(
        list(Club.objects.values_list("uid", flat=True)),
        set(Game.objects.values_list("slug", flat=True)),
        list(Grant.objects.select_related("club", "game", "device", "player")),
        list(Link.objects.select_related("club", "game")),
        _highest_version(),
        streaks.finished_attempts(),
    )


def _was_left_behind(present: Present) -> bool:
    """Whether the games moved away from here, and now come back with later news of who is let in.

    Moving took a restore, which raised their versions above all that were counted here.
    """
    raised = Game.objects.filter(version_floor__gt=present.version)
    return not present.games.isdisjoint(raised.values_list("slug", flat=True))


def _keep_access(present: Present) -> None:
    """In clubs that are on both sides, removed devices stay out and those that joined stay in."""
    clubs = {club.uid: club for club in Club.objects.filter(uid__in=present.clubs)}
    games = dict(Game.objects.values_list("slug", "pk"))
    for model in Grant, Link:
        model.objects.filter(club__in=clubs.values()).delete()
    rows: list[Grant | Link] = [*present.grants, *present.links]
    for row in rows:
        if row.club.uid not in clubs or (row.game and row.game.slug not in games):
            continue
        row.pk, row.club = None, clubs[row.club.uid]
        row.game_id = games[row.game.slug] if row.game else None
        if isinstance(row, Grant):
            known = Device.objects.filter(key_hash=row.device.key_hash)
            device = row.device
            device.pk = known.values_list("pk", flat=True).first()
            device.save()
            row.device = device
            if row.player:
                row.player_id = Player.objects.ids_by_key(row.club).get(row.player.key)
                row.asked_who = row.player_id is not None
        row.save()
    admitted = Grant.objects.filter(
        Q(game=None) | Q(game=OuterRef("game")),
        device=OuterRef("device"),
        club=OuterRef("game__club"),
    )
    Seat.objects.filter(~Exists(admitted), game__club__in=clubs.values()).update(device=None)


def _raise_versions(present: Present) -> None:
    """Start every game above any version that a phone may have seen.

    A lost database cannot say how far it had counted. The clock can, because no game changes once
    a second for long.
    """
    seconds = int((timezone.now() - _EPOCH).total_seconds())
    floor = max(seconds, present.version + 1, _highest_version() + 1)
    Game.objects.update(version=floor, version_floor=floor)
    Evening.objects.update(version=floor, plan_version=floor)
    Season.objects.update(version=floor)


def _highest_version() -> int:
    versioned = Game, Receipt, Evening, Season
    tops = [model.objects.aggregate(top=Max("version"))["top"] for model in versioned]
    return max(top or 0 for top in tops)
