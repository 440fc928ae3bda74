"""The data folder, which holds all that an installation stores."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return the data folder, made if need be."""
    named = os.environ.get("GOLFSCORE_DATA")
    folder = Path(named) if named else platformdirs.user_data_path("golfscore", appauthor=False)
    folder = folder.expanduser().absolute()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Return this installation's secret key, generated on first use."""
    path = folder / "secret-key"
    if not path.exists():
        # Written aside and then moved, so that a crash never leaves half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            Path(draft.name).rename(path)
    return path.read_text()
