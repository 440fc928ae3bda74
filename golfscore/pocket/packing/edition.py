"""The folder that a host serves: a page that installs the edition, and the packs that it fetches.

There are three packs, named by their content, so that a new version costs a phone only those that
have changed. They are compressed here, because a host may not do it.
"""

import gzip
import hashlib
import json
import site
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError
from django.template.loader import render_to_string

from golfscore.home_screen import FELT
from golfscore.pocket.home.offer import EDITION
from golfscore.pocket.packing import pyodide
from golfscore.pocket.packing.archives import tar
from golfscore.server.staticfiles import UNUSED

Files = Mapping[str, bytes]

EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


def write_edition(folder: Path) -> int:
    """Return how many bytes a phone downloads."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "packs").is_dir():
        raise CommandError(f"{folder} holds other files. Name an empty folder, or a new one.")
    (folder / "packs").mkdir(parents=True, exist_ok=True)
    source = pyodide.find_pyodide()
    python = _rehearse(source)
    runtime = {f"python/{name}": (source / name).read_bytes() for name in pyodide.RUNTIME}
    page = {"index.html": render_to_string("pocket/index.html").encode(), **_static_files()}
    packs = {
        # Pyodide insists on a zipped standard library. Ours is among the libraries, compiled.
        "pyodide": runtime | {"python/python_stdlib.zip": EMPTY_ZIP},
        "libraries": {"python/libraries.tar": python["libraries.tar"]},
        "app": {"python/app.tar": python["app.tar"], **page},
    }
    return publish(folder, page, {name: pack(files) for name, files in packs.items()})


def pack(files: Files) -> bytes:
    return gzip.compress(tar(files), compresslevel=7, mtime=0)


def publish(folder: Path, page: Files, packs: Files) -> int:
    """The list of packs comes last, so a phone never hears of one that is not there."""
    listed, files = [], dict(page)
    for name, packed in packs.items():
        digest = hashlib.sha256(packed).hexdigest()
        # Not ".gz", which some hosts would have the browser unpack.
        path = f"packs/{name}-{digest[:16]}.pack"
        files[path] = packed
        listed.append({"path": path, "size": len(packed), "sha256": digest})
    paths = [entry["path"] for entry in listed]
    script = page["static/pocket/service-worker.js"]
    files["service-worker.js"] = f"const PACKS = {json.dumps(paths)};\n".encode() + script
    files["manifest.webmanifest"] = json.dumps(_manifest()).encode()
    files[EDITION] = json.dumps({"packs": listed}).encode()
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    for old in (folder / "packs").glob("*.pack"):
        if f"packs/{old.name}" not in files:
            old.unlink()
    return sum(len(files[str(path)]) for path in paths)


def _rehearse(source: Path) -> Files:
    libraries = [*site.getsitepackages(), site.getusersitepackages()]
    here = Path(__file__).resolve()
    folders = [str(here.parents[3]), *(path for path in libraries if path in sys.path)]
    with tempfile.TemporaryDirectory() as output:
        pyodide.run(
            "node",
            *(here.with_name("rehearse.mjs"), source.resolve().as_uri(), output),
            *(Path(folder).resolve() for folder in folders),
            failure="The app does not run under Pyodide.",
        )
        return {path.name: path.read_bytes() for path in Path(output).iterdir()}


def _static_files() -> Files:
    return {
        f"static/{Path(name).as_posix()}": Path(storage.path(name)).read_bytes()
        for finder in get_finders()
        for name, storage in finder.list(UNUSED)
    }


def _manifest() -> dict[str, object]:
    """Every address in it is relative, as the edition does not know where it is hosted."""
    icons = [
        {"src": f"static/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return {
        "name": "Golfscore",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
