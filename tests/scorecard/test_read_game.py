from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorer.models import Role
from scorer.services.links import game_link


def test_the_json(start, post_hole, summary):
    game = start(game="husarengolf")
    post_hole(game, 1, 9, 14)
    assert summary(game) == {
        "id": game.slug,
        "game": "husarengolf",
        "finished": False,
        "players": [{"name": "Ana", "total": 0, "rank": 1}, {"name": "Ben", "total": 5, "rank": 2}],
        "holes": [
            {"number": 1, "version": 1, "scores": [9, 14], "points": [0, 5], "counted": True}
        ],
    }


def test_a_watcher_gets_scores_and_no_form(game, post_hole, watcher):
    post_hole(game, 1, -4, 12)
    for url in game.get_absolute_url(), f"/games/{game.slug}/holes/1":
        page = watcher.get(url).text
        assert "−4" in page
        assert 'name="hand"' not in page


def test_htmx_gets_parts_of_the_same_page(game, member):
    whole = member.get(game.get_absolute_url()).text
    parts = member.get(game.get_absolute_url(), headers={"HX-Request": "true"}).text
    assert ["<html" in page for page in (whole, parts)] == [True, False]
    assert all('id="card"' in page for page in (whole, parts))


def test_only_a_scorer_can_share_the_link_to_take_part(game, guest, watcher, reader):
    token, url = game_link(game, Role.MEMBER).token, f"/games/{game.slug}/share"
    assert token in guest.get(url).text
    for page in guest.get(url + "?watch"), watcher.get(url), reader.get(url):
        assert token not in page.text
        assert game_link(game, Role.READER).token in page.text


def test_the_rules_pages(stranger):
    for name, scores in ("golf", (-6, 60)), ("husarengolf", (4, 40)):
        context = stranger.get(f"/rules/{name}").context
        assert (context["best"], context["worst"]) == scores
    assert stranger.get("/rules/poker").status_code == 404


def test_more_holes_take_no_more_queries(game, member, post_hole, django_assert_num_queries):
    post_hole(game, 1, 7, 12)
    with CaptureQueriesContext(connection) as with_one:
        member.get(game.get_absolute_url())
    queries = len(with_one)
    for number in range(2, 6):
        post_hole(game, number, 7, "A 2 K 10 5 K")
    with django_assert_num_queries(queries):
        member.get(game.get_absolute_url())


def test_watchers_share_an_update_but_not_their_language_or_name(game, watcher, reader, post_hole):
    def update(browser, language="en"):
        headers = {"HX-Request": "true", "Accept-Language": language}
        return browser.get(game.get_absolute_url(), headers=headers)

    first = update(watcher)
    assert (update(reader).content, update(reader).templates) == (first.content, [])
    assert "csrf" not in first.text
    assert "Du schaust zu" in update(watcher, "de").text
    reader.post("/me", {"name": "Ben"})
    assert ("mine-2" in update(reader).text, "mine-2" in update(watcher).text) == (True, False)
    post_hole(game, 1, 7, 12)
    assert 'data-hole="1"' in update(watcher).text
