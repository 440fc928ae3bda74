import pytest
from django.core.cache import cache

from scorer.models import Club
from scorer.services.writing import writing_club
from scorer.web.limits import NEW_GAMES
from tests.support.routes import url_for


def test_a_club_deletes_itself_and_nothing_else(neighbour, snapshot, request):
    neighbour.post("/games/new", {"game": "golf", "player": ["Ana", "Ben"]})
    before = snapshot()
    organiser, played, deal = map(request.getfixturevalue, ("organiser", "played", "deal"))
    played([1, 2])
    deal().finish_hole()
    assert organiser.post("/club/delete", {"name": "Next door"}).status_code == 422
    assert organiser.post("/club/delete", {"name": "kitchen table"}).status_code == 302
    assert snapshot() == before


@pytest.mark.parametrize("url", ["/clubs/new", "/games/new", "/play/new"])
def test_the_host_can_close_the_server_to_new_clubs(stranger, settings, url):
    settings.OPEN_TO_NEW_CLUBS = False
    response = stranger.post(url, {"name": "Ours", "game": "golf", "player": ["Ana", "Ben"]})
    assert (response.status_code, Club.objects.count()) == (403, 0)
    assert "/clubs/new" not in stranger.get("/").text


def test_too_many_new_games_are_refused_while_scoring_goes_on(
    member, game, post_hole, settings, monkeypatch
):
    settings.RATE_LIMITS = True
    cache.clear()
    monkeypatch.setattr("scorer.web.limits.time", lambda: 0)
    request = member.get("/").wsgi_request
    for _ in range(NEW_GAMES.limit - 1):
        NEW_GAMES.spend(request)
    assert member.post(url_for("rematch", game)).status_code == 302
    assert member.post("/games/new", {"game": "golf", "player": ["A", "B"]}).status_code == 429
    assert post_hole(game, 1, 1, 2).status_code == 302


@pytest.mark.parametrize("url", ["/club/", "/club/code", "/club/devices", "/club/delete"])
def test_a_club_that_is_deleted_under_a_request_is_not_found(club, organiser, monkeypatch, url):
    def deleted_first(club_id):
        Club.objects.all().delete()
        return writing_club(club_id)

    for module in "clubs", "links":
        monkeypatch.setattr(f"scorer.services.{module}.writing_club", deleted_first)
    assert organiser.post(url, {"name": club.name}).status_code == 404
