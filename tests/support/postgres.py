"""A PostgreSQL server of our own, on loopback.

``python -m tests.support.postgres COMMAND…`` runs a command with ``DATABASE_URL`` pointing at one.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

MISSING = "These tests need PostgreSQL's programs. On Debian: `sudo apt install postgresql`."


def find_programs():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).resolve().parent for path in found if path), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="golfscore-postgres-"))
        # It refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._run("initdb", "--username=golf", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--log", self._folder / "log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        """Return its URL."""
        name = f"golf_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgres://golf@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [find_programs() / program, *arguments, "--pgdata", self._folder / "data"]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    if not find_programs():
        sys.exit(MISSING)
    with Postgres() as postgres:
        variables = os.environ | {"DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=variables))
