import pytest

from scorer.models import Role
from scorer.services.links import club_link, game_link, issue_code


@pytest.fixture(autouse=True)
def two_networks(monkeypatch):
    monkeypatch.setattr("scorer.web.invitations.lan_addresses", lambda: ["192.0.2.1", "192.0.2.2"])


@pytest.mark.parametrize(
    ("who", "asked", "given"),
    [
        ("organiser", "", Role.MEMBER),
        ("organiser", "3", Role.ORGANISER),
        ("member", "1", Role.READER),
        ("member", "3", Role.MEMBER),
        ("reader", "2", Role.READER),
    ],
)
def test_nobody_hands_out_more_than_they_have(request, club, who, asked, given):
    tokens = {role: club_link(club, role).token for role in Role}
    page = request.getfixturevalue(who).get("/club/connect", {"role": asked}).text
    assert [role for role in Role if tokens[role] in page] == [given]
    assert 'class="qr"' in page


def test_a_member_gets_no_organisers_code(club, member):
    page = member.post("/club/code", {"role": "3"}, follow=True).text
    code = club.links.exclude(expires_at=None).get()
    assert code.role == Role.MEMBER
    assert f"{code.token[:4]} {code.token[4:]}" in page


@pytest.mark.parametrize(
    ("host", "secure", "origins"),
    [
        ("localhost:81", False, ["http://192.0.2.1:81", "http://192.0.2.2:81"]),
        ("192.0.2.2:81", False, ["http://192.0.2.2:81", "http://192.0.2.1:81"]),
        ("golf.example", True, ["https://golf.example"]),
    ],
)
def test_the_first_address_is_one_that_a_phone_can_reach(club, member, host, secure, origins):
    response = member.get("/club/connect", headers={"Host": host}, secure=secure)
    invitation, path = response.context["invitation"], club_link(club, Role.MEMBER).token
    urls = [url for url in (invitation.url, *invitation.other_urls) if "localhost" not in url]
    assert invitation.origin == origins[0]
    assert urls == [f"{origin}/join/{path}" for origin in origins]


def test_renewing_ends_every_link_and_keeps_phones_in(club, game, organiser, member, stranger):
    old = [
        club_link(club, Role.MEMBER),
        game_link(game, Role.READER),
        issue_code(club, Role.READER),
    ]
    assert organiser.post("/club/devices").status_code == 302
    assert [stranger.get(link.get_absolute_url()).status_code for link in old] == [404] * 3
    assert member.get(game.get_absolute_url()).status_code == 200
