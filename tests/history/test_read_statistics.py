from datetime import UTC, datetime

import pytest
from django.utils import timezone

from scorer.models import Game, Player
from tests.support.routes import url_for


@pytest.fixture
def board(member):
    def board(**query):
        ranking = member.get("/stats/", query).context["board"].ranking
        return {row.career.name: row for row in ranking}

    return board


def test_low_wins_ties_are_shared_and_unfinished_games_win_nothing(played, board):
    played([1, 9])
    played([5, 5])
    played([0, 40], holes=9)
    ana, ben = board()["Ana"], board()["Ben"]
    assert (ana.career.wins, ben.career.wins, len(ana.career.finished)) == (2, 1, 2)
    assert (ana.career.average.value, ana.career.average.games) == (2, 3)
    assert [(row.place, row.career.win_rate) for row in (ana, ben)] == [(1, 100), (2, 50)]


def test_only_like_is_compared_with_like(played, board, deal):
    played([10, 20])
    played([20, 20], last_turn="on")
    played([-20, 0], jokers="-10")
    played([4, 30], game="husarengolf")
    deal(holes=1).finish_hole()
    assert board(game="golf")["Ana"].career.average.value == 15
    assert board(game="golf jokers=-10")["Ana"].career.average.value == -20
    assert board(game="husarengolf")["Ben"].career.average.value == 26
    assert len(board(game="golf", bots="on")["Ana"].career.seat_stats) == 3


def test_a_best_game_is_among_those_of_its_length(played, member):
    game = played([1, 9])
    played([5, 9], [5, 9])
    played([7, 9], [7, 9])
    records = member.get(url_for("player", game)).context["records"]
    assert (records.best_hole.best, records.worst_hole.worst) == (1, 7)
    found = [(e.length, e.best.points, e.worst.points) for e in records.extremes]
    assert found == [(2, 10, 14)]


def test_streaks_and_head_to_head(played, member):
    for hands in [1, 2], [1, 2], [3, 2], [2, 2]:
        game = played(hands)
    page = member.get(url_for("player", game)).context
    assert (page["career"].longest_streak, page["career"].current_streak) == (2, 1)
    assert [(r.name, r.ahead, r.level, r.behind) for r in page["rivalries"]] == [("Ben", 2, 1, 1)]


def test_pairs_and_knocks_count_only_where_they_are_known(played, start, post_hole, board, member):
    played(["5 5 3 5 5 4", 9], ["A 2 3 4 5 6", 9], [7, 9])
    assert board()["Ana"].career.pairs.value == 1
    game = start(game="husarengolf")
    for number, hands in enumerate([(9, 14), (9, 9), (15, 14), (20, 14)], 1):
        post_hole(game, number, *hands, closer=0)
    assert board(game="husarengolf")["Ana"].career.closings_held.value == 50
    page = member.get(url_for("player", game), {"game": "husarengolf"}).text
    assert "Knocked with the lowest hand" in page


def test_figures_follow_a_correction_and_a_deletion_at_once(played, post_hole, board, member):
    game = played([1, 9], [30, 2], [5, 5], holes=9, target=40)
    post_hole(game, 2, 40, 2, version=1)
    assert (board()["Ana"].career.average.count, board()["Ben"].career.wins) == (2, 1)
    member.post(url_for("delete-game", game))
    assert board() == {}


def test_a_season_is_any_range_of_dates(played, board, member):
    member.post(url_for("game-details", played([1, 9])), {"day": "2024-05-01"})
    played([9, 1])
    assert board(until="2024-12-31")["Ana"].career.average.value == 1


def test_two_spellings_merge_unless_they_met(played, organiser, board):
    game = played([1, 9], players=["Anna", "Ben"])
    played([1, 9])
    url, players = url_for("merge-player", game), dict(Player.objects.values_list("name", "pk"))
    assert "two people" in organiser.post(url, {"into": players["Ben"]}).text
    assert organiser.post(url, {"into": players["Ana"]}).status_code == 302
    assert {name: row.career.wins for name, row in board().items()} == {"Ana": 2, "Ben": 0}


def test_a_chart_shows_each_game_and_the_average_that_its_caption_names(played, member):
    played(*[[4, 9]] * 8)
    played([0, 9])
    page = member.get(url_for("player", played([18, 9])))
    chart = page.context["career"].average_chart
    assert [curve.series.values for curve in chart.curves] == [[4, 0, 18]]
    assert (chart.level_y, 5) in chart.y_ticks
    assert "all 3 games, <b>5.0</b>" in page.text
    [tallest] = page.context["spread"].tallest
    assert (tallest.low, tallest.high, tallest.times) == (4, 5, 8)
    assert "8 of 10 holes" in page.text


def test_one_game_sets_no_record_and_draws_no_chart(played, member):
    game = played([1, 9])
    for page in member.get("/stats/"), member.get(url_for("player", game)):
        assert "Records" not in page.text
        assert 'class="chart' not in page.text
    played([1, 9])
    assert "Records" in member.get("/stats/").text


def test_statistics_open_on_games_with_bots_only_while_there_are_no_others(deal, played, board):
    deal(game="husarengolf", holes=1).finish_hole()
    assert list(board()) == ["Ana"]
    assert board(bots="off") == {}
    played([4, 9], players=["Cy", "Di"], game="husarengolf")
    assert list(board()) == ["Cy", "Di"]


def test_an_evening_goes_past_midnight_and_shows_what_was_played_in_it(played, board, monkeypatch):
    for name, game, when in [
        ("Old", "golf", "2024-12-31T20:00Z"),
        ("Spring", "golf", "2025-03-01T20:00Z"),
        ("Last night", "golf", "2025-07-31T01:00Z"),
        ("Tonight", "husarengolf", "2025-07-31T21:00Z"),
    ]:
        pk = played([4, 9], players=[name, "Ben"], game=game).pk
        Game.objects.filter(pk=pk).update(played_at=when)
    monkeypatch.setattr(timezone, "now", lambda: datetime(2025, 8, 1, 2, tzinfo=UTC))
    assert set(board(period="tonight")) == {"Tonight", "Ben"}
    assert set(board(period="month", game="golf")) == {"Last night", "Ben"}
    assert set(board(period="year")) == {"Spring", "Last night", "Ben"}
    assert "Old" in board()


def test_a_hidden_guest_leaves_pickers_and_rankings_and_keeps_their_games(played, board, member):
    played([1, 9])
    game = played([0, 9], players=["Guest", "Ben"])
    url = url_for("change-player", game)
    assert member.post(url, {"colour": 7, "hidden": "on"}).status_code == 302
    assert list(board()) == ["Ana", "Ben"]
    for page in "/stats/", "/games/new", "/play/new", "/me":
        assert "Guest" not in member.get(page).text, page
    for page in "/games/", "/club/", game.get_absolute_url():
        assert "Guest" in member.get(page).text, page
    member.post(url, {"colour": 7})
    assert "Guest" in board()
    assert Player.objects.get(name="Guest").colour == 7


def test_where_the_highest_wins_high_is_best_everywhere(played, board, member):
    rummy = {"game": "other", "title": "Rummy", "wins": "highest"}
    for _ in range(3):
        game = played([2, 10], *[[20, 10]] * 8, **rummy)
    assert [(name, row.handicap) for name, row in board().items()] == [("Ana", 0), ("Ben", 72)]
    page = member.get("/stats/")
    records = page.context["board"].records
    assert (records.best_hole.best, records.worst_hole.worst) == (20, 2)
    assert [(one.best.points, one.worst.points) for one in records.extremes] == [(162, 90)]
    assert "Rummy" in page.text
    assert "Higher is better" in member.get(url_for("player", game)).text
    assert member.get(game.get_absolute_url()).context["story"].facts[1:] == [
        "Best hand: Ana with 20 (Round 2).",
        "The comeback: Ana was 8 behind after Round 1.",
    ]
