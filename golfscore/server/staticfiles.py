"""Styles and scripts, named by their content and compressed, so that a phone fetches each once."""

import hashlib
import shutil
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# django-htmx also ships extensions and the next major version.
UNUSED = ["django_htmx/ext/*", "django_htmx/*-4.*"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def _save(self, name: str, content: "File[bytes]") -> str:
        # Comments and indentation are a third of a script's weight, even once it is compressed.
        if name.endswith(".js") and not name.endswith(".min.js"):
            content = ContentFile(jsmin(b"".join(content.chunks())))
        return str(super()._save(name, content))


def collect() -> None:
    """Bring ``STATIC_ROOT`` up to date. If it is, another server may be using it: leave it be."""
    root = Path(settings.STATIC_ROOT)
    stamp, current = root / "fingerprint", fingerprint().encode()
    if stamp.is_file() and stamp.read_bytes() == current:
        return
    # collectstatic's own --clear would first read a manifest that a crash may have cut short.
    shutil.rmtree(root, ignore_errors=True)
    call_command("collectstatic", interactive=False, ignore_patterns=UNUSED, verbosity=0)
    stamp.write_bytes(current)


def fingerprint(*also: Path) -> str:
    """Changes when any static file does."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in also))
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
