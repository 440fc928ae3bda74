"""A browser goes from the server's number to its name, and is who it was."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from golfscore import moving
from scorer.models import Club, Device, Role
from scorer.services.links import club_link
from scorer.web import invitations
from scorer.web.network import ANNOUNCED_AS

NUMBER, NAME = "192.168.0.7", "golfscore-3f9a.local"
FROM_NUMBER = {"Host": NAME, "Referer": f"http://{NUMBER}/"}


@pytest.fixture(autouse=True)
def announced(monkeypatch, db):
    monkeypatch.setenv(ANNOUNCED_AS, NAME)
    for module in moving, invitations:
        monkeypatch.setattr(module, "lan_addresses", lambda: [NUMBER])


def leave(browser, onward="/games/?page=1"):
    url = browser.post("/move/leave", {"next": onward}, headers={"Host": NUMBER}).json()["url"]
    assert url.startswith(f"http://{NAME}/")
    return url.removeprefix(f"http://{NAME}")


def test_only_a_page_by_number_may_try_the_name(member, monkeypatch):
    def tries(host):
        page = member.get("/", headers={"Host": host})
        assert (NAME in page.text) == (NAME in page["Content-Security-Policy"])
        return NAME in page.text

    assert [tries(host) for host in (NUMBER, NAME, "localhost", "127.0.0.1")] == [1, 0, 0, 0]
    monkeypatch.delenv(ANNOUNCED_AS)
    assert not tries(NUMBER)


def test_an_invitation_is_by_number_which_every_phone_can_reach(member):
    page = member.get("/club/connect", headers={"Host": NAME})
    assert page.context["invitation"].origin == f"http://{NUMBER}"


@pytest.mark.parametrize(
    "referer", ["", "http://192.168.0.8/", f"http://{NUMBER}:81/", f"http://{NUMBER}.example/"]
)
def test_a_ticket_counts_only_from_this_servers_own_pages(member, neighbour, snapshot, referer):
    url, before, elsewhere = leave(member), snapshot(), {"Host": NAME, "Referer": referer}
    assert "Access-Control-Allow-Origin" not in neighbour.get("/move/probe", headers=elsewhere)
    assert neighbour.get(url, headers=elsewhere).url == "/"
    assert snapshot()["Grant"] == before["Grant"]
    assert neighbour.get("/").context["club"].name == "Next door"


def test_a_ticket_brings_club_and_language_once_and_holds_no_key(game, member):
    member.post("/language", {"language": "de"})
    url, on_name, late = leave(member), Client(), Client()
    assert member.cookies["golfscore_device"].value not in url
    probe = on_name.get("/move/probe", headers=FROM_NUMBER)
    assert probe["Access-Control-Allow-Origin"] == f"http://{NUMBER}"

    assert on_name.get(url, headers=FROM_NUMBER).context["next"] == "/games/?page=1"
    late.get(url, headers=FROM_NUMBER)

    seen = [one.get(game.get_absolute_url()) for one in (member, on_name, late)]
    assert [page.status_code for page in seen] == [200, 200, 404]
    assert (seen[1]["Content-Language"], Device.objects.count()) == ("de", 1)


def test_a_stranger_at_a_new_number_is_still_known_by_name(game, member, stranger):
    url = leave(stranger)
    assert "ticket" not in parse_qs(urlsplit(url).query)
    member.get(url, headers=FROM_NUMBER)
    assert member.get(game.get_absolute_url()).status_code == 200


def test_a_phone_that_scanned_again_at_a_new_number_is_one_device(club, organiser, member, deal):
    office = Club.objects.create(name="Office")
    table = deal("Ana", "bot:easy").game
    member.get(club_link(office, Role.READER).get_absolute_url())
    known = Device.objects.get(grants__role=Role.ORGANISER)

    organiser.get(leave(member), headers=FROM_NUMBER)

    assert list(Device.objects.all()) == [known]
    assert dict(known.grants.values_list("club", "role")) == {
        club.pk: Role.ORGANISER,
        office.pk: Role.READER,
    }
    table.refresh_from_db()
    assert table.started_by == known
    for browser in organiser, member:
        assert browser.get(f"/games/{table.slug}/view.json").json()["seat"] == 0


@pytest.mark.parametrize("onward", ["//example.org/", "https://example.org", "javascript:1", ""])
def test_the_way_on_stays_on_this_server(member, onward):
    assert member.get(leave(member, onward), headers=FROM_NUMBER).context["next"] == "/"


def test_a_name_that_cannot_be_one_is_refused(golfscore, refusal):
    assert golfscore("clubs", GOLFSCORE_NAME="a" * 40).returncode == 0
    for name in "a" * 41, "Anna's golf":
        assert "GOLFSCORE_NAME" in refusal("clubs", GOLFSCORE_NAME=name)
