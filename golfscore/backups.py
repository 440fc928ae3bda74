"""Backups. One is always a SQLite database, whatever the server uses, so it fits either kind."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django import db
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

BATCH = 5000


class BackupError(Exception):
    """The message names the file and the cause."""


def back_up(path: Path) -> None:
    """Write the database as it is at one instant. The file appears only once it is whole."""
    try:
        if path.exists():
            _require_replaceable(path)
        with tempfile.TemporaryDirectory(dir=path.absolute().parent) as folder:
            draft = Path(folder, "backup")
            if connection.vendor == "sqlite":
                connection.ensure_connection()
                _copy_pages(connection.connection, draft)
            else:
                _copy_from_server(draft)
            draft.chmod(0o600)  # It holds every club's secret links.
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"Cannot back up to {path}: {error}") from error


def keep_copy(reason: str) -> Path:
    """Back up into the data folder."""
    path = _kept_path(reason)
    back_up(path)
    return path


def set_aside() -> Path | None:
    """Keep what a restore is about to replace, even if that is too damaged to be read."""
    try:
        if not connection.introspection.table_names():
            return None
        if connection.vendor == "sqlite":
            _check_pages(connection.connection)
    except (db.DatabaseError, sqlite3.DatabaseError) as error:
        if connection.vendor != "sqlite" or "locked" in str(error):
            raise
        connection.close()
        kept = _kept_path("damaged")
        for ending in "", "-wal", "-shm":
            if (file := Path(f"{connection.settings_dict['NAME']}{ending}")).exists():
                file.rename(f"{kept}{ending}")
        return kept
    return keep_copy("before-restore")


@contextmanager
def checked(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A sound copy of the backup, brought up to this version. The file itself is only read."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(folder, "backup")
        try:
            with closing(_open(path)) as source:
                _require_ours(source)
                _check_pages(source)
                _copy_pages(source, copy)
        except sqlite3.Error as error:
            raise BackupError(f"{path} is no sound Golfscore backup: {error}") from error
        with _connected(copy) as backup:
            executor = MigrationExecutor(backup)
            if is_newer(executor.loader):
                raise BackupError(f"{path} was made by a newer Golfscore. Upgrade this one first.")
            try:
                executor.migrate(executor.loader.graph.leaf_nodes())
                backup.check_constraints()
                for model in executor.loader.project_state().apps.get_models():
                    model._base_manager.using(backup.alias).first()
            except db.Error as error:
                raise BackupError(f"{path} is no sound Golfscore backup: {error}") from error
            yield backup


def restore(backup: BaseDatabaseWrapper) -> None:
    """Replace everything in one transaction, so a running server sees all of it or none."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        backup.connection.backup(connection.connection)
    else:
        _copy_rows(backup, connections[db.DEFAULT_DB_ALIAS])


def is_newer(loader: MigrationLoader) -> bool:
    return not set(loader.applied_migrations) <= set(loader.disk_migrations)


def _kept_path(reason: str) -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(exist_ok=True)
    return folder / f"{timezone.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _require_ours(source: sqlite3.Connection) -> None:
    if not source.execute("SELECT 1 FROM django_migrations WHERE app = 'scorer'").fetchone():
        raise sqlite3.DatabaseError("it is another program's database")


def _require_replaceable(path: Path) -> None:
    if path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise BackupError(f"{path} is the database itself. Choose another file.")
    try:
        if path.stat().st_size:
            with closing(_open(path)) as earlier:
                _require_ours(earlier)
    except sqlite3.Error as error:
        raise BackupError(
            f"{path} exists, and is no earlier backup. Choose another file."
        ) from error


def _check_pages(source: sqlite3.Connection) -> None:
    if (verdict := source.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)


def _copy_pages(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as target:
        source.backup(target)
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
            _copy_rows(connections[db.DEFAULT_DB_ALIAS], backup)


def _copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    # The models as the source's migrations left them, which before an upgrade are not today's.
    loader = MigrationLoader(source)
    models = list(loader.project_state(list(loader.applied_migrations)).apps.get_models())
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
