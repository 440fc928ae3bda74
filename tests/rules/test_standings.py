import pytest

from scorer.rules import Length, Stay, tally
from scorer.rules.standings import MAX_HOLES

TWO = [Stay()] * 2
THREE = [Stay()] * 3


def totals(game):
    return [standing.total for standing in game.standings]


def ranks(game):
    return [standing.rank for standing in game.standings]


def dealers(game):
    return [*(row.dealer for row in game.rows), game.dealer]


def test_totals_run_from_hole_to_hole():
    game = tally([(5, -2), (1, 9)], TWO, Length())
    assert [row.totals for row in game.rows] == [(5, -2), (6, 7)]
    assert ranks(game) == [1, 2]


def test_equal_totals_share_a_place():
    assert ranks(tally([(30, 41, 30)], THREE, Length())) == [1, 3, 1]


@pytest.mark.parametrize(("first", "expected"), [(None, [2, 0, 1, 2]), (0, [0, 1, 2, 0])])
def test_the_deal_moves_clockwise(first, expected):
    assert dealers(tally([(1, 1, 1)] * 3, THREE, Length(), first)) == expected


def test_the_deal_passes_over_seats_that_are_not_in_the_game():
    stays = [Stay(left_after=1), Stay(joined_after=2), Stay(), Stay()]
    holes = [(1, None, 1, 1), (None, None, 1, 1), (None, 1, 1, 1)]
    assert dealers(tally(holes, stays, Length())) == [3, 2, 3, 1]


@pytest.mark.parametrize(
    ("length", "last"),
    [
        (Length(), 9),
        (Length(holes=2), 2),
        (Length(holes=None, target=30), 3),
        (Length(holes=None, target=31), 4),
        (Length(holes=None, target=120), 12),
        (Length(holes=2, target=50), 2),
        (Length(holes=8, target=50), 5),
        (Length(holes=2, play_on_to=3), 3),
        (Length(holes=None, target=9999), MAX_HOLES),
    ],
)
def test_when_a_game_ends(length, last):
    assert not tally([(1, 10)] * (last - 1), TWO, length).finished
    assert tally([(1, 10)] * last, TWO, length).finished


def test_an_extra_hole_is_the_last_even_if_the_total_drops_below_the_target():
    assert tally([(0, 20), (0, -4)], TWO, Length(None, 20, play_on_to=2)).finished


def test_holes_after_the_end_are_kept_but_not_counted():
    game = tally([(1, 50), (60, 0)], TWO, Length(None, 50))
    assert [(row.points, row.counted) for row in game.rows] == [((1, 50), True), ((60, 0), False)]
    assert (totals(game), ranks(game), game.holes_counted) == ([1, 50], [1, 2], 1)


@pytest.mark.parametrize(("start", "total"), [(None, 23), (0, 3), (-5, -2)])
def test_a_newcomer_starts_on_the_highest_total_unless_told(start, total):
    game = tally([(4, 20, None), (1, 2, 3)], [*TWO, Stay(1, start=start)], Length())
    assert totals(game) == [5, 22, total]
    assert game.rows[0].points == (4, 20, None)


def test_the_highest_total_may_be_negative():
    assert totals(tally([(-4, -2, None)], [*TWO, Stay(1)], Length())) == [-4, -2, -2]


def test_a_newcomer_does_not_start_on_the_total_of_someone_who_left():
    stays = [*TWO, Stay(left_after=1), Stay(joined_after=1)]
    assert totals(tally([(4, 9, 50, None)], stays, Length())) == [4, 9, 50, 9]


def test_a_newcomer_who_never_played_does_not_win():
    game = tally([(4, 9, None)], [*TWO, Stay(1, start=0)], Length(stopped=True))
    assert ranks(game) == [1, 2, 3]


def test_leavers_rank_last_and_by_holes_played():
    stays = [Stay(left_after=1), Stay(left_after=2), *TWO]
    game = tally([(0, 5, 20, 30), (None, 5, 20, 30), (None, None, 20, 30)], stays, Length(3))
    assert totals(game) == [0, 10, 60, 90]
    assert ranks(game) == [4, 3, 1, 2]


def test_the_last_player_left_wins():
    game = tally([(0, 30)], [Stay(left_after=1), Stay()], Length())
    assert (game.finished, ranks(game)) == (True, [2, 1])


def test_leaving_after_the_end_is_finishing():
    stays = [Stay(left_after=1), *TWO]
    assert ranks(tally([(0, 5, 50), (None, 1, 1)], stays, Length(None, 50))) == [1, 2, 3]


@pytest.mark.parametrize(("hole", "cost"), [((3, None, 17), 17), ((-4, None, -1), -1)])
def test_sitting_out_costs_the_highest_points_of_the_hole(hole, cost):
    assert totals(tally([hole], THREE, Length()))[1] == cost
