"""The files that Python finds on a phone, by their paths there. This runs under Pyodide.

What the rehearsal imported goes compiled, since compiling is most of a start. The rest of each
library goes as source, so that an import that only a rare page makes still succeeds.
"""

import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from types import ModuleType

from django.conf import settings

Modules = Mapping[str, ModuleType]

STANDARD = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}"
PACKAGES = f"{STANDARD}/site-packages"
OURS = ("golfscore", "scorer")
# Each part of these goes only if something in it was imported.
BY_THE_PART = ("django/contrib/", "django/db/backends/", "django/conf/locale/")
# Tools for a terminal, for tests and for other networks' protocols.
NEVER = (
    *("_pyrepl/", "doctest.py", "pdb.py", "pydoc.py", "pickletools.py", "unittest/"),
    *("imaplib.py", "mailbox.py", "xmlrpc/", "django/test/"),
)
NOT_RUN = (".po", ".pyi", ".pyc", ".so", ".pyd", "-tpl")


def libraries(imported: Modules) -> dict[str, bytes]:
    used = _paths(imported)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        names = [name for name in standard.namelist() if not name.endswith("/")]
        files = dict(
            _packed(STANDARD, name, standard.read(name), used)
            for name in names
            if _is_wanted(name, used)
        )
    for name, module in imported.items():
        source = Path(getattr(module, "__file__", None) or "")
        if name == module.__name__ and "." not in name and source.is_relative_to("/computer"):
            files |= {} if name in OURS else dict(_library(source, used))
    return files


def app(imported: Modules, blank: Path) -> dict[str, bytes]:
    """Laid out as an installed package is. Of our own modules, only those that were imported."""
    used = _paths(imported)
    files = {f"{PACKAGES}/golfscore/pocket/phone/blank.sqlite3": blank.read_bytes()}
    for name in OURS:
        for path, content in _library(Path(str(imported[name].__file__)), used):
            if path.endswith(".pyc") or (name == "scorer" and not path.endswith(".py")):
                files[path] = content
    for template in _files(settings.BASE_DIR / "templates"):
        relative = template.relative_to(settings.BASE_DIR)
        files[f"{PACKAGES}/golfscore/{relative}"] = template.read_bytes()
    return files


def _paths(imported: Modules) -> set[str]:
    names = {module.__spec__.name for module in imported.values() if _has_spec(module)}  # type: ignore[union-attr]
    return {name.replace(".", "/") + end for name in names for end in (".py", "/__init__.py")}


def _has_spec(module: ModuleType) -> bool:
    return getattr(module, "__spec__", None) is not None


def _library(source: Path, used: set[str]) -> Iterator[tuple[str, bytes]]:
    top = source.parent if source.name == "__init__.py" else source
    for path in _files(top) if top.is_dir() else [top]:
        name = str(path.relative_to(top.parent))
        if _is_wanted(name, used):
            yield _packed(PACKAGES, name, path.read_bytes(), used)


def _files(folder: Path) -> Iterator[Path]:
    return (path for path in folder.rglob("*") if "__pycache__" not in path.parts and path.is_file())


def _is_wanted(name: str, used: set[str]) -> bool:
    folders = PurePosixPath(name).parent.parts
    if name in used:
        return True
    if name.startswith(NEVER) or name.endswith(NOT_RUN) or "static" in folders:
        return False
    for parent in BY_THE_PART:
        part = name.removeprefix(parent).partition("/")[0]
        if name.startswith(parent) and f"{parent}{part}/__init__.py" not in used:
            return False
    return "LC_MESSAGES" not in folders or folders[-2] in dict(settings.LANGUAGES)


def _packed(root: str, name: str, content: bytes, used: set[str]) -> tuple[str, bytes]:
    if name not in used:
        return f"{root}/{name}", content
    # Our code runs as it does on a server, and Pyodide reads its own docstrings.
    whole = name.startswith((*OURS, "pyodide", "_pyodide"))
    code = compile(content, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return f"{root}/{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
