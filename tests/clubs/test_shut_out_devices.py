from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scorer.models import Device, Grant, Role
from scorer.services.devices import admit, register_device
from scorer.services.errors import Conflict
from scorer.services.links import club_link, game_link, renew_links

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"
CUBOT = "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong 9) Chrome/126.0 Mobile Safari/537.36"


def opens(link, user_agent=IPHONE, follow=True):
    browser = Client(headers={"User-Agent": user_agent})
    browser.get(link.get_absolute_url(), follow=follow)
    return browser


def device_of(browser):
    return browser.get("/").wsgi_request.visitor.device


def listed(organiser):
    return [row.device for row in organiser.get("/club/devices").context["devices"]]


def test_one_step_shuts_out_the_chosen_and_ends_the_links_that_they_read(club, game, organiser):
    link = club_link(club, Role.MEMBER)
    stays, goes, guest = opens(link), opens(link), opens(game_link(game, Role.MEMBER))
    chosen = [device_of(browser).pk for browser in (goes, guest)]
    read = goes.get("/club/connect").context["invitation"].url
    assert organiser.post("/club/devices", {"device": chosen}).status_code == 302
    assert goes.get(read).status_code == 404
    statuses = [
        browser.get(game.get_absolute_url()).status_code for browser in (stays, goes, guest)
    ]
    assert statuses == [200, 404, 404]


def test_its_seat_is_free_and_the_table_is_told(organiser, deal):
    ana = deal()
    seat = ana.game.seats.first()
    ana.page()
    ana.game.refresh_from_db()
    version = ana.game.version
    organiser.post("/club/devices", {"device": seat.device_id})
    seat.refresh_from_db()
    ana.game.refresh_from_db()
    assert (ana.page().status_code, seat.is_vacant) == (404, True)
    assert ana.game.version > version


def test_an_organiser_shuts_out_neither_themselves_nor_anothers_device(organiser, neighbour):
    everyone = [device_of(browser).pk for browser in (organiser, neighbour)]
    organiser.post("/club/devices", {"device": [*everyone, "x"]})
    assert Grant.objects.count() == 2


def test_a_link_that_was_renewed_while_it_was_being_opened_admits_nobody(club):
    link = club_link(club, Role.MEMBER)
    renew_links(club)
    with pytest.raises(Conflict):
        admit(register_device("key", ""), link)


def test_two_phones_of_one_make_are_told_apart(club, organiser):
    oma, mei = (opens(club_link(club, Role.MEMBER)) for _ in range(2))
    assert oma.post("/club/this-device", {"device_name": " Oma’s <b> "}).status_code == 302
    assert oma.post("/club/this-device", {"device_name": "x" * 41}).status_code == 422
    mei.post("/play/new", {"game": "golf", "player": ["Mei", "bot:easy"]})
    page = organiser.get("/club/devices").text
    assert f"<bdi>Oma’s &lt;b&gt;</bdi> · {device_of(oma).mark}" in page
    assert f"<bdi>iPhone · Safari</bdi> · {device_of(mei).mark}" in page
    assert "Played on it: <bdi>Mei</bdi>" in page
    assert f"This device · {device_of(mei).mark}" in mei.get("/club/").text


def test_the_last_visit_is_noted_once_a_day(member):
    Device.objects.update(seen_at=timezone.now() - timedelta(days=3))
    member.get("/")
    noted = Device.objects.get().seen_at
    member.get("/")
    assert Device.objects.get().seen_at == noted > timezone.now() - timedelta(minutes=1)


@pytest.mark.parametrize(
    "user_agent",
    [
        "WhatsApp/2.24.12.78 A",
        "TelegramBot (like TwitterBot)",
        "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
        "Slackbot-LinkExpanding 1.0",
        "Mozilla/5.0 (compatible; Discordbot/2.0)",
        "Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5",
    ],
)
def test_a_chats_preview_is_no_device_and_learns_nothing(club, user_agent):
    browser, link = Client(headers={"User-Agent": user_agent}), club_link(club, Role.MEMBER)
    page = browser.get(link.get_absolute_url(), follow=True)
    assert (page.status_code, club.name in page.text, Device.objects.count()) == (200, False, 0)
    assert f'value="{link.token}"' in page.text


def test_asking_for_the_headers_alone_admits_nobody(club, stranger):
    assert stranger.head(club_link(club, Role.MEMBER).get_absolute_url()).status_code == 200
    assert not Device.objects.exists()


@pytest.mark.parametrize("user_agent", [IPHONE, CUBOT, "curl/8.5.0", "scorebot/1.0", ""])
def test_browsers_and_scripts_are_admitted(club, user_agent):
    browser = opens(club_link(club, Role.MEMBER), user_agent, follow=False)
    assert browser.get("/games/").status_code == 200


def test_what_never_sends_its_cookie_back_is_not_listed_and_goes_with_the_links(club, organiser):
    unknown_preview = opens(club_link(club, Role.MEMBER), "SomeChat/1.0", follow=False)
    assert listed(organiser) == [device_of(organiser)]
    organiser.post("/club/devices")
    assert unknown_preview.get("/games/").status_code == 404


def test_more_devices_take_no_more_queries(club, organiser, django_assert_num_queries):
    organiser.get("/club/devices")
    with CaptureQueriesContext(connection) as with_one:
        organiser.get("/club/devices")
    queries = len(with_one)
    for name in "Ana", "Ben", "Cy":
        phone = opens(club_link(club, Role.MEMBER))
        phone.post("/play/new", {"game": "golf", "player": [name, "bot:easy"]})
    with django_assert_num_queries(queries):
        assert len(listed(organiser)) == 4
