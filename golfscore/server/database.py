"""Getting the data folder and the database ready for a command, and leaving them tidy."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django import db
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db.migrations.executor import MigrationExecutor

from golfscore.server import data_folder
from golfscore.server.backups import is_newer, keep_copy
from scorer.services.clubs import home_club
from scorer.web.faults import is_disk_fault


def prepare() -> None:
    """Create or upgrade the database, with its home club."""
    with taking_turns():
        migrate()
        home_club()


@contextmanager
def taking_turns() -> Iterator[None]:
    """Commands that share a data folder wait for each other here, so two never migrate at once."""
    os.umask(0o077)  # All that they write holds secret links or private games.
    try:
        data_folder.make_private(settings.DATA_DIR)
        data_folder.secret_key(settings.DATA_DIR)
        turn = (settings.DATA_DIR / "lock").open("wb")
    except OSError as error:
        raise CommandError(
            f"Cannot use the data folder ({error}). "
            "Set GOLFSCORE_DATA to a folder that you may write to."
        ) from error
    with turn:
        locks.lock(turn, locks.LOCK_EX)
        yield


def migrate() -> None:
    executor = MigrationExecutor(db.connections[db.DEFAULT_DB_ALIAS])
    if is_newer(executor.loader):
        raise CommandError("This database was written by a newer Golfscore. Upgrade this one.")
    if is_outdated(executor):
        copy_before_migrating(executor)
        executor.migrate(executor.loader.graph.leaf_nodes())


def is_outdated(executor: MigrationExecutor) -> bool:
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def copy_before_migrating(executor: MigrationExecutor) -> None:
    if executor.loader.applied_migrations:
        kept = keep_copy("before-upgrade")
        print(f"Upgrading the database. It was backed up to {kept}", file=sys.stderr)


def checkpoint() -> None:
    """Move what SQLite has logged into its main file, which is the one that people copy."""
    if db.connection.vendor == "sqlite":
        with db.connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def explain(error: Exception) -> str:
    if is_disk_fault(error):
        return f"The disk is full or failing ({error}). Free some space, and try again."
    if os.environ.get("DATABASE_URL"):
        return f"Cannot use the database that DATABASE_URL names: {error}"
    named = f"Cannot use the database {settings.DATABASES['default']['NAME']}: {error}."
    if "locked" in str(error):
        return f"{named} Try again in a moment."
    return f"{named} If it is damaged, restore a backup, or move it away to start afresh."
