import pytest

from scorer.models import Device, Role
from scorer.services.links import club_link
from scorer.web.access import DEVICE_COOKIE
from tests.support.markup import elements
from tests.support.routes import PAGES, url_for


@pytest.fixture
def responses(game, post_hole, organiser, stranger, reader):
    post_hole(game, 1, 7, 12)
    return {name: organiser.get(url_for(name, game)) for name in PAGES} | {
        "welcome": stranger.get("/"),
        "403": reader.get("/games/new"),
        "404": stranger.get("/nowhere"),
        "409": post_hole(game, 1, 1, 2),
        "422": post_hole(game, 2, "", 2),
    }


def test_every_response_has_a_strict_policy(responses):
    for name, response in responses.items():
        policy = response["Content-Security-Policy"]
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; ")), name
        assert "unsafe" not in policy, name
        assert response["Referrer-Policy"] == "same-origin", name
        assert response["X-Content-Type-Options"] == "nosniff", name


def test_no_page_needs_what_the_policy_forbids(responses):
    for name, response in responses.items():
        for tag, attributes in elements(response):
            assert tag != "style", name
            assert tag != "script" or attributes["src"].startswith("/static/"), name
            assert not [key for key in attributes if key == "style" or key.startswith("on")], name


def test_no_response_is_cached(responses):
    for name, response in responses.items():
        assert "no-store" in response["Cache-Control"], name
        assert {"HX-Request", "Cookie"} <= set(response["Vary"].split(", ")), name


@pytest.mark.parametrize("secure", [False, True])
def test_the_cookie_is_renewed_and_hidden_from_scripts(game, member, watcher, secure):
    for browser, url in (member, "/"), (watcher, "/"), (watcher, game.get_absolute_url()):
        key = browser.cookies[DEVICE_COOKIE].value
        cookie = browser.get(url, secure=secure).cookies[DEVICE_COOKIE]
        assert (cookie.value, cookie["max-age"]) == (key, 400 * 24 * 60 * 60)
        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        assert bool(cookie["secure"]) == secure


def test_the_cookie_is_not_stored(member, snapshot):
    assert member.cookies[DEVICE_COOKIE].value not in str(snapshot())


def test_looking_round_leaves_no_trace(stranger):
    assert DEVICE_COOKIE not in stranger.get("/").cookies
    assert not Device.objects.exists()


@pytest.mark.parametrize("key", ["from-another-database", "ü", "a\0b"])
def test_an_unknown_cookie_is_neither_renewed_nor_adopted(club, stranger, key):
    # Renewed by a slow request, it would replace the cookie that joining has just set.
    stranger.cookies[DEVICE_COOKIE] = key
    assert DEVICE_COOKIE not in stranger.get("/").cookies
    response = stranger.get(club_link(club, Role.MEMBER).get_absolute_url())
    assert response.cookies[DEVICE_COOKIE].value != key


def test_the_health_check_makes_one_query(member, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert member.get("/healthz").status_code == 200
