import pytest

from tests.support.markup import form_data


@pytest.fixture
def players(game, post_hole):
    """The address of the players of a game with one hole."""
    post_hole(game, 1, 7, 12)
    return f"/games/{game.slug}/players"


@pytest.mark.parametrize(("given", "total"), [("", 12), ("−3", -3)])
def test_a_newcomer_starts_on_the_highest_total(game, players, member, summary, given, total):
    assert member.post(players, {"name": "Cy", "start": given}).status_code == 302
    after = summary(game)
    assert after["players"][2]["total"] == total
    assert after["holes"][0]["points"] == [7, 12, None]


@pytest.mark.parametrize("name", [" ", "ana", "x" * 41])
def test_a_bad_name_is_refused_and_kept(game, players, member, totals, name):
    for url in players, f"{players}/{game.seats.last().pk}":
        response = member.post(url, {"name": name, "start": "5"})
        kept = form_data(response)
        assert (response.status_code, kept["name"], kept["start"]) == (422, [name], ["5"])
    assert totals(game) == {"Ana": 7, "Ben": 12}


def test_renaming_changes_this_game_only(game, players, start, member, totals):
    other = start()
    assert member.post(f"{players}/{game.seats.first().pk}", {"name": "Cy"}).status_code == 302
    assert (list(totals(game)), list(totals(other))) == (["Cy", "Ben"], ["Ana", "Ben"])


def test_a_guest_cannot_respell_a_name_in_other_games(game, players, start, guest, totals):
    other = start()
    guest.post(f"{players}/{game.seats.first().pk}", {"name": "ANA"})
    assert list(totals(other)) == ["Ana", "Ben"]


def test_a_seat_of_another_game_is_out_of_reach(players, start, guest, snapshot):
    url, before = f"{players}/{start().seats.first().pk}", snapshot()
    assert guest.post(url, {"name": "Cy"}).status_code == 404
    assert guest.post(f"{url}/withdraw").status_code == 409
    assert snapshot() == before


def test_leaving_and_coming_back(start, member, post_hole, summary, totals):
    game = start("Ana", "Ben", "Cy")
    ana = f"/games/{game.slug}/players/{game.seats.first().pk}"
    post_hole(game, 1, 1, 2, 3)
    member.post(f"{ana}/withdraw")
    post_hole(game, 2, 10, 20)
    assert [player["rank"] for player in summary(game)["players"]] == [3, 1, 2]
    member.post(f"{ana}/return")
    assert totals(game) == {"Ana": 21, "Ben": 12, "Cy": 23}


def test_a_guest_cannot_rename_anyone(game, guest, totals):
    url = f"{game.get_absolute_url()}players/{game.seats.first().pk}"
    assert guest.post(url, {"name": "Loser", "start": 5}).status_code == 302
    assert totals(game) == {"Ana": 5, "Ben": 0}


def test_only_someone_who_played_has_left_early(start, member, post_hole):
    game = start("Ana", "Ben", "Mei")
    url = game.get_absolute_url()
    post_hole(game, 1, 1, 2, 0)
    member.post(f"{url}players/{game.seats.last().pk}/withdraw")
    member.post(f"{url}players", {"name": "Omar"})
    shared = member.post(f"{url}end", follow=True).context["story"].as_text
    assert shared.splitlines()[3:] == ["3. Mei 0 (left early)", "4. Omar 2 (did not play)"]
