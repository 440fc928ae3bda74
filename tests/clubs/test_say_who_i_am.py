import pytest

from scorer.models import Player, Role
from scorer.services.links import club_link
from tests.support.markup import elements, form_data
from tests.support.routes import url_for

QUESTION = "Who holds this phone?"


def me(browser):
    player = browser.get("/").wsgi_request.visitor.me
    return player and player.name


@pytest.mark.parametrize(("answer", "name"), [({"name": " ben"}, "Ben"), ({"decline": "on"}, None)])
def test_a_phone_is_asked_once_and_can_change_its_answer(game, member, organiser, answer, name):
    assert QUESTION in member.get("/").text
    assert member.post("/me", answer).url == "/"
    assert QUESTION not in member.get("/").text
    assert (me(member), me(organiser)) == (name, None)
    member.post("/me", {"name": "Ana"})
    assert me(member) == "Ana"
    assert "Ana" in organiser.get("/club/devices").text


def test_i_am_offered_first_and_never_player_1(game, member):
    assert form_data(member.get("/play/new"))["player"][0] == "Player 1"
    member.post("/play/new", {"game": "golf", "player": ["Player 1", "bot:easy"]})
    member.post("/me", {"name": "Cy"})
    offered = [found.get("data-player") for _tag, found in elements(member.get("/games/new"))]
    assert next(filter(None, offered)) == "Cy"
    assert form_data(member.get("/play/new"))["player"][:2] == ["Cy", "bot:easy"]


def test_my_row_stands_out_and_my_statistics_are_one_tap_away(played, member, reader):
    game = played([1, 9])
    member.post("/me", {"name": "Ana"})
    assert f'href="{url_for("player", game)}"' in member.get("/").text
    assert '<li class="colour-0 me">' in member.get("/stats/").text
    assert '<li class="colour-0">' in reader.get("/stats/").text


def test_a_reader_chooses_among_the_players_and_adds_none(game, reader):
    assert reader.post("/me", {"name": "Cy"}).status_code == 422
    assert reader.post("/me", {"name": "Ben"}).status_code == 302
    assert (me(reader), Player.objects.count()) == ("Ben", 2)


def test_no_name_is_refused_and_a_mistyped_one_is_forgotten(member):
    assert "Type a name" in member.post("/me", {"name": " "}).text
    member.post("/me", {"name": "Cyy"})
    member.post("/me", {"name": "Cy"})
    assert [player.name for player in Player.objects.all()] == ["Cy"]


def test_i_stay_myself_through_a_merge(played, organiser):
    game = played([1, 9], players=["Anna", "Ben"])
    played([1, 9])
    organiser.post("/me", {"name": "Anna"})
    organiser.post(url_for("merge-player", game), {"into": Player.objects.get(name="Ana").pk})
    assert me(organiser) == "Ana"


def test_each_club_is_asked_apart(club, neighbour):
    neighbour.post("/me", {"name": "Ana"})
    neighbour.get(club_link(club, Role.MEMBER).get_absolute_url())
    assert me(neighbour) is None
    assert QUESTION in neighbour.get("/").text
