from datetime import timedelta

import pytest
from django.utils import timezone

from scorer.models import Grant, Role
from scorer.services.links import club_link, game_link, issue_code
from tests.support.markup import form_data


@pytest.mark.parametrize("role", Role)
def test_a_link_gives_its_role(club, stranger, role):
    response = stranger.get(f"/join/{club_link(club, role).token}")
    assert (response.status_code, response.url) == (302, "/")
    assert Grant.objects.get().role == role
    assert club.name in stranger.get("/").text


def test_a_link_raises_a_role_but_never_lowers_it(club, reader):
    for role in Role.ORGANISER, Role.READER:
        reader.get(club_link(club, role).get_absolute_url())
        assert Grant.objects.get().role == Role.ORGANISER


def test_a_game_link_leads_to_the_game_and_keeps_ones_club(game, neighbour):
    response = neighbour.get(game_link(game, Role.READER).get_absolute_url())
    assert response.url == game.get_absolute_url()
    assert neighbour.get("/").context["club"].name == "Next door"


@pytest.mark.parametrize("token", ["wrong", "%00", "%ff", "%20", "x" * 5000], ids=lambda t: t[:5])
def test_a_wrong_link_is_404_and_says_what_to_do(member, stranger, token):
    response = stranger.get(f"/join/{token}")
    assert response.status_code == 404
    assert "Ask someone for a new one" in response.text


@pytest.mark.parametrize("gap", ["", " ", "-", " – ", "\u00a0"])
def test_a_code_is_read_however_it_is_typed(club, stranger, gap):
    code = issue_code(club, Role.MEMBER).token.lower()
    assert stranger.post("/join", {"code": f" {code[:4]}{gap}{code[4:]} "}).status_code == 302
    assert Grant.objects.get().role == Role.MEMBER


@pytest.mark.parametrize("tail", ["", "/", "?from=chat", "#top", "."])
def test_a_whole_link_can_be_pasted(club, stranger, tail):
    url = f"http://testserver{club_link(club, Role.MEMBER).get_absolute_url()}{tail}"
    assert stranger.post("/join", {"code": url}).status_code == 302


def test_an_expired_code_is_refused_and_kept_in_its_field(club, stranger):
    code = issue_code(club, Role.MEMBER).token
    club.links.update(expires_at=timezone.now() - timedelta(seconds=1))
    response = stranger.post("/join", {"code": code})
    assert (response.status_code, form_data(response)["code"]) == (422, [code])
    assert not Grant.objects.exists()
