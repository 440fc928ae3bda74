"""A form acts on the club that it showed, whatever another tab has opened since."""

from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve

from scorer.models import Club, Game, Role
from scorer.services.links import club_link, renew_links
from tests.support.markup import elements, form_data
from tests.support.routes import ACCESS, PAGES, ROUTES, WRITES, url_for

ABOUT_NO_CLUB = {"language", "enter-code", "leave-number"}
SENT_BY_A_SCRIPT = {"hand-in"}


@pytest.fixture
def office(db):
    return Club.objects.create(name="Office")


@pytest.fixture
def submit_late(organiser, office):
    """Open a form, open another club's link as if in another tab, and submit the form."""

    def submit_late(page, action=None, **typed):
        shown = form_data(organiser.get(page))
        organiser.get(club_link(office, Role.ORGANISER).get_absolute_url())
        return organiser.post(action or page, shown | typed)

    return submit_late


def test_deleting(club, office, submit_late):
    Club.objects.update(name="Our club")
    assert submit_late("/club/delete", name="Our club").status_code == 302
    assert list(Club.objects.all()) == [office]


def test_renaming(club, organiser, submit_late):
    response = submit_late("/club/", name="Porch")
    assert [club.name for club in Club.objects.all()] == ["Porch", "Office"]
    assert organiser.get(response.url).context["club"] == club


def test_renewing_links(club, office, submit_late):
    submit_late("/club/devices", device=[])
    assert (club.links.count(), office.links.count()) == (0, 1)


def test_asking_for_a_code(club, organiser, submit_late):
    response = submit_late("/club/connect", "/club/code")
    assert organiser.get(response.url).context["code"].club == club


def test_the_role_is_that_in_the_named_club(club, member, office):
    member.get(club_link(office, Role.ORGANISER).get_absolute_url())
    assert member.post("/club/", {"club": club.uid, "name": "Mine"}).status_code == 403


@pytest.mark.parametrize("url", ["/club/", "/club/delete", "/club/devices", "/club/code"])
def test_a_club_that_the_browser_has_left_is_refused(club, organiser, office, snapshot, url):
    organiser.get(club_link(office, Role.ORGANISER).get_absolute_url())
    renew_links(club, shut_out=[club.grants.get().device_id])
    before = snapshot()
    for named in club.uid, "nonsense":
        assert organiser.post(url, {"club": named, "name": "Office"}).status_code == 404
    assert snapshot() == before


def test_a_stale_renaming_shows_both_names_and_can_be_repeated(club, organiser):
    shown = form_data(organiser.get("/club/"))
    for _tap in range(2):
        assert organiser.post("/club/", shown | {"name": "Porch"}).status_code == 302
    late = organiser.post("/club/", shown | {"name": "Garden"})
    assert (late.status_code, Club.objects.get().name) == (409, "Porch")
    assert "<bdi>Porch</bdi>" in late.text
    assert organiser.post("/club/", form_data(late)).status_code == 302
    assert Club.objects.get().name == "Garden"


@pytest.mark.parametrize("url", ["/games/new", "/play/new"])
def test_starting_a_game(club, submit_late, url):
    assert submit_late(url, game="golf", player=["Ana", "Ben"]).status_code == 302
    assert Game.objects.get().club == club


def forms_on(response):
    """Each form that writes, as the route that it is sent to and the values of its inputs."""
    found, fields = [], {}
    for tag, attributes in elements(response):
        if tag == "form":
            fields = {}
            if attributes.get("method") == "post":
                action = urlsplit(attributes.get("action") or response.wsgi_request.path)
                found.append((resolve(action.path), fields))
        elif tag == "input":
            fields[attributes.get("name")] = attributes.get("value")
    return found


@pytest.mark.parametrize("who", ["organiser", "stranger"])
def test_no_form_on_any_page_forgets_to_name_its_club(request, who, club, played, organiser):
    game, browser = played([7, 12]), request.getfixturevalue(who)
    pages = [browser.get(url_for(name, game)) for name in PAGES if name != "join"]
    if who == "organiser":
        browser.post("/me", {"name": "Ana"})
        pages.append(browser.get("/play/puzzle"))
    upload = SimpleUploadedFile("games.csv", b"Ana,Ben\n1,2\n")
    pages.append(browser.post("/import", {"file": upload}, follow=True))
    checked = set()
    for route, fields in (form for page in pages for form in forms_on(page)):
        # A game, player or club in the address says which club is meant.
        if route.kwargs or route.url_name in ABOUT_NO_CLUB:
            continue
        checked.add(route.url_name)
        if who == "stranger" or route.url_name == "new-club":
            assert fields.get("new_club"), route.url_name
        else:
            assert fields.get("club") == str(club.uid), route.url_name
    about_a_club = {name for name in WRITES if not ROUTES[name]} - ABOUT_NO_CLUB - SENT_BY_A_SCRIPT
    assert checked == {name for name in about_a_club if who in ACCESS[name].post}
