"""A form acts on the club that it showed, whatever another tab has opened since."""

import pytest

from scorer.models import Club, Role
from scorer.services.clubs import club_link, renew_links
from tests.support.markup import form_data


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
