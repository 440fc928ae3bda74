import pytest

from tests.support.markup import form_data


def test_the_form_is_ready_to_send_and_offers_the_last_table_again(member, deal):
    assert member.post("/play/new", form_data(member.get("/play/new"))).status_code == 302
    deal("Ana", "open", "Bot: Easy", game="husarengolf")
    again = form_data(member.get("/play/new"))
    assert (again["game"], again["player"][:4]) == (
        ["husarengolf"],
        ["Ana", "open", "bot:easy", ""],
    )


def test_bots_and_open_seats_are_no_players_of_the_club(deal, club):
    deal("Ana", "bot:easy", "bot:easy", "open", "open")
    assert [player.name for player in club.players.all()] == ["Ana"]


def test_an_unknown_level_is_named(member):
    response = member.post("/play/new", {"game": "golf", "player": ["Ana", "bot:genius"]})
    assert (response.status_code, "“genius” is no level" in response.text) == (422, True)


@pytest.mark.parametrize(
    ("rival", "choice", "hints"),
    [("bot:easy", "", True), ("Ben", "", False), ("open", "", False), ("Ben", "on", True)],
)
def test_hints_are_off_when_people_play_each_other(deal, rival, choice, hints):
    assert deal("Ana", rival, hints=choice).game.hints is hints


def test_a_game_in_progress_leads_to_its_table(deal, member):
    ana = deal()
    assert member.get(ana.url).url == f"{ana.url}table"
    assert 'name="hand"' not in member.get(f"{ana.url}?scorecard").text
