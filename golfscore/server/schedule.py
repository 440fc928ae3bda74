"""Backups that happen by themselves: when one is made, and how long it is kept.

A copy's name says when it was made, by which installation and of what. So the folder is the only
record, and may be shared with other files and other servers.
"""

import hashlib
import logging
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django import db
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from golfscore.server import backups, database
from scorer.models import Deal, EarlierCard, Game, Hole, Receipt, Result, Seat
from scorer.services.slow_work import giving_way

logger = logging.getLogger(__name__)

LOOK_SECONDS = 60
INTERVAL = timedelta(hours=1)
DAYS, WEEKS, MONTHS = 7, 5, 12
# These are nearly all the rows, and none of them changes without its game's version.
_PARTS_OF_A_GAME = (Seat, Hole, Result, Receipt, Deal, EarlierCard)


@dataclass(frozen=True, order=True)
class Copy:
    made: datetime
    fingerprint: str
    path: Path


@contextmanager
def backing_up() -> Iterator[None]:
    """Keep copies for as long as the server runs, and a last one when it stops."""
    if not settings.AUTOMATIC_BACKUPS:
        yield
        return
    stopped = threading.Event()

    def run() -> None:
        attend(INTERVAL)
        while not stopped.wait(LOOK_SECONDS):
            attend(INTERVAL)
        attend(timedelta(0))

    thread = threading.Thread(target=run, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def attend(interval: timedelta) -> None:
    """Thin the copies out, and add one if the last is this old and the data has changed since."""
    try:
        with database.taking_turns():
            _thin_out()
            _copy_if_due(interval)
            failure_mark().unlink(missing_ok=True)
    except Exception as error:  # Whatever it was, the next attempt must come.
        is_bug = not isinstance(error, CommandError | OSError | db.Error)
        if not failure_mark().exists():
            logger.error("Backups are failing: %s", error, exc_info=is_bug)
            with suppress(OSError):
                failure_mark().touch()
    finally:
        db.connection.close()


def failure_mark() -> Path:
    """There while backups fail, for all workers to see. It is empty, so a full disk takes it."""
    return Path(settings.DATA_DIR, "backups-failing")


def copies() -> list[Copy]:
    """This installation's, oldest first. One from the future, by a wrong clock, has to wait."""
    pattern, now, found = re.compile(_name(r"([\d-]{24})", r"(\w{8})")), timezone.now(), []
    for path in settings.BACKUP_DIR.glob(_name("*", "*")):
        if parts := pattern.fullmatch(path.name):
            made = datetime.strptime(parts[1], backups.DATE).replace(tzinfo=UTC)
            found.append(Copy(made, parts[2], path))
    return sorted(copy for copy in found if copy.made <= now)


def worth_keeping(made: list[datetime], now: datetime) -> set[datetime]:
    """The last day's, and those that show how things stood when each day, week and month began."""
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    days = [today - timedelta(days=back) for back in range(31 * MONTHS)]
    moments = [
        now,
        *days[:DAYS],
        *[day for day in days if day.weekday() == 0][:WEEKS],
        *[day for day in days if day.day == 1][:MONTHS],
    ]
    standing = {max(earlier) for then in moments if (earlier := [m for m in made if m <= then])}
    return standing | {one for one in made if one > now - timedelta(days=1)}


def _thin_out() -> None:
    ours = copies()
    kept = worth_keeping([copy.made for copy in ours], timezone.now())
    for copy in ours:
        if copy.made not in kept:
            copy.path.unlink()
    # What a server left behind that was killed in the middle of a copy.
    for draft in settings.BACKUP_DIR.glob(_name("*", "*") + backups.DRAFT + "*"):
        shutil.rmtree(draft)


def _copy_if_due(interval: timedelta) -> None:
    last, now = max(copies(), default=None), timezone.now()
    if last and now < last.made + interval:
        return
    if not backups.database_exists():
        raise CommandError("The database is gone.")
    if not (last or Game.objects.exists()):
        return
    # Taken first, so that a change during the copy leads to another.
    fingerprint = _fingerprint()
    if not last or last.fingerprint != fingerprint:
        # Not its parents: they may be a disk that is not plugged in.
        settings.BACKUP_DIR.mkdir(exist_ok=True)
        backups.back_up(settings.BACKUP_DIR / _name(now.strftime(backups.DATE), fingerprint))


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for model in apps.get_models(include_auto_created=True):
        if model not in _PARTS_OF_A_GAME:
            for row in giving_way(model._base_manager.order_by("pk").values_list().iterator()):
                digest.update(repr(row).encode())
    return digest.hexdigest()[:8]


def _name(date: str, fingerprint: str) -> str:
    installation = salted_hmac("backups", str(settings.DATA_DIR), algorithm="sha256")
    return f"{date}-auto-{installation.hexdigest()[:8]}-{fingerprint}.sqlite3"
