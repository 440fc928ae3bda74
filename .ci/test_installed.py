"""Installing Golfscore as a package. These need a package index, so only .ci/run runs them."""

import subprocess
import sys

import pytest

from tests.support.assets import linked_assets
from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor


def run(*command):
    subprocess.run(command, check=True)


def wheel(folder):
    # Built by way of the source distribution, which is thereby checked too.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """What is committed: a file that .gitignore hides is missed here."""
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_whole_app_is_served_from_outside_the_checkout(source, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "-q", "-c", ROOT / "requirements.txt", source(tmp_path))

    with Server(command=[programs / "golfscore"], cwd=tmp_path, PYTHONPATH="") as server:
        visitor = Visitor(server).join()
        game = visitor.start_game()
        visitor.post(f"{game}holes/1", hand=["A 2 K 10 5 K", "12"])
        assets = linked_assets(visitor, game)

        assert visitor.get(f"{game[:-1]}.json").json()["holes"][0]["scores"] == [14, 12]
        assert {"css", "js"} <= {path.rpartition(".")[2] for path in assets}
        assert {reply.status for reply in assets.values()} == {200}
        german = visitor.request("GET", game, headers={"Accept-Language": "de"})
        assert "Speichern" in german.text
        assert visitor.get("/service-worker.js").status == 200
        assert visitor.get("/coach?grid=9+K&top=5").status == 200
        with visitor.listen(game) as events:
            assert events.next() > 0
