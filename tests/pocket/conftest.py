"""The edition, packed once for the whole run, and phones to try it on."""

import os
import subprocess

import pytest
from django.core.files import locks
from playwright.sync_api import sync_playwright

from tests.pocket.device import Device
from tests.pocket.stand_in import StandIn
from tests.support.server import GOLFSCORE, ROOT, environment


@pytest.fixture(scope="session")
def edition(tmp_path_factory):
    shared = tmp_path_factory.getbasetemp()
    if os.environ.get("PYTEST_XDIST_WORKER"):
        shared = shared.parent
    folder, data = shared / "edition", shared / "no-data"
    with (shared / "edition.lock").open("wb") as turn:
        locks.lock(turn, locks.LOCK_EX)
        if not (folder / "edition.json").exists():
            command = [*GOLFSCORE, "pocket", folder]
            subprocess.run(command, cwd=ROOT, env=environment(data), check=True)
    assert not data.exists(), "Packing needs no database."
    return folder


@pytest.fixture
def device(tmp_path):
    """A script error, a violation of the content policy or a Python traceback fails the test."""
    with sync_playwright() as playwright:
        device = Device(playwright, tmp_path / "profile")
        try:
            yield device
        finally:
            device.switch_off()
    assert device.faults == []


@pytest.fixture(scope="session")
def _stand_in(tmp_path_factory):
    with StandIn(tmp_path_factory.mktemp("stand-in")) as stand_in:
        yield stand_in


@pytest.fixture
def pocket(_stand_in):
    """A new phone's Python, with no browser around it."""
    _stand_in.call("reset")
    return _stand_in
