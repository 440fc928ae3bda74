"""Getting Django and the database ready for a command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django import db
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.db.migrations.executor import MigrationExecutor

from golfscore.backups import BackupError, is_newer, keep_copy
from golfscore.cli.refusal import Refusal


@contextmanager
def database(settings_module: str = "golfscore.settings") -> Iterator[None]:
    """Give the block a migrated database with its home club. Import models inside it."""
    with data_folder(settings_module):
        migrate()
        from scorer.services.clubs import home_club

        home_club()
        yield


@contextmanager
def data_folder(settings_module: str = "golfscore.settings") -> Iterator[None]:
    """Set Django up. Commands that share a data folder take turns, so two never migrate at once."""
    os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
    try:
        django.setup()
        with (settings.DATA_DIR / "lock").open("wb") as turn:
            locks.lock(turn, locks.LOCK_EX)
            yield
            db.connections.close_all()
    except BackupError as error:
        raise Refusal(str(error)) from error
    except OSError as error:
        raise Refusal(
            f"Cannot use the data folder ({error}). "
            "Set GOLFSCORE_DATA to a folder that you may write to."
        ) from error
    except (ImproperlyConfigured, db.Error) as error:
        raise Refusal(_explain(error)) from error


def migrate() -> None:
    executor = MigrationExecutor(db.connections[db.DEFAULT_DB_ALIAS])
    if is_newer(executor.loader):
        raise Refusal("This database was written by a newer Golfscore. Upgrade this one.")
    latest = executor.loader.graph.leaf_nodes()
    if executor.migration_plan(latest):
        if executor.loader.applied_migrations:
            kept = keep_copy("before-upgrade")
            print(f"Upgrading the database. It was backed up to {kept}", file=sys.stderr)
        executor.migrate(latest)


def _explain(error: Exception) -> str:
    if isinstance(error, ImproperlyConfigured) and "GOLFSCORE_" in str(error):
        return str(error)
    if os.environ.get("DATABASE_URL"):
        return f"Cannot use the database that DATABASE_URL names: {error}"
    return (
        f"Cannot use the database {settings.DATABASES['default']['NAME']}: {error}. "
        "If it is damaged, restore a backup, or move it away to start afresh."
    )
