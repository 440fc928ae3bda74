"""A file between its preview and its import. It waits on disk, where every process finds it."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from scorer.models import Club

KEEP_SECONDS = 3600


def keep(club: Club, content: bytes) -> str:
    """Return the token to fetch it by. A club has one such file at a time."""
    _folder().mkdir(exist_ok=True)
    drop_all(club)
    for old in _folder().iterdir():
        with suppress(FileNotFoundError):
            if old.stat().st_mtime < time.time() - KEEP_SECONDS:
                old.unlink()
    token = secrets.token_hex(8)
    _path(club, token).write_bytes(content)
    return token


def fetch(club: Club, token: str) -> bytes | None:
    try:
        return _path(club, token).read_bytes()
    except FileNotFoundError:
        return None


def drop_all(club: Club) -> None:
    for path in _folder().glob(f"{club.pk}-*"):
        path.unlink(missing_ok=True)


def _folder() -> Path:
    return Path(settings.DATA_DIR, "uploads")


def _path(club: Club, token: str) -> Path:
    return _folder() / f"{club.pk}-{token}"
