"""The ranking and the handicaps, against worked figures."""

import re
from html import unescape
from itertools import count

import pytest
from django.utils.html import strip_tags

from scorer.history.leaderboard import Leaderboard
from scorer.history.seat_stats import SeatStats

NAMES = ["Ana", "Ben", "Cy", "Di", "Guest"]
_slugs = count()


def game(holes=9, finished=True, **averages):
    """Each player's points per hole."""
    slug, unknown = str(next(_slugs)), dict.fromkeys(SeatStats._fields)
    return [
        SeatStats(**unknown)._replace(
            game=slug,
            sign=1,
            finished=finished,
            length=holes,
            holes=holes,
            player=NAMES.index(name) + 1,
            name=name,
            points=average * holes,
            best=average,
            worst=average,
            rank=1 + sum(other < average for other in averages.values()),
        )
        for name, average in averages.items()
    ]


def ranking(seats):
    rows = Leaderboard(seats).ranking
    return [(row.place, row.career.name, row.career.win_rate) for row in rows]


def games(times, **averages):
    return [seat for _ in range(times) for seat in game(**averages)]


def handicaps(seats):
    return {row.career.name: row.handicap for row in Leaderboard(seats).ranking}


def test_six_wins_in_eleven_rank_above_one_in_nine():
    # The worst case: Ben is always first or second, and Ana is last whenever she does not win.
    seats = [
        *games(6, Ana=1, Ben=2, Cy=3, Di=4),
        *games(2, Ana=4, Cy=1, Di=2),
        *games(2, Ana=4, Ben=2, Cy=3, Di=1),
        *game(Ana=4, Ben=1, Cy=2, Di=3),
    ]
    assert ranking(seats) == [(1, "Ana", 55), (2, "Cy", 18), (2, "Di", 18), (4, "Ben", 11)]


def test_a_game_weighs_by_its_length():
    seats = games(2, holes=18, Ana=1, Ben=2) + games(4, holes=1, Ana=2, Ben=1)
    assert ranking(seats) == [(1, "Ana", 90), (2, "Ben", 10)]  # 36 and 4 of 40 holes


def test_the_order_of_the_games_does_not_matter():
    early, late = games(5, Ana=1, Ben=2), games(3, Ana=2, Ben=1)
    assert ranking(early + late) == ranking(late + early) == [(1, "Ana", 63), (2, "Ben", 38)]


@pytest.mark.parametrize(("times", "holes"), [(1, 1), (2, 18), (26, 1)])
def test_few_games_or_holes_lead_nobody_and_set_no_handicap(times, holes):
    regulars = games(2, Ana=4, Ben=5) + game(Ana=6, Ben=4.5)
    visit = games(times, holes=holes, Guest=-2, Cy=30)
    assert [name for _place, name, _rate in ranking(regulars + visit)] == [
        "Ana",
        "Ben",
        "Guest",
        "Cy",
    ]
    # Ana's form is 4. Ben's best 10.8 of 27 holes are 9 at 4.5 and 1.8 at 5, which is 4.58.
    assert handicaps(regulars + visit) == {"Ana": 0, "Ben": 5, "Guest": 0, "Cy": 234}


def test_a_guests_one_hole_game_with_the_regulars_hardly_moves_them():
    regulars = games(20, Ana=6, Ben=8)
    assert handicaps(regulars) == {"Ana": 0, "Ben": 18}
    # Ana's best 72 holes are now 1 at 1 and 71 at 6, which is 5.93.
    visit = game(holes=1, Guest=0, Ana=1, Ben=20)
    assert handicaps(regulars + visit) == {"Ana": 0, "Ben": 19, "Guest": 0}


def test_a_handicap_is_from_the_best_eight_of_the_last_twenty():
    long_ago = games(5, Ana=0, Ben=-4)
    lately = [seat for average in range(1, 21) for seat in game(Ana=2.5, Ben=average)]
    assert handicaps(long_ago + lately) == {"Ana": 0, "Ben": 18}  # 9 * (4.5 - 2.5)


def test_nobody_has_a_handicap_until_someone_is_established():
    assert handicaps(games(2, Ana=1, Ben=9)) == {"Ana": None, "Ben": None}
    assert handicaps(games(3, Ana=1, Ben=9)) == {"Ana": 0, "Ben": 72}


def test_whoever_has_finished_no_game_has_no_place():
    seats = game(Ana=1, Ben=2) + game(finished=False, Ana=5, Cy=0)
    assert ranking(seats) == [(1, "Ana", 100), (2, "Ben", 0), (None, "Cy", None)]


@pytest.fixture
def evening(played):
    for _ in range(3):
        played(*[[4, 6]] * 9)
    played([-2, 30], players=["Guest", "Cy"])


def test_the_page_marks_figures_from_few_games(evening, member):
    page = member.get("/stats/").text
    rows = re.findall("<li.*?</li>", re.search("<ol.*?</ol>", page, re.DOTALL)[0], re.DOTALL)
    assert [" ".join(unescape(strip_tags(row)).split()) for row in rows] == [
        "1 Ana Won 3 of 3 100 %",
        "2 Ben Won 0 of 3 · handicap 18 0 %",
        "3 Guest Won 1 of 1 · few games 100 %",
        "4 Cy Won 0 of 1 · few games 0 %",
    ]


def test_only_the_established_get_or_set_a_head_start(evening, start, totals):
    game = start("Ana", "ben", "Guest", "Cy", "New", holes=18, club_handicaps="on")
    assert totals(game) == {"Ana": 0, "Ben": -36, "Guest": 0, "Cy": 0, "New": 0}
