"""Fixtures that run the ``golfscore`` command."""

import json
import subprocess

import pytest

from tests.support.server import GOLFSCORE, PATIENCE, ROOT, environment


@pytest.fixture
def golfscore(tmp_path):
    """Run the command to its end, with ``tmp_path / "data"`` as its data folder."""

    def run(*arguments, command=GOLFSCORE, **variables):
        return subprocess.run(
            [*command, *arguments],
            cwd=ROOT,
            env=environment(tmp_path / "data", **variables),
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    return run


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "sheet.csv").write_text("Loch;Zoë;Björn\n1;9;14\n", encoding="cp1252")
    return str(tmp_path / "sheet.csv")


@pytest.fixture
def games(golfscore):
    """The home club's games, as exported."""
    return lambda **variables: json.loads(golfscore("export", **variables).stdout)["games"]


@pytest.fixture
def refusal(golfscore):
    """Run a command that must fail with a single line, and return that."""

    def run(*arguments, **variables):
        result = golfscore(*arguments, **variables)
        assert result.returncode > 0
        assert result.stdout == ""
        assert result.stderr.count("\n") == 1, result.stderr
        return result.stderr

    return run
