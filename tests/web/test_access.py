"""Every route, tried by every kind of visitor."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from scorer.models import Game, Role
from scorer.services.links import game_link
from scorer.web.access import DEVICE_COOKIE, Visitor, may_watch
from tests.support.roles import ANYONE, READERS, VIEWERS
from tests.support.routes import ACCESS, FIELDS, ROUTES, WRITES, night_of, url_for

OF_A_GAME = [name for name, parameters in ROUTES.items() if "slug" in parameters]


@pytest.fixture(autouse=True)
def first_hole(game, post_hole, start):
    post_hole(game, 1, 7, 12)
    # A reader may say who they are, but not add a player.
    start("Cy", "Di")
    night_of(game)


@pytest.fixture
def visitors(request):
    return {who: request.getfixturevalue(who) for who in sorted(ANYONE)}


def methods(name):
    return {method: allowed for method, allowed in vars(ACCESS[name]).items() if allowed}


def test_every_route_says_who_may_use_it():
    assert set(ROUTES) == set(ACCESS), "Enter each route in its feature's tests/…/routes.py."


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_admits_only_those_it_is_for(name, game, visitors, snapshot):
    url, before = url_for(name, game), snapshot()
    insiders = VIEWERS if name in OF_A_GAME else READERS
    for method, allowed in methods(name).items():
        answers = set()
        for who, browser in visitors.items():
            with transaction.atomic():
                status = getattr(browser, method)(url, FIELDS).status_code
                if who in allowed:
                    answers.add(status)
                else:
                    assert status == (403 if who in insiders else 404), (who, method)
                    assert snapshot() == before, (who, method)
                transaction.set_rollback(True)
        # The game or FIELDS may not suit a route, but then it refuses all its users alike.
        assert answers in ({200}, {302}, {409}, {422}), method


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_takes_no_other_method(name, game, organiser):
    for method in {"get", "post", "put", "patch", "delete"} - set(methods(name)):
        assert getattr(organiser, method)(url_for(name, game)).status_code == 405, method


def test_no_write_is_open_to_a_watcher_or_reader():
    for name in set(WRITES) & set(OF_A_GAME):
        assert ACCESS[name].post <= {"guest", "member", "organiser"}, name


def test_every_write_needs_the_csrf_token(game, organiser, snapshot):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = organiser.cookies
    before = snapshot()
    for name in WRITES:
        assert browser.post(url_for(name, game), FIELDS).status_code == 403, name
    assert snapshot() == before


def test_a_link_to_one_game_opens_no_other(start, guest):
    other = start()
    for name in OF_A_GAME:
        for method in methods(name):
            assert getattr(guest, method)(url_for(name, other), FIELDS).status_code == 404, name


def test_a_deleted_game_is_gone_for_its_guests_and_readers(game, member, guest, reader):
    member.post(url_for("delete-game", game))
    for name in OF_A_GAME:
        for method in methods(name):
            for browser in guest, reader:
                assert getattr(browser, method)(url_for(name, game)).status_code == 404, name


def test_a_hidden_game_looks_like_none(game, stranger):
    hidden = stranger.get(url_for("game", game))
    missing = stranger.get(url_for("game", game, slug="nothing"))
    assert (hidden.status_code, hidden.text) == (missing.status_code, missing.text)


def test_the_stream_is_for_those_who_may_see_the_game(game, visitors):
    for who, browser in visitors.items():
        key = cookie.value if (cookie := browser.cookies.get(DEVICE_COOKIE)) else ""
        assert may_watch(key, game.slug) == (who in VIEWERS), who


@pytest.fixture
def ended(game, member):
    """End the game so many hours ago."""

    def ended(hours):
        assert member.post(url_for("end-game", game)).status_code == 302
        Game.objects.update(finished_at=timezone.now() - timedelta(hours=hours))

    return ended


@pytest.mark.parametrize(("hours", "status"), [(23, 302), (25, 403)])
def test_a_guest_writes_until_a_day_after_the_end(game, guest, member, ended, hours, status):
    ended(hours)
    url, fields = url_for("game-details", game), {"day": "2025-07-12"}
    assert (guest.post(url, fields).status_code, member.post(url, fields).status_code) == (
        status,
        302,
    )


def test_after_that_a_guest_is_a_watcher(game, guest, watcher, ended, snapshot):
    ended(25)
    taking_part = game_link(game, Role.MEMBER).token
    for name in OF_A_GAME:
        if ACCESS[name].get:
            page = guest.get(url_for(name, game))
            assert page.status_code == watcher.get(url_for(name, game)).status_code, name
            assert taking_part not in page.text, name
    before = snapshot()
    for name in set(WRITES) & set(OF_A_GAME):
        assert guest.post(url_for(name, game), FIELDS).status_code == 403, name
    assert snapshot() == before
    assert "more than a day ago" in guest.post(url_for("undo-hole", game)).text


def test_finding_a_game_and_its_rights_takes_two_queries(game, guest, django_assert_num_queries):
    visitor = Visitor(guest.cookies[DEVICE_COOKIE].value)
    with django_assert_num_queries(2):
        found, rights = visitor.find_game(game.slug)
        assert (found.club.name, rights.device) == ("Kitchen table", visitor.device.pk)
