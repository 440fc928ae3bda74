"""A phone: a Chromium whose profile outlasts it, and the app in the outer page's frame."""

import os
import signal
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

from tests.browser.conftest import FLAGS, REPORT_VIOLATIONS, find_chromium

# Python has to start, on a machine that may be busy with other tests.
PATIENCE_MS = 90_000


class Device:
    def __init__(self, playwright, profile, **options):
        self.playwright, self.profile, self.options = playwright, profile, options
        self.context = None
        self.faults, self.requests = [], []

    def switch_on(self):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=find_chromium(self.playwright),
            args=FLAGS,
            viewport={"width": 390, "height": 844},
            has_touch=True,
            **self.options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_VIOLATIONS)
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("console", self._note_traceback)
        session = self.context.browser.new_browser_cdp_session()
        self._processes = lambda: session.send("SystemInfo.getProcessInfo")["processInfo"]
        return self.context.pages[0]

    def _note_traceback(self, message):
        if "Traceback" in message.text or "ModuleNotFoundError" in message.text:
            self.faults.append(message.text)

    def switch_off(self):
        if self.context:
            with suppress(Error):
                self.context.close()
        self.context = None

    def kill(self):
        """As a flat battery does: no process of this browser gets to write anything more."""
        for process in self._processes():
            with suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        self.switch_off()


class App:
    """Stands in for a page, so that a Scorekeeper or a Player can use the frame."""

    def __init__(self, page, url=None):
        self.outer = page
        if url:
            page.goto(url)
        page.frame_locator("#app").locator("h1").first.wait_for(state="attached")
        expect(page.locator("main")).to_be_hidden(timeout=PATIENCE_MS)
        self.frame = page.frame("app")
        self.root = self.frame.url[: self.frame.url.index("/app/") + len("/app")]

    def __getattr__(self, name):
        return getattr(self.frame if hasattr(self.frame, name) else self.outer, name)

    @property
    def path(self):
        return self.frame.url.removeprefix(self.root)

    def goto(self, path):
        self.frame.goto(self.root + path)

    @contextmanager
    def expect_event(self, event):
        with self.frame.expect_navigation(wait_until=event):
            yield

    def fetch(self, path, fields=None):
        """Return the status, the path that it led to, and the text."""
        return self.frame.evaluate(FETCH, [self.root, path, fields])

    def notice(self, name):
        return self.outer.locator(f"#notices #{name}")


FETCH = """async ([root, path, fields]) => {
  const options = {};
  if (fields) {
    const form = await (await fetch(root + "/games/new")).text();
    const token = form.match(/name="csrfmiddlewaretoken" value="(\\w+)"/)[1];
    const pairs = Object.entries(fields).flatMap(([k, all]) => [all].flat().map((v) => [k, v]));
    Object.assign(options, { method: "POST", body: new URLSearchParams(pairs) });
    options.headers = { "X-CSRFToken": token };
  }
  const reply = await fetch(root + path, options);
  return [reply.status, reply.url.slice(root.length), await reply.text()];
}"""
