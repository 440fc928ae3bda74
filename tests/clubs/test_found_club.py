"""Two taps make one club, and a phone that the server has forgotten makes none in silence."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.test import Client

from scorer.models import Club, Device, Game, Grant, Role
from scorer.services.links import club_link, renew_links
from scorer.web.access import DEVICE_COOKIE
from tests.support.markup import form_data
from tests.support.server import Server
from tests.support.visitor import Visitor

FORMS = ["/clubs/new", "/games/new", "/play/new"]
TYPED = {"name": "Ours", "game": "golf", "player": ["Ana", "Ben"]}
FORGOTTEN = "The server no longer knows this browser"


def filled_in(browser, url):
    shown = form_data(browser.get(url))
    named = {"csrfmiddlewaretoken", "club", "new_club", "uid"}
    return {name: shown[name] for name in named & set(shown)} | TYPED


def with_same_cookies(browser):
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(browser.cookies)
    return twin


@pytest.mark.parametrize("url", FORMS)
@pytest.mark.parametrize("first_reply", ["arrives", "is dropped"])
def test_two_taps_make_one_club_and_one_device(stranger, url, first_reply):
    fields = filled_in(stranger, url)
    first = (stranger if first_reply == "arrives" else with_same_cookies(stranger)).post(
        url, fields
    )
    second = stranger.post(url, fields)
    assert (first.status_code, second.status_code, second.url) == (302, 302, first.url)
    assert [model.objects.count() for model in (Club, Device, Grant)] == [1, 1, 1]
    assert stranger.get(second.url, follow=True).status_code == 200
    assert stranger.get("/").context["rights"].is_organiser


def test_two_taps_by_a_member_add_one_club_and_a_fresh_form_another(member):
    fields = filled_in(member, "/clubs/new")
    for sent, clubs in (fields, 2), (fields, 2), (filled_in(member, "/clubs/new"), 3):
        assert member.post("/clubs/new", sent).status_code == 302
        assert Club.objects.count() == clubs


def test_another_browser_with_the_same_nonce_gets_a_club_of_its_own(stranger):
    fields, other = filled_in(stranger, "/clubs/new"), Client()
    other.get("/clubs/new")
    for browser in stranger, other:
        browser.post("/clubs/new", fields)
    assert [club.grants.count() for club in Club.objects.all()] == [1, 1]
    assert Device.objects.count() == 2


def test_sending_the_form_again_does_not_let_a_removed_founder_back_in(stranger):
    fields = filled_in(stranger, "/clubs/new")
    stranger.post("/clubs/new", fields)
    renew_links(Club.objects.get(), shut_out=[Device.objects.get().pk])
    assert stranger.post("/clubs/new", fields).status_code == 409
    assert not Grant.objects.exists()


@pytest.mark.parametrize("url", FORMS[1:])
def test_a_form_that_promised_a_new_club_adds_nothing_to_one_joined_since(club, stranger, url):
    fields = filled_in(stranger, url)
    stranger.get(club_link(club, Role.MEMBER).get_absolute_url())
    response = stranger.post(url, fields)
    assert (response.status_code, Club.objects.count(), Game.objects.count()) == (409, 1, 0)
    assert "has joined Kitchen table" in response.text


@pytest.fixture(params=["shut out", "joined after the backup"])
def forget(request, club):
    if request.param == "shut out":
        return lambda: renew_links(club, shut_out=[Device.objects.get().pk])
    return lambda: Device.objects.all().delete()


@pytest.mark.parametrize("url", FORMS[1:])
def test_a_forgotten_phone_is_told_so_and_founds_no_club(member, forget, url):
    opened_before = filled_in(member, url)
    forget()
    assert FORGOTTEN in member.get(url).text
    for fields, status in (opened_before, 404), (filled_in(member, url), 409), (TYPED, 409):
        response = member.post(url, fields)
        assert (response.status_code, FORGOTTEN in response.text) == (status, True)
    assert (Club.objects.count(), Game.objects.count()) == (1, 0)


def test_a_forgotten_phone_is_told_so_at_home_and_at_its_game(game, member, forget, stranger):
    forget()
    for url in "/", game.get_absolute_url():
        assert FORGOTTEN in member.get(url).text
        assert FORGOTTEN not in stranger.get(url).text


def test_a_forgotten_phone_can_join_again_or_start_a_club_on_purpose(club, member, forget):
    forget()
    twin = with_same_cookies(member)
    twin.get(club_link(club, Role.MEMBER).get_absolute_url())
    assert twin.get("/").context["club"] == club
    member.post("/clubs/new", filled_in(member, "/clubs/new"))
    assert member.get("/").context["club"].name == "Ours"


def test_a_guest_and_whoever_deleted_their_club_are_not_forgotten(guest, organiser):
    assert FORGOTTEN not in guest.get("/").text
    page = organiser.post("/club/delete", {"name": "Kitchen table"}, follow=True).text
    assert ("The club was deleted." in page, FORGOTTEN in page) == (True, False)
    assert FORGOTTEN in guest.get("/").text


def test_taps_that_overlap_make_one_club_and_one_game():
    with Server() as server, ThreadPoolExecutor(4) as pool:
        phone = Visitor(server)
        fields = filled_in(phone, "/games/new")
        taps = [Visitor(server) for _ in range(4)]
        for tap in taps:
            tap.cookies = deepcopy(phone.cookies)
        replies = list(pool.map(lambda tap: tap.post("/games/new", **fields), taps))
        assert len({reply.headers["Location"] for reply in replies}) == 1
        assert [reply.status for reply in replies] == [302] * 4
        assert len({tap.cookies[DEVICE_COOKIE].value for tap in taps}) == 1
