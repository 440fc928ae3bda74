import pytest

from tests.support.markup import form_data


@pytest.fixture(autouse=True)
def two_holes(game, post_hole):
    post_hole(game, 1, 7, "A 2 K 10 5 K")
    post_hole(game, 2, 1, 1)


def test_the_form_holds_the_hole_and_corrects_it(game, member, totals, summary):
    url = f"/games/{game.slug}/holes/1"
    data = form_data(member.get(url), "entry")
    assert data["hand"][0] == "7"
    data["hand"][0] = "20"
    for _tap in range(2):
        assert member.post(url, data).status_code == 302
    assert totals(game) == {"Ana": 21, "Ben": 15}
    assert [hole["version"] for hole in summary(game)["holes"]] == [2, 1]


@pytest.mark.parametrize("version", ["", 0, 2])
def test_another_result_needs_the_current_version(game, post_hole, snapshot, version):
    before = snapshot()
    assert post_hole(game, 1, 8, 9, version=version).status_code == 409
    assert snapshot() == before


def test_a_conflict_shows_both_and_overwrites_only_on_purpose(game, member, post_hole, totals):
    response = post_hole(game, 1, 8, 9)
    url, data = f"/games/{game.slug}/holes/1", form_data(response, "entry")
    assert data["hand"] == ["8", "9"]
    assert "10 5 K" in response.text
    assert member.post(url, data).status_code == 409
    assert member.post(url, data | {"version": 1}).status_code == 302
    assert totals(game) == {"Ana": 9, "Ben": 10}


def test_a_hole_not_yet_played_leads_to_the_scorecard(game, member):
    assert member.get(f"/games/{game.slug}/holes/3").url == game.get_absolute_url()
