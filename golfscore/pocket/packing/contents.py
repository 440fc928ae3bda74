"""The files that Python finds on a phone, all in one folder. This runs under Pyodide.

What the rehearsal imported goes compiled, since compiling is most of a start. The rest of each
library goes as source, so that an import that only a rare page makes still succeeds.
"""

import importlib.util
import marshal
import os
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path

from django.conf import settings

Files = Iterator[tuple[str, bytes]]

OURS = ("golfscore", "scorer")
# Each part of these goes only if something in it was imported.
BY_THE_PART = ("django/contrib/", "django/db/backends/")
# Tools for a terminal, for tests, and for protocols that a browser cannot speak.
NEVER = (
    *("_pyrepl/", "doctest.py", "pdb.py", "pydoc.py", "pickletools.py", "unittest/"),
    *("imaplib.py", "mailbox.py", "xmlrpc/", "django/test/"),
)
NEVER_RUN = (".po", ".pyi", ".pyc", ".so", ".pyd", "-tpl")


class Contents:
    def __init__(self, imported: Iterable[ModuleSpec]) -> None:
        specs = list(imported)
        self.used = {
            spec.name.replace(".", "/") + ending
            for spec in specs
            for ending in (".py", "/__init__.py")
        }
        # rehearse.mjs mounts the computer's folders there.
        self.installed = {
            spec.name: Path(spec.origin)
            for spec in specs
            if "." not in spec.name and spec.origin and spec.origin.startswith("/computer/")
        }

    def libraries(self) -> Files:
        with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
            for name in standard.namelist():
                if not name.endswith("/") and self._is_wanted(name):
                    yield self._packed(name, standard.read(name))
        for library in self.installed.keys() - OURS:
            yield from self._package(library)

    def app(self) -> Files:
        """Laid out as an installed package is, with those of our modules that were imported."""
        yield from (file for file in self._package("golfscore") if file[0].endswith(".pyc"))
        yield from (file for file in self._package("scorer") if not file[0].endswith(".py"))
        for template in (settings.BASE_DIR / "templates").rglob("*.*"):
            yield f"golfscore/{template.relative_to(settings.BASE_DIR)}", template.read_bytes()

    def _package(self, name: str) -> Files:
        source = self.installed[name]
        if source.name != "__init__.py":
            yield self._packed(source.name, source.read_bytes())
            return
        for path, folders, files in os.walk(source.parent):
            here = Path(path).relative_to(source.parent.parent)
            folders[:] = [folder for folder in folders if self._is_wanted(f"{here}/{folder}/")]
            for file in files:
                if self._is_wanted(f"{here}/{file}"):
                    yield self._packed(f"{here}/{file}", Path(path, file).read_bytes())

    def _is_wanted(self, name: str) -> bool:
        """A folder's name ends in a slash."""
        if name in self.used or f"{name}__init__.py" in self.used:
            return True
        *folders, _file = name.split("/")
        parent = "".join(f"{folder}/" for folder in folders[:-1])
        if name.startswith(NEVER) or name.endswith((*NEVER_RUN, "/__pycache__/", "/static/")):
            return False
        if parent.endswith("/locale/"):
            return folders[-1] in dict(settings.LANGUAGES)
        return not (name.endswith("/") and parent in BY_THE_PART)

    def _packed(self, name: str, content: bytes) -> tuple[str, bytes]:
        if name not in self.used:
            return name, content
        # Our code runs as it does on a server, and Pyodide reads its own docstrings.
        whole = name.startswith((*OURS, "pyodide", "_pyodide"))
        code = compile(content, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
        return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
