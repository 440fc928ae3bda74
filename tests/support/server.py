"""The real server, started as a user starts it."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GOLFSCORE = (sys.executable, "-m", "golfscore")
# Browsers trust "localhost" as they trust HTTPS. A phone on a home network enjoys no such thing.
PHONE_HOST = "golf.test"
PATIENCE = 60

_LINK = re.compile(r"https?://[\w.]+:(\d+)(/join/\S+)\s")


def environment(data, **variables):
    """This process's environment, less whatever could lead to the developer's own games."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GOLFSCORE_", "DJANGO_", "DATABASE_URL", "PYTHONUNBUFFERED"))
    }
    return {**kept, "GOLFSCORE_DATA": str(data), "PYTHONIOENCODING": "utf-8", **variables}


class Server:
    """``golfscore serve`` on a free loopback port, with a data folder of its own.

    Use it in a ``with`` block. After ``stop()``, ``start()`` brings it back on the same port.
    """

    def __init__(self, *arguments, command=GOLFSCORE, cwd=ROOT, **variables):
        self._folder = tempfile.TemporaryDirectory(prefix="golfscore-", ignore_cleanup_errors=True)
        self.data = Path(self._folder.name, "data")
        self._stdout = Path(self._folder.name, "stdout")
        self._stderr = Path(self._folder.name, "stderr")
        self._command = [*command, "serve", "--host", "127.0.0.1", *arguments]
        self._cwd = cwd
        self.environment = environment(self.data, **{"GOLFSCORE_RATE_LIMIT": "off", **variables})
        self.process = None
        self.port = 0
        self.join_path = ""

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        self._folder.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def phone_url(self):
        return f"http://{PHONE_HOST}:{self.port}"

    @property
    def join_url(self):
        """The home club's organiser link. A phone opens ``join_path`` instead."""
        return self.url + self.join_path

    @property
    def output(self):
        return self._stdout.read_text(encoding="utf-8", errors="replace")

    @property
    def errors(self):
        return self._stderr.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._stdout.open("wb") as stdout, self._stderr.open("ab") as stderr:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self._cwd,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
            )
        deadline = time.monotonic() + PATIENCE
        while not (link := _LINK.search(self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.errors}")
            time.sleep(0.02)
        # With a public address, the link names the proxy's port.
        behind_proxy = re.findall(r"listens on port (\d+)", self.errors)
        self.port, self.join_path = int([link[1], *behind_proxy][-1]), link[2]
        return self

    def stop(self, how=signal.SIGTERM):
        """Stop it, and return its exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
