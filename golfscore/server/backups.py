"""Backups. One is always a SQLite database, whatever the server uses, so it fits either kind."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django import db
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from scorer.models import Club
from scorer.web.faults import is_disk_fault

BATCH = 1000
DATE = "%Y-%m-%d-%H%M%S-%f"
DRAFT = ".draft-"


def database_exists() -> bool:
    """Whether there is one with tables in it. Asking creates none."""
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return bool(connection.introspection.table_names())


def back_up(path: Path) -> None:
    """Write the database as it is at one instant. The file appears only once it is checked."""
    try:
        if path.exists():
            _require_replaceable(path)
        with tempfile.TemporaryDirectory(prefix=path.name + DRAFT, dir=path.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)  # It holds every club's secret links.
            if connection.vendor == "sqlite":
                _copy_pages(draft)
            else:
                _copy_from_server(draft)
            with _connected(draft) as written:
                check_pages(written)
            draft.replace(path)
    except (OSError, sqlite3.Error, db.DatabaseError) as error:
        advice = " Is that disk full?" if "disk I/O" in str(error) else ""
        raise CommandError(f"Cannot back up to {path}: {error}.{advice}") from error


def keep_copy(reason: str) -> Path:
    """Back up into the data folder."""
    path = kept_path(reason)
    back_up(path)
    return path


def kept_path(reason: str) -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(exist_ok=True)
    return dated(folder, reason)


def dated(folder: Path, name: str) -> Path:
    return folder / f"{timezone.now():{DATE}}-{name}.sqlite3"


@contextmanager
def checked(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A sound copy of the backup, brought up to this version.

    The file itself is only copied: SQLite cannot open one on every kind of share.
    """
    unsound = f"{path} is no sound Golfscore backup"
    if not path.is_file():
        raise CommandError(f"{unsound}: there is no such file.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(folder, "backup")
        # A database that was copied by hand may have its latest games in the second file.
        for ending in "", "-wal":
            if Path(f"{path}{ending}").exists():
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        with _connected(copy) as backup:
            try:
                check_pages(backup)
                executor = MigrationExecutor(backup)
                if ("scorer", "0001_initial") not in executor.loader.applied_migrations:
                    raise db.DatabaseError("it is another program's database")
                if is_newer(executor.loader):
                    raise CommandError(f"{path} was made by a newer Golfscore. Upgrade this one.")
                executor.migrate(executor.loader.graph.leaf_nodes())
                backup.check_constraints()
                for model in executor.loader.project_state().apps.get_models():
                    model._base_manager.using(backup.alias).first()
            except db.Error as error:
                if is_disk_fault(error):
                    raise
                raise CommandError(f"{unsound}: {error}") from error
            yield backup


def check_pages(database: BaseDatabaseWrapper) -> None:
    with database.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check(1)")
        if (verdict := cursor.fetchone()[0]) != "ok":
            raise db.DatabaseError(verdict)


def is_newer(loader: MigrationLoader) -> bool:
    return not set(loader.applied_migrations) <= set(loader.disk_migrations)


def _require_replaceable(path: Path) -> None:
    if path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise CommandError(f"{path} is the database itself. Choose another file.")
    if not path.stat().st_size:
        return
    try:
        with _connected(path) as earlier:
            # In every version's backup, a club can be known by the instant it was made.
            clubs = Club.objects.using(earlier.alias).filter(games__isnull=False).distinct()
            founded = list(clubs.order_by().values_list("created_at", flat=True))
    except db.Error as error:
        raise CommandError(f"{path} exists, and is no earlier backup. Choose another.") from error
    if founded and not Club.objects.filter(created_at__in=founded).exists():
        raise CommandError(
            f"{path} holds the games of clubs that this server does not have, so it was kept. "
            "Check GOLFSCORE_DATA, or choose another file."
        )


def _copy_pages(path: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(path)) as target:
        target.execute("PRAGMA fullfsync=ON")
        connection.connection.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def _connected(path: Path) -> Iterator[BaseDatabaseWrapper]:
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}
    filled_in = connections.configure_settings({"default": options})["default"]
    alias = str(path)
    connections[alias] = backup = DatabaseWrapper(filled_in, alias)
    try:
        yield backup
    finally:
        backup.close()
        del connections[alias]


def _copy_from_server(path: Path) -> None:
    with _connected(path) as backup:
        MigrationExecutor(backup).migrate(list(MigrationLoader(connection).applied_migrations))
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            copy_rows(connections[db.DEFAULT_DB_ALIAS], backup)


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    # The models as the source's migrations left them, which before an upgrade are not today's.
    loader = MigrationLoader(source)
    apps = loader.project_state(list(loader.applied_migrations)).apps
    models = list(apps.get_models(include_auto_created=True))
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for sql in target.ops.sql_flush(no_style(), tables):
            cursor.execute(sql)
        for model in models:
            rows = model._base_manager.using(source.alias).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target.alias).bulk_create(batch)
        for sql in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)
