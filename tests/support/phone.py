"""Playing a digital game over HTTP."""

from django.test import Client

from scorer.models import Role
from scorer.services.links import game_link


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
        """Knock, or turn up one card after another."""
        hole = self.view["hole"]
        while (view := self.view)["legal"] and view.get("pause") != "result":
            grid = view["grids"][view["seat"]]
            wanted = ["knock", f"take {grid.index('?') if '?' in grid else 0}", view["legal"][0]]
            self.play(next(move for move in wanted if move in view["legal"]))
        assert self.game.holes.filter(number=hole).exists()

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
