from django.db import connection
from django.test.utils import CaptureQueriesContext


def test_a_stranger_is_offered_to_join_and_sees_no_game(game, stranger):
    page = stranger.get("/").text
    assert 'name="code"' in page
    assert game.slug not in page
    assert game.club.name not in page


def test_games_in_progress_come_before_recent_ones(game, start, post_hole, member):
    finished = start(holes=1)
    post_hole(finished, 1, 7, 12)
    page = member.get("/").text
    assert page.index(game.slug) < page.index(finished.slug)


def test_a_guest_finds_their_game_and_no_other(game, start, guest):
    other = start()
    page = guest.get("/").text
    assert game.slug in page
    assert other.slug not in page


def test_more_games_take_no_more_queries(game, start, member, django_assert_num_queries):
    with CaptureQueriesContext(connection) as with_one:
        member.get("/")
    queries = len(with_one)
    start("Cy", "Di", "Ed")
    with django_assert_num_queries(queries):
        member.get("/")
