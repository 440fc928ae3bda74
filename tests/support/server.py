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

_STARTED = re.compile(r"http://[\w.]+:(\d+)/join/\S+\s|listens on port (\d+)\.")


def environment(data, **variables):
    """This process's environment, less whatever could lead to the developer's own games."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GOLFSCORE_", "DJANGO_", "DATABASE_URL", "PYTHONUNBUFFERED"))
    }
    # No test announces itself on the developer's network, or spends time on backups unasked.
    off = {"GOLFSCORE_NAME": "off", "GOLFSCORE_BACKUPS": "off"}
    return {**kept, **off, "GOLFSCORE_DATA": str(data), "PYTHONIOENCODING": "utf-8", **variables}


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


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
        while not (started := _STARTED.search(self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.errors}")
            time.sleep(0.02)
        self.port = int(started[1] or started[2])
        # With a public address, the server keeps its link out of what may be a log.
        printed = self.output if "/join/" in self.output else self.run("clubs")
        self.join_path = re.search(r"/join/\S+", printed)[0]
        return self

    def run(self, *arguments):
        """Run another command on this server's data, and return what it prints."""
        command = [*GOLFSCORE, *arguments]
        return subprocess.check_output(command, cwd=ROOT, env=self.environment, encoding="utf-8")

    def stop(self, how=signal.SIGTERM):
        """Stop it, and return its exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
