"""A club, browsers with each role in it, and a short way to play over HTTP."""

from random import Random

import pytest
from django.apps import apps
from django.test import Client
from django.utils import translation

from scorer.models import Club, Game, Role
from scorer.services.links import club_link, game_link
from tests.support.phone import Phone


def _browser_with(link):
    browser = Client()
    assert browser.get(link.get_absolute_url()).status_code == 302
    return browser


@pytest.fixture
def club(db):
    return Club.objects.create(name="Kitchen table")


@pytest.fixture
def organiser(club):
    return _browser_with(club_link(club, Role.ORGANISER))


@pytest.fixture
def member(club):
    return _browser_with(club_link(club, Role.MEMBER))


@pytest.fixture
def reader(club):
    return _browser_with(club_link(club, Role.READER))


@pytest.fixture
def guest(game):
    """A browser that was given the link to take part in ``game``."""
    return _browser_with(game_link(game, Role.MEMBER))


@pytest.fixture
def watcher(game):
    """A browser that was given the link to watch ``game``."""
    return _browser_with(game_link(game, Role.READER))


@pytest.fixture
def stranger(db):
    """A browser that has never been here."""
    return Client()


@pytest.fixture
def neighbour(db):
    """The organiser of another club on the same server."""
    return _browser_with(club_link(Club.objects.create(name="Next door"), Role.ORGANISER))


@pytest.fixture
def start(member):
    """Start a game through the form: ``start("Ana", "Ben", game="husarengolf", holes=3)``."""

    def start(*players, game="golf", by=member, **fields):
        data = {"game": game, "player": players or ("Ana", "Ben"), **fields}
        response = by.post("/games/new", data)
        assert response.status_code == 302, response.context["form"].errors
        return Game.objects.get(slug=response.url.split("/")[2])

    return start


@pytest.fixture
def game(start):
    """Nine holes of Golf between Ana and Ben, with nothing scored yet."""
    return start()


@pytest.fixture
def post_hole(member):
    """Send a hole, and return the response: ``post_hole(game, 1, 7, "A 2 K 10 5 K")``."""

    def post_hole(game, number, *hands, by=member, headers=None, **fields):
        url = f"/games/{game.slug}/holes/{number}"
        return by.post(url, {"hand": hands, **fields}, headers=headers)

    return post_hole


@pytest.fixture
def summary(member):
    """Fetch a game's JSON."""
    return lambda game: member.get(f"/games/{game.slug}.json").json()


@pytest.fixture
def totals(summary):
    """Fetch a game's totals by name."""
    return lambda game: {player["name"]: player["total"] for player in summary(game)["players"]}


@pytest.fixture
def snapshot(db):
    """Read every row of every table, to show that a request changed nothing."""
    return lambda: {
        model.__name__: list(model.objects.order_by("pk").values()) for model in apps.get_models()
    }


@pytest.fixture
def deal(member):
    """Start a digital game: ``deal("Ana", "bot:easy", game="husarengolf")``."""

    def deal(*players, game="golf", **fields):
        data = {"game": game, "player": players or ("Ana", "bot:medium"), **fields}
        response = member.post("/play/new", data)
        assert response.status_code == 302, response.context["form"].errors
        return Phone(member, Game.objects.get(slug=response.url.split("/")[2]))

    return deal


@pytest.fixture
def played(start, post_hole):
    """A finished game from each hole's hands: ``played([7, 12], [3, 0])``."""

    def played(*all_hands, players=("Ana", "Ben"), **fields):
        game = start(*players, **{"holes": len(all_hands)} | fields)
        for number, hands in enumerate(all_hands, 1):
            assert post_hole(game, number, *hands).status_code == 302
        game.refresh_from_db()
        return game

    return played


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active in the thread that made it."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Each run of a test is dealt the same cards, and drawn the same tables."""
    luck = Random(1)
    monkeypatch.setattr("scorer.services.deals.SystemRandom", lambda: luck)
    monkeypatch.setattr("scorer.services.evenings.sittings.Random", lambda: luck)
