"""The data folder, which holds all that an installation stores."""

import os
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import platformdirs
from django.core.files import locks

_OURS = [
    "golfscore.sqlite3*",
    "secret-key",
    "lock",
    "in-use",
    "backups",
    "tickets",
    "uploads",
    "collected-static",
]


def location() -> Path:
    named = os.environ.get("GOLFSCORE_DATA")
    folder = Path(named) if named else platformdirs.user_data_path("golfscore", appauthor=False)
    return folder.expanduser().absolute()


def make_private(folder: Path) -> None:
    """Make the folder if need be, and shut other users out of it, whoever made it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in [folder, *(path for name in _OURS for path in folder.glob(name))]:
        # Some file systems have no modes, and SQLite's own files come and go.
        with suppress(OSError):
            # The sticky bit marks a folder that everyone needs, such as /tmp.
            if not (mode := path.stat().st_mode) & stat.S_ISVTX:
                path.chmod(mode & 0o700)


@contextmanager
def in_use(folder: Path) -> Iterator[None]:
    """Mark the folder as being served, for as long as this process lives."""
    with (folder / "in-use").open("a+b") as mark:
        locks.lock(mark, locks.LOCK_SH)
        yield


def is_in_use(folder: Path) -> bool:
    with (folder / "in-use").open("a+b") as mark:
        return not locks.lock(mark, locks.LOCK_EX | locks.LOCK_NB)


@cache
def secret_key(folder: Path) -> str:
    """Return this installation's secret key, generated on first use."""
    path = folder / "secret-key"
    if not path.exists():
        make_private(folder)
        # Written aside and then moved, so that a crash never leaves half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            Path(draft.name).rename(path)
    return path.read_text()
