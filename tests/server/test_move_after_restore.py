"""A restore takes moves back. A phone that saw them must not play on as if they still stood."""

from tests.support.server import Server
from tests.support.visitor import Visitor


def test_no_number_from_before_a_restore_is_ever_answered_again(tmp_path):
    with Server() as server:
        ana, seen = Visitor(server).join(), []
        game = ana.post("/play/new", game="golf", player=["Ana", "Ben"]).headers["Location"]
        server.run("backup", tmp_path / "backup")
        for attempt in range(3):
            if attempt:
                server.stop()
                server.run("restore", tmp_path / "backup")
                server.start()
            for move in "open 0 1", "open 0 1", "draw":
                stale = [ana.post(f"{game}moves", move=move, number=old).status for old in seen]
                assert stale == [409] * len(seen)
                seen.append(ana.get(f"{game}view.json").json()["number"])
                assert ana.post(f"{game}moves", move=move, number=seen[-1]).status == 302
