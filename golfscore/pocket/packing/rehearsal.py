"""Starting the app under Pyodide, on the computer, to learn what a phone needs.

So nobody keeps a list of modules. All of ``scorer`` is imported, with whatever its functions would
import later, and packing fails if any of that cannot run under Pyodide.
"""

import ast
import os
import pkgutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from zoneinfo import ZoneInfo

# The readers of spreadsheets are large, and not all pure Python. The app does without them.
LEFT_OUT_LIBRARIES = ("chardet", "clevercsv", "defusedxml", "openpyxl", "xlrd")
# No page leads to these.
LEFT_OUT_PARTS = ("scorer.bots.training", "scorer.management")
OUTPUT = Path("/output")


def main() -> None:
    os.environ["GOLFSCORE_DATA"] = "/data"
    sys.modules.update(dict.fromkeys(LEFT_OUT_LIBRARIES))  # type: ignore[arg-type]
    from golfscore.pocket.phone import gateway

    blank = _blank_database()
    gateway.start(blank)
    _import_package("scorer")
    _import_package("golfscore.pocket.phone")
    _use_the_app()
    imported = [getattr(module, "__spec__", None) for module in sys.modules.values()]

    from golfscore.pocket.packing.archives import tar
    from golfscore.pocket.packing.contents import Contents

    contents = Contents(filter(None, imported))
    app = dict(contents.app()) | {"golfscore/pocket/phone/blank.sqlite3": blank.read_bytes()}
    (OUTPUT / "libraries.tar").write_bytes(tar(dict(contents.libraries())))
    (OUTPUT / "app.tar").write_bytes(tar(app))


def _blank_database() -> Path:
    """Migrated ahead, which spares a phone seconds. It comes out the same at any time."""
    from django.conf import settings
    from django.db import connection

    from golfscore.pocket.phone.database import migrate

    settings.DATA_DIR.mkdir()
    migrate()
    connection.close()
    blank = Path("/blank.sqlite3")
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as made:
        made.execute("UPDATE django_migrations SET applied = '2000-01-01 00:00:00'")
        made.execute("VACUUM INTO ?", [str(blank)])
    return blank


def _import_package(package: str) -> None:
    for found in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        if found.name in LEFT_OUT_PARTS or not _import(found.name):
            continue
        for name in imported_by_functions(Path(str(sys.modules[found.name].__file__)).read_text()):
            _import(name)
        if found.ispkg:
            _import_package(found.name)


def _import(name: str) -> bool:
    try:
        import_module(name)
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in LEFT_OUT_LIBRARIES:
            raise
        return False
    return True


def imported_by_functions(source: str) -> Iterator[str]:
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module


def _use_the_app() -> None:
    """Django imports much only when it is first used."""
    from django.conf import settings
    from django.template.loader import get_template

    from golfscore.pocket.phone import gateway

    ZoneInfo("Europe/Berlin")
    templates = settings.BASE_DIR / "templates"
    for template in templates.rglob("*.*"):
        get_template(str(template.relative_to(templates)))
    for language, _name in settings.LANGUAGES:
        for path in "/", "/games/new":
            url = f"https://localhost{settings.FORCE_SCRIPT_NAME}{path}"
            status, _headers, _body = gateway.respond("GET", url, [("accept-language", language)])
            if status != 200:
                raise RuntimeError(f"{path} answered with {status}.")
