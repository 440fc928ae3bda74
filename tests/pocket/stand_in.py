"""The phone's Python in a process of its own, on this computer's interpreter.

It starts in a second, and so serves for the many cases that need no browser.
"""

import json
import shutil
import subprocess
import sys
from urllib.parse import urlencode

from tests.support.server import ROOT, environment

APP = "/pocket/app"


class StandIn:
    def __init__(self, folder):
        self.data = folder / "data"
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=ROOT,
            env=environment(self.data, GOLFSCORE_POCKET_PATH="/pocket/"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.communicate(timeout=60)

    def call(self, name, **given):
        print(json.dumps([name, given]), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def get(self, path):
        return self.call("request", method="GET", path=path)["text"]

    def post(self, path, **fields):
        """Return the path that it leads to."""
        reply = self.call("request", method="POST", path=path, body=urlencode(fields, doseq=True))
        assert reply["status"] == 302, reply["text"]
        return reply["location"].removeprefix(APP)

    def play(self, *all_hands, players=("Ana", "Ben"), **fields):
        fields = {"game": "golf", "player": players, "holes": len(all_hands)} | fields
        game = self.post("/games/new", **fields)
        for number, hands in enumerate(all_hands, 1):
            self.post(f"{game}holes/{number}", hand=hands)
        return game

    def holes(self, game):
        return json.loads(self.get(f"{game[:-1]}.json"))["holes"]

    def games(self):
        return json.loads(self.get("/export/json"))["games"]


def _serve():
    import traceback

    from golfscore.pocket.phone import database, gateway

    data, token = database.location().parent, "t" * 32
    blank = data.with_name("blank.sqlite3")
    data.mkdir()
    database.migrate()
    shutil.copyfile(database.location(), blank)

    def reset(keep=False):
        gateway.forget()
        for path in [] if keep else data.glob("*.*"):
            path.unlink()
        gateway.start(blank)

    def request(method, path, body="", storage_failed=False):
        headers = [
            ("cookie", f"golfscore_csrf={token}"),
            ("x-csrftoken", token),
            ("content-type", "application/x-www-form-urlencoded"),
        ]
        url = f"https://golf.test{APP}{path}"
        status, replied, text = gateway.respond(method, url, headers, body.encode(), storage_failed)
        location = dict(replied).get("Location")
        return {"status": status, "location": location, "text": text.decode(errors="replace")}

    for line in sys.stdin:
        name, given = json.loads(line)
        try:
            own = {"reset": reset, "request": request}.get(name)
            result = own(**given) if own else json.loads(gateway.errand(name, json.dumps(given)))
            print(json.dumps({"result": result}), flush=True)
        except Exception:
            print(json.dumps({"error": traceback.format_exc()}), flush=True)


if __name__ == "__main__":
    _serve()
