"""A file between its preview and its import. It waits on disk, where every process finds it."""

import json
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from scorer.models import Club

KEEP_SECONDS = 3600
MAX_WAITING = 10


@dataclass(frozen=True)
class Upload:
    token: str
    name: str
    content: bytes
    answers: Mapping[str, str]
    """What has been said so far about how to read it."""


def keep(club: Club, name: str, content: bytes) -> str:
    """Return the token to fetch it by. The club's least used files make way for it."""
    _folder().mkdir(parents=True, exist_ok=True)
    used = {}
    for path in _folder().iterdir():
        with suppress(FileNotFoundError):
            used[path] = path.stat().st_mtime
    ours = sorted((path for path in used if path.match(f"{club.pk}-*.file")), key=used.__getitem__)
    for path in ours[: 1 - MAX_WAITING]:
        drop(club, path.stem.partition("-")[2])
    for path, when in used.items():
        if when < time.time() - KEEP_SECONDS:
            path.unlink(missing_ok=True)
    token = secrets.token_hex(8)
    _path(club, token, "file").write_bytes(content)
    note_answers(club, Upload(token, name, content, {}))
    return token


def note_answers(club: Club, upload: Upload) -> None:
    """It then waits for another hour."""
    unfinished = _path(club, upload.token, secrets.token_hex(4))
    unfinished.write_text(json.dumps({"name": upload.name, "answers": upload.answers}))
    unfinished.replace(_path(club, upload.token, "json"))
    _path(club, upload.token, "file").touch()


def fetch(club: Club, token: str) -> Upload | None:
    if not (token.isascii() and token.isalnum() and len(token) == 16):
        return None
    try:
        about = json.loads(_path(club, token, "json").read_text())
        return Upload(token, content=_path(club, token, "file").read_bytes(), **about)
    except FileNotFoundError:
        return None


def drop(club: Club, token: str) -> None:
    for path in _folder().glob(_path(club, token, "*").name):
        path.unlink(missing_ok=True)


def drop_all(club: Club) -> None:
    drop(club, "*")


def _folder() -> Path:
    return Path(settings.DATA_DIR, "uploads")


def _path(club: Club, token: str, kind: str) -> Path:
    return _folder() / f"{club.pk}-{token}.{kind}"
