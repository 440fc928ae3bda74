"""Tables that write as fast as they can, and note what the server confirmed."""

from contextlib import contextmanager, suppress
from http.client import HTTPException
from threading import Event, Thread

from tests.support.visitor import Visitor

MOST_WRITES = 5000


class Writers:
    def __init__(self, server):
        self.visitor = Visitor(server).join()
        self.holes, self.moves = {}, {}
        self._card = self._table = None

    @contextmanager
    def writing(self):
        """The block begins once both are under way. They stop with it, or with the server."""
        stop, begun = Event(), [Event(), Event()]

        def keep_on(write, begun):
            with suppress(OSError, HTTPException):
                for _ in range(MOST_WRITES):
                    if stop.is_set():
                        return
                    if write():
                        begun.set()

        threads = [
            Thread(target=keep_on, args=job)
            for job in zip((self._score, self._move), begun, strict=True)
        ]
        for thread in threads:
            thread.start()
        try:
            assert all(each.wait(30) for each in begun)
            yield
        finally:
            stop.set()
            for thread in threads:
                thread.join()

    def _score(self):
        self._card = self._card or self.visitor.start_game()
        game = self._summary(self._card)
        if game["finished"]:
            self._card = None
            return False
        number = len(game["holes"]) + 1
        hands = [number, len(self.holes) % 60]
        assert self.visitor.post(f"{self._card}holes/{number}", hand=hands).status == 302
        self.holes[self._card, number] = hands
        return True

    def _move(self):
        if not self._table:
            reply = self.visitor.post("/play/new", game="golf", player=["Ana", "Ben"], holes=1)
            self._table = reply.headers["Location"]
        view = self.visitor.get(f"{self._table}view.json").json()
        if not view["legal"]:
            self._table = None
            return False
        move = view["legal"][len(view["log"]) * 5 % 11 % len(view["legal"])]
        assert (
            self.visitor.post(f"{self._table}moves", move=move, number=view["number"]).status == 302
        )
        self.moves[self._table, len(view["log"])] = move
        return True

    def _summary(self, game):
        return self.visitor.get(f"{game[:-1]}.json").json()

    def check(self, holes=None, moves=None):
        """Whatever was confirmed is there, and nothing is there by half."""
        holes, moves = holes or self.holes, moves or self.moves
        games = {game: self._summary(game) for game in {game for game, _ in [*holes, *moves]}}
        views = {
            game: self.visitor.get(f"{game}view.json").json() for game in {g for g, _ in moves}
        }
        for (game, number), hands in holes.items():
            assert games[game]["holes"][number - 1]["scores"] == hands
        for (game, made), move in moves.items():
            assert views[game]["log"][made]["move"] == move
        for game, view in views.items():
            assert (view["phase"] == "over") == games[game]["finished"] == view["finished"]
        for game in games.values():
            assert all(None not in hole["scores"] for hole in game["holes"])
