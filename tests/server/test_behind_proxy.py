"""The deployment page, tried as it is written: Caddy in front, with TLS."""

import re
import shutil
import ssl
import subprocess
import sys
import time
from configparser import ConfigParser
from contextlib import suppress
from http.client import HTTPSConnection

import pytest

from golfscore.server import serving
from tests.server.conftest import require
from tests.support.postgres import free_port
from tests.support.server import PATIENCE, ROOT, Server, environment
from tests.support.visitor import Visitor

# On loopback only, with a certificate of its own that it installs nowhere.
TEST_OPTIONS = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require(shutil.which("caddy"), "This test needs Caddy. On Debian: `sudo apt install caddy`.")
    folder, port = tmp_path_factory.mktemp("caddy"), free_port()
    page = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    with Server(GOLFSCORE_URL=f"https://localhost:{port}") as server:
        config = re.search(r"```caddyfile\n(.*?)```", page, re.DOTALL)[1]
        config = config.replace("golf.example.org", f"localhost:{port}").replace(
            "8000", str(server.port)
        )
        (folder / "Caddyfile").write_text(TEST_OPTIONS + config)
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        with (folder / "log").open("w") as log:
            caddy = subprocess.Popen(
                [shutil.which("caddy"), "run"], cwd=folder, env=homes, stderr=log
            )

        def connect():
            trust = ssl.create_default_context(
                cafile=folder / "caddy/pki/authorities/local/root.crt"
            )
            return HTTPSConnection("localhost", port, context=trust, timeout=PATIENCE)

        try:
            visitor = Visitor(server, connect, {"Origin": f"https://localhost:{port}"})
            for _ in range(300):
                with suppress(OSError):
                    visitor.get("/healthz")
                    break
                time.sleep(0.1)
            yield visitor, f"https://localhost:{port}", folder / "log"
        finally:
            caddy.terminate()
            caddy.wait()


def test_scoring_and_live_updates_pass_through(site):
    ana = site[0].join()
    game = ana.start_game()
    with ana.listen(game) as events:
        version = events.next()
        assert ana.post(f"{game}holes/1", hand=[1, 2]).status == 302
        assert events.next() == version + 1


def test_cookies_and_links_are_those_of_the_public_address(site):
    ana, url, _log = site
    page = ana.join().get("/club/connect")
    assert set(re.findall(r"\w+://[\w.:]+(?=/join/)", page.text)) == {url}
    assert all(cookie["secure"] for cookie in ana.cookies.values() if cookie["path"])
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_only_the_health_check_answers_on_loopback(site):
    ana, url, _log = site
    assert Visitor(ana.server).get("/healthz").status == 200
    assert Visitor(ana.server).get("/").headers["Location"] == f"{url}/"
    assert Visitor(ana.server, headers={"Host": "other.example"}).get("/healthz").status == 400


def test_the_server_keeps_a_connection_longer_than_caddy_does():
    assert serving.config().timeout_keep_alive > 120


@pytest.mark.parametrize(("variables", "status"), [({}, 403), ({"GOLFSCORE_NEW_CLUBS": "on"}, 302)])
def test_a_public_server_takes_new_clubs_only_if_its_host_says_so(variables, status):
    with Server(GOLFSCORE_URL="http://golf.test", **variables) as server:
        stranger = Visitor(server, headers={"Host": "golf.test"})
        assert stranger.post("/clubs/new", name="Ours").status == status
        assert "/join/" not in server.output + server.errors


def test_the_systemd_unit_waits_for_its_database_and_keeps_its_folder_private():
    page = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    unit = ConfigParser(strict=False)
    unit.read_string(re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1])
    assert "postgresql.service" in unit["Unit"]["After"]
    assert unit["Service"]["StateDirectoryMode"] == "0700"
    # Five starts in ten seconds, and systemd gives up.
    assert int(unit["Service"]["RestartSec"]) > 2


def test_a_secret_link_reaches_no_log_even_while_the_server_is_down(site):
    ana, _url, log = site
    ana.server.stop()
    assert ana.get(ana.server.join_path).status == 502
    ana.server.start()
    assert ana.server.join_path not in log.read_text() + ana.server.errors


def test_djangos_deployment_check_is_clean(tmp_path):
    subprocess.run(
        [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"],
        cwd=ROOT,
        env=environment(tmp_path, GOLFSCORE_URL="https://golf.example.org"),
        check=True,
    )
