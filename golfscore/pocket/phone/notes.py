"""Small JSON files in the data folder, which are stored together with the database."""

import json
from pathlib import Path
from typing import Any

from django.conf import settings


def read(name: str) -> dict[str, Any]:
    path = _path(name)
    return json.loads(path.read_bytes()) if path.exists() else {}


def write(name: str, note: dict[str, Any]) -> None:
    _path(name).write_text(json.dumps(note))


def _path(name: str) -> Path:
    return Path(settings.DATA_DIR, f"{name}.json")
