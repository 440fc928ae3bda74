"""What pages say about the server's backups."""

from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from golfscore.server import schedule


class Backups:
    """Nothing is looked up until a page asks for it."""

    months_kept = schedule.MONTHS

    def last_made(self) -> datetime | None:
        try:
            return max((copy.made for copy in schedule.copies()), default=None)
        except OSError:
            return None

    def are_failing(self) -> bool:
        return schedule.failure_mark().exists()

    def share_the_disk(self) -> bool:
        """With a database on this machine, whose disk is taken to be the data folder's."""
        host = connection.settings_dict["HOST"]
        if host not in ("", "localhost", "127.0.0.1", "::1") and not host.startswith("/"):
            return False
        try:
            return _disk(settings.BACKUP_DIR) == _disk(settings.DATA_DIR)
        except OSError:
            return False


def backups(request: HttpRequest) -> dict[str, Backups]:
    return {"backups": Backups()} if settings.AUTOMATIC_BACKUPS else {}


def _disk(folder: Path) -> int:
    return (folder if folder.exists() else folder.parent).stat().st_dev
