import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.server import GOLFSCORE


@pytest.mark.parametrize(
    "command", [[*GOLFSCORE, "clubs"], [sys.executable, "manage.py", "migrate"]]
)
def test_an_upgrade_takes_a_backup_first(golfscore, sheet, tmp_path, command):
    golfscore("import", sheet)
    assert not (tmp_path / "data/backups").exists()
    # The next release, as far as migrations go: today's, and one that empties the tables.
    (package := tmp_path / "later").mkdir()
    (package / "__init__.py").write_text(
        "import scorer.migrations as now\n__path__ = [*__path__, *now.__path__]"
    )
    (package / "9999_empty.py").write_text(
        "import pkgutil\nfrom django.db import migrations\nimport scorer.migrations as now\n"
        "class Migration(migrations.Migration):\n"
        "    dependencies = [('scorer', m.name) for m in pkgutil.iter_modules(now.__path__)]\n"
        "    operations = [migrations.RunSQL('DELETE FROM scorer_result')]"
    )
    (tmp_path / "sitecustomize.py").write_text(
        "from django.conf import global_settings as s\ns.MIGRATION_MODULES = {'scorer': 'later'}"
    )
    assert "backed up to" in golfscore(command=command, PYTHONPATH=str(tmp_path)).stderr
    [kept] = (tmp_path / "data/backups").iterdir()
    with closing(sqlite3.connect(kept)) as file:
        assert file.execute("SELECT score FROM scorer_result").fetchall() == [(9,), (14,)]
