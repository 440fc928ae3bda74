import pytest

from scorer.models import Club, Game, Player
from tests.support.markup import form_data


def test_a_game_starts_with_its_seats_in_order(member, summary):
    response = member.post("/games/new", {"game": "golf", "player": ["Ben", "", " Ana "]})
    game = Game.objects.get()
    assert (response.status_code, response.url) == (302, f"/games/{game.slug}/")
    assert [player["name"] for player in summary(game)["players"]] == ["Ben", "Ana"]


@pytest.mark.parametrize(
    ("fields", "length"),
    [({}, (9, None)), ({"target": 50}, (None, 50)), ({"holes": 3, "target": 50}, (3, 50))],
)
def test_the_length(start, fields, length):
    game = start(**fields)
    assert (game.hole_limit, game.target) == length


@pytest.mark.parametrize(("fields", "dealer"), [({}, "Cy"), ({"dealer": 2}, "Ben")])
def test_the_first_dealer(start, fields, dealer):
    assert start("Ana", "", "Ben", "Cy", **fields).seats.get(deals_first=True).name == dealer


def test_known_players_are_offered_and_recognised(start, member):
    start("Anna", "Jürgen")
    assert "Jürgen" in member.get("/games/new").text
    start("anna ", "JÜRGEN")
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Anna", "Jürgen"]


def test_a_visitor_with_no_club_is_told_and_gets_one(club, start, stranger):
    assert "new club" in stranger.get("/games/new").text
    game = start(by=stranger)
    assert game.club != club
    assert stranger.get(game.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "poker"},
        {"player": ["Ana"]},
        {"player": ["Ana", "ANA"]},
        {"player": ["Ana", "x" * 41]},
        {"player": list("ABCDEFGHI")},
        {"holes": "0"},
        {"target": "-5"},
        {"dealer": "5"},
    ],
)
def test_bad_input_stores_nothing_and_keeps_what_was_typed(stranger, fields):
    sent = {"game": "golf", "player": ["Ana", "Ben"], "holes": "4"} | fields
    response = stranger.post("/games/new", sent)
    kept = form_data(response)
    assert response.status_code == 422
    assert "errorlist" in response.text
    assert [name for name in kept["player"] if name][:8] == sent["player"][:8]
    assert kept["holes"] == [sent["holes"]]
    assert not Club.objects.exists()
