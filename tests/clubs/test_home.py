from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scorer.models import Game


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


def age(game, **time):
    Game.objects.filter(pk=game.pk).update(changed_at=timezone.now() - timedelta(**time))


def test_my_turn_comes_first_and_says_how_long_it_has_waited(deal, start, played, member, reader):
    turn, tonight, last = deal().game, start(), played([1, 2])
    age(turn, hours=2, minutes=5)
    page = member.get("/").text
    assert "Your turn, for 2\xa0hours" in page
    assert page.index(turn.slug) < page.index(tonight.slug) < page.index(last.slug)
    assert member.get("/turns.json").json() == {"turns": 1}
    assert "Your turn" not in reader.get("/").text


def test_a_turn_is_counted_only_while_the_table_waits_for_me(deal, member):
    ana = deal("Ana", "open")
    assert member.get("/turns.json").json() == {"turns": 0}
    ben = ana.invite(seat=1)
    ana.play("open 0 1")
    assert member.get("/turns.json").json() == {"turns": 0}
    assert "Your turn" in ben.browser.get("/").text


def test_a_game_steps_aside_after_an_idle_week_and_is_back_with_a_hole(start, member, post_hole):
    idle, active, undated = start(), start(), start()
    age(idle, days=7, minutes=1)
    age(active, days=6, hours=23)
    Game.objects.filter(pk=undated.pk).update(played_at=None, changed_at=None)
    home = member.get("/").context["home"]
    assert (home.under_way, set(home.idle)) == ([active], {idle, undated})
    post_hole(idle, 1, 7, 12)
    assert member.get("/").context["home"].under_way == [idle, active]
