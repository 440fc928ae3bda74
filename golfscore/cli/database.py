"""Getting Django and the database ready for a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django import db
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command

from golfscore.cli.refusal import Refusal


@contextmanager
def database(settings_module: str = "golfscore.settings") -> Iterator[None]:
    """Give the block a migrated database with its home club. Import models inside it.

    Commands that share a data folder take turns, so that two never migrate at once.
    """
    os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
    try:
        django.setup()
        with (settings.DATA_DIR / "lock").open("wb") as turn:
            locks.lock(turn, locks.LOCK_EX)
            call_command("migrate", interactive=False, verbosity=0)
            from scorer.membership import home_club

            home_club()
            yield
            db.connections.close_all()
    except OSError as error:
        raise Refusal(
            f"Cannot use the data folder ({error}). "
            "Set GOLFSCORE_DATA to a folder that you may write to."
        ) from error
    except (ImproperlyConfigured, db.Error) as error:
        raise Refusal(_explain(error)) from error


def _explain(error: Exception) -> str:
    if os.environ.get("DATABASE_URL"):
        return f"Cannot use the database that DATABASE_URL names: {error}"
    return (
        f"Cannot use the database {settings.DATABASES['default']['NAME']}: {error}. "
        "If it is damaged, put a backup in its place, or move it away to start afresh."
    )
