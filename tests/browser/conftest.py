"""A real Chromium at phone size, and the real server for it to visit."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.scorekeeper import Scorekeeper
from tests.support.server import PHONE_HOST, Server
from tests.support.visitor import Visitor

PATIENCE_MS = 15_000
expect.set_options(timeout=PATIENCE_MS)

NO_CHROMIUM = (
    "The browser tests need Chromium. Install Chrome, Edge or Chromium (on Debian: `sudo apt "
    "install chromium`), or run `python -m playwright install chromium` in the virtual "
    "environment, or set GOLFSCORE_CHROMIUM to the path of one that you have."
)
# The first takes half the work of the others.
PROGRAMS = [
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "chrome"),
]
INSTALLED = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1",
]
# Thrown, so that a violation is reported as any uncaught error is.
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`);
});
"""


def find_chromium(playwright):
    if named := os.environ.get("GOLFSCORE_CHROMIUM"):
        return shutil.which(named) or pytest.fail(
            f"GOLFSCORE_CHROMIUM is {named}, which is no program.", pytrace=False
        )
    places = [*PROGRAMS, *map(os.path.expandvars, INSTALLED), playwright.chromium.executable_path]
    if found := next(filter(None, map(shutil.which, places)), None):
        return Path(found)
    if os.environ.get("CI"):
        pytest.fail(NO_CHROMIUM, pytrace=False)
    pytest.skip(NO_CHROMIUM)


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop running in this thread, so it must end with these tests.
    # Until then Django would refuse to query, lest tasks interleave; but no task here queries.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        chromium = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server():
    """One server for many tests, so expect other tests' games in its home club."""
    with Server() as server:
        yield server


@pytest.fixture
def own_server():
    """A server for this test alone, which may stop and start it."""
    with Server() as server:
        yield server


@pytest.fixture
def host(request):
    """``own_server`` if the test asks for that, and else ``server``."""
    return request.getfixturevalue(
        "own_server" if "own_server" in request.fixturenames else "server"
    )


@pytest.fixture
def phone(host, browser):
    """Make a page in a new browser profile. A script error or CSP violation fails the test.

    Paths are relative to ``host``.
    """
    contexts, faults = [], []

    def make(width=390, height=844, **options):
        defaults = {
            "base_url": host.phone_url,
            "viewport": {"width": width, "height": height},
            "has_touch": True,
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_game(host, phone):
    """Open a new game on a new phone, in a club of its own, and give back its scorekeeper.

    It is started without the browser, which is quicker. ``played`` has the hands of each hole.
    """

    def start(players=("Ana", "Ben"), game="golf", holes=None, played=(), **options):
        visitor = Visitor(host)
        length = {"holes": holes} if holes else {}
        path = visitor.post("/games/new", game=game, player=players, **length).headers["Location"]
        for number, hands in enumerate(played, 1):
            assert visitor.post(f"{path}holes/{number}", hand=hands).status == 302
        page = phone(**options)
        url = options.get("base_url", host.phone_url)
        page.context.add_cookies(
            [
                {"name": key, "value": each.value, "url": url}
                for key, each in visitor.cookies.items()
            ]
        )
        page.goto(path)
        return Scorekeeper(page)

    return start
