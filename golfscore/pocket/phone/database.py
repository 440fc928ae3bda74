"""Creating and upgrading the phone's database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection


class TooNew(Exception):
    """The games were stored by a later version. The outer page knows this error by its name."""


def prepare(blank: Path) -> None:
    """``blank`` has had every migration, so an ordinary start need not load a single one."""
    path = location()
    if not path.exists():
        shutil.copyfile(blank, path)
    applied, wanted = _migrations(path), _migrations(blank)
    if applied - wanted:
        raise TooNew
    if wanted - applied:
        shutil.copyfile(path, copy_before_upgrade())
        migrate()


def migrate() -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())


def location() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_before_upgrade() -> Path:
    return Path(settings.DATA_DIR, "before-upgrade.sqlite3")


def _migrations(path: Path) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(path)) as database:
        return set(database.execute("SELECT app, name FROM django_migrations"))
