"""Playing a digital game over HTTP."""

from django.test import Client

from scorer.models import Role
from scorer.services.links import game_link


def quickest_move(view):
    """Knock, or turn up one card after another."""
    grid = view["grids"][view["seat"]]
    wanted = ["knock", f"take {grid.index('?') if '?' in grid else 0}", view["legal"][0]]
    return next(move for move in wanted if move in view["legal"])


class Phone:
    """A browser at a digital table, playing through the JSON."""

    def __init__(self, browser, game):
        self.browser, self.game, self.url = browser, game, game.get_absolute_url()

    @property
    def view(self):
        return self.browser.get(f"{self.url}view.json").json()

    def page(self, **query):
        return self.browser.get(f"{self.url}table", query)

    def send(self, move, number=None, **options):
        number = self.view["number"] if number is None else number
        return self.browser.post(f"{self.url}moves", {"move": move, "number": number}, **options)

    def play(self, *moves):
        for move in moves:
            assert self.send(move).status_code == 302, move

    def finish_hole(self):
        hole = self.view["hole"]
        while (view := self.view)["legal"] and view.get("pause") != "result":
            self.play(quickest_move(view))
        assert self.game.holes.filter(number=hole).exists()

    def finish_game(self):
        while not (view := self.view)["finished"]:
            assert self.send(quickest_move(view), view["number"]).status_code == 302
        return self

    def seat_action(self, position, action, **fields):
        seat = self.game.seats.get(position=position)
        return self.browser.post(f"{self.url}seats/{seat.pk}/{action}", fields)

    def sit_down(self, name):
        return self.browser.post(f"{self.url}seats/join", {"name": name})

    def invite(self, role=Role.MEMBER, *, seat=None, name="Ben"):
        other = Phone(Client(), self.game)
        other.browser.get(game_link(self.game, role).get_absolute_url())
        if seat is not None:
            assert other.seat_action(seat, "claim", name=name).status_code == 302
        return other
