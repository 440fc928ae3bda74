"""``run.py``, in a small checkout of its own that installs from a folder instead of an index."""

import ast
import runpy
import shutil
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from golfscore import launcher
from tests.support.server import ROOT, environment

COMMAND = "import os, sys, dice; print(dice.VERSION, os.getcwd(), *sys.argv[1:], input())"


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my games"
    (root / "golfscore").mkdir(parents=True)
    for name in ("run.py", "golfscore/__init__.py", "golfscore/launcher.py"):
        shutil.copy(ROOT / name, root / name)
    (root / "golfscore/__main__.py").write_text(COMMAND)
    (root / "pyproject.toml").write_text(
        '[project]\ndependencies = ["dice"]\noptional-dependencies.pocket = ["only-for-pocket"]'
    )
    (root / "requirements.txt").write_text("dice==1\nonly-for-tests==1")
    return root


def publish_dice(folder, version):
    with zipfile.ZipFile(folder / f"dice-{version}-py3-none-any.whl", "w") as wheel:
        info = f"dice-{version}.dist-info"
        wheel.writestr("dice.py", f"VERSION = {version}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: dice\nVersion: {version}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def test_from_an_environment_without_pip_to_an_upgrade(checkout, tmp_path):
    def start(command="import"):
        return subprocess.run(
            [sys.executable, checkout / "run.py", command, "games.csv"],
            cwd=tmp_path,
            env=environment(tmp_path, PIP_NO_INDEX="1", PIP_FIND_LINKS=tmp_path.as_uri()),
            input="typed",
            capture_output=True,
            text=True,
        )

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout / ".venv"], check=True)
    (theirs := checkout / ".venv/notes.txt").touch()
    offline = start()
    assert (offline.returncode, offline.stdout) == (1, "")
    assert offline.stderr.endswith("Check that this computer is online, and start again.\n")

    publish_dice(tmp_path, 1)
    publish_dice(tmp_path, 2)
    first, second = start(), start()
    assert first.stdout == second.stdout == f"1 {tmp_path} import games.csv typed\n"
    assert "Setting Golfscore up" in first.stderr
    assert second.stderr == ""

    (checkout / "requirements.txt").write_text("dice==2")
    assert start().stdout.startswith("2 ")
    assert theirs.exists()
    assert "only-for-pocket" in start("pocket").stderr


def test_a_broken_environment_is_replaced_only_if_we_made_it(checkout):
    (checkout / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    (checkout / ".venv").mkdir()
    (left := checkout / ".venv/notes.txt").touch()
    start = partial(subprocess.run, [sys.executable, checkout / "run.py"], capture_output=True)
    assert b"Golfscore did not make it" in start().stderr
    assert left.exists()
    (checkout / ".venv" / launcher.MADE_BY_US.name).touch()
    start()
    assert not left.exists()


def test_an_old_python_is_told_what_to_do(monkeypatch):
    ast.parse((ROOT / "run.py").read_text(encoding="ascii"), feature_version=(3, 4))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):  # noqa: PT012
        patch.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(ROOT / "run.py"), run_name="__main__")


def test_a_python_without_venv_is_told_what_to_do(checkout, tmp_path):
    (checkout / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    result = subprocess.run([sys.executable, checkout / "run.py"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "sudo apt install python3" in result.stderr.splitlines()[-1]


def test_test_paths_are_relative_to_the_caller(monkeypatch):
    commands = []
    monkeypatch.setattr(launcher, "_install", lambda testing: None)
    monkeypatch.setattr(launcher, "_hand_over", lambda *command: commands.append(command))
    monkeypatch.chdir(ROOT / "tests")
    launcher.launch(["test", "-x", "cli/test_score.py::test_it"])
    assert commands == [("pytest", "-n", "2", "-x", f"{ROOT / 'tests/cli/test_score.py'}::test_it")]
