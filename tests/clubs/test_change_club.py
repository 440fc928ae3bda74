import pytest

from scorer.models import Club, Grant, Role
from scorer.services.devices import choose
from tests.support.markup import form_data


def test_the_founder_is_organiser(stranger):
    assert stranger.post("/clubs/new", {"name": " Sunday  four "}).status_code == 302
    grant = Grant.objects.get()
    assert (grant.club.name, grant.role) == ("Sunday four", Role.ORGANISER)


def test_switching_between_clubs(club, member):
    member.post("/clubs/new", {"name": "Office"})
    assert "Office" in member.get("/").text
    assert club.name in member.get("/club/").text
    assert member.post(f"/clubs/{club.pk}/choose").status_code == 302
    assert member.get("/").context["club"] == club


def test_switching_does_not_undo_a_promotion(reader):
    seen = Grant.objects.get()
    Grant.objects.update(role=Role.MEMBER)
    choose(seen)
    assert Grant.objects.get().role == Role.MEMBER


def test_renaming(organiser):
    assert organiser.post("/club/", {"name": "Porch"}).status_code == 302
    assert Club.objects.get().name == "Porch"


@pytest.mark.parametrize("url", ["/club/", "/clubs/new"])
@pytest.mark.parametrize("name", [" ", "\u3164", "x" * 41])
def test_a_bad_name_is_refused_and_kept(club, organiser, url, name):
    response = organiser.post(url, {"name": name})
    assert (response.status_code, form_data(response)["name"]) == (422, [name])
    assert Club.objects.get().name == club.name
