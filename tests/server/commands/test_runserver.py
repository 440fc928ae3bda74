"""Development, in a copy of the checkout."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from tests.support.server import PATIENCE, ROOT, environment
from tests.support.visitor import Visitor

MANAGE = [sys.executable, "manage.py"]


def test_reading_the_settings_creates_nothing(tmp_path):
    start = "import golfscore.wsgi"
    subprocess.run(
        [sys.executable, "-c", start], env=environment(tmp_path / "data"), check=True, cwd=ROOT
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="It ends a group of processes.")
def test_it_has_its_own_data_and_live_updates_and_reloads(tmp_path):
    for folder in "golfscore", "scorer", "templates", "static":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    home = dict.fromkeys(["HOME", "XDG_DATA_HOME"], str(tmp_path / "home"))
    variables = environment("", **home)
    del variables["GOLFSCORE_DATA"]
    subprocess.run([*MANAGE, "migrate", "-v0"], cwd=tmp_path, env=variables, check=True)

    log, server = tmp_path / "log", SimpleNamespace()

    def started(times, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while len(ports := re.findall(r":(\d+)/\n", log.read_text())) < times:
            assert time.monotonic() < deadline, log.read_text()
            meanwhile()
            time.sleep(0.5)
        server.port = int(ports[-1])

    with log.open("w") as output:
        process = subprocess.Popen(
            [*MANAGE, "runserver", "127.0.0.1:0"],
            cwd=tmp_path,
            env=variables,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        started(1)
        ana = Visitor(server)
        game = ana.start_game()
        with ana.listen(game) as events:
            before = events.next()
            ana.post(f"{game}holes/1", hand=[1, 2])
            assert events.next() > before
            health = tmp_path / "golfscore/health.py"
            changed = health.read_text().replace('"ok"', '"fine"')
            started(2, lambda: health.write_text(changed))
        assert ana.get("/healthz").text == "fine"
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    assert "Traceback" not in log.read_text()
    assert (tmp_path / ".data/golfscore.sqlite3").exists()
    assert not (tmp_path / "home").exists()
