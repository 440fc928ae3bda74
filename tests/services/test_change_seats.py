import pytest

from scorer.models import Player
from scorer.services.errors import Conflict, Refused
from scorer.services.holes import end_early
from scorer.services.seats import add_player, bring_back, edit_seat, withdraw


def test_a_newcomer_sits_where_told_on_the_highest_total(pair):
    pair.record(1, 4, 20)
    add_player(pair.game, "Mei", after=pair.seat("Ana"))
    pair.record(2, 1, 2, 3)
    assert (pair.names, pair.totals) == (["Ana", "Mei", "Ben"], [5, 22, 23])


def test_a_starting_total_follows_a_correction_until_it_is_edited(pair):
    pair.record(1, 4, 20)
    add_player(pair.game, "Mei")
    pair.correct(1, 4, 12)
    assert pair.totals == [4, 12, 12]
    edit_seat(pair.game, pair.seat("Mei"), "Mei", 0, respell=False)
    assert pair.totals == [4, 12, 0]


def test_a_starting_total_stays_when_its_owner_leaves(pair):
    pair.record(1, 4, 20)
    add_player(pair.game, "Mei")
    withdraw(pair.game, pair.seat("Ben"))
    assert pair.totals == [4, 20, 20]


def test_nobody_sits_twice(pair):
    with pytest.raises(Refused, match="Ana is already in"):
        add_player(pair.game, " ANA")
    with pytest.raises(Refused, match="Ana is already in"):
        edit_seat(pair.game, pair.seat("Ben"), "ana", None, respell=True)


def test_there_is_no_ninth_seat(sit_down):
    with pytest.raises(Refused, match="at most 8"):
        add_player(sit_down(*"ABCDEFGH").game, "Ivy")


def test_a_finished_game_keeps_its_players(trio):
    trio.record(1, 1, 2, 3)
    end_early(trio.game)
    with pytest.raises(Conflict, match="game is over"):
        add_player(trio.game, "Omar")
    with pytest.raises(Conflict, match="game is over"):
        withdraw(trio.game, trio.seat("Mei"))


def test_a_seat_of_another_game_is_left_alone(pair, trio):
    with pytest.raises(Conflict, match="no longer in this game"):
        withdraw(pair.game, trio.seat("Mei"))


def test_another_name_changes_this_game_alone(pair, trio):
    edit_seat(trio.game, trio.seat("Ben"), "Bea", None, respell=True)
    edit_seat(trio.game, trio.seat("Mei"), "May", None, respell=True)
    assert (pair.names, trio.names) == (["Ana", "Ben"], ["Ana", "Bea", "May"])
    assert not Player.objects.filter(name="Mei").exists()


@pytest.mark.parametrize(("respell", "name"), [(True, "ANA"), (False, "Ana")])
def test_another_spelling_changes_other_games_only_if_allowed(pair, trio, respell, name):
    edit_seat(trio.game, trio.seat("Ana"), " ANA ", None, respell=respell)
    assert pair.names[0] == name


def test_a_player_who_comes_back_pays_for_the_holes_missed(trio):
    trio.record(1, 5, 6, 0)
    withdraw(trio.game, trio.seat("Mei"))
    trio.record(2, 3, 10)
    withdraw(trio.game, trio.seat("Mei"))
    assert [(seat.total, seat.rank) for seat in trio.game.seats.all()] == [(8, 1), (16, 2), (0, 3)]
    bring_back(trio.game, trio.seat("Mei"))
    assert trio.totals == [8, 16, 10]


def test_a_game_ends_with_one_player_and_resumes_with_two(pair):
    pair.record(1, 5, 6)
    withdraw(pair.game, pair.seat("Ana"))
    assert pair.finished
    bring_back(pair.game, pair.seat("Ana"))
    assert not pair.finished


def test_leaving_before_any_hole_leaves_no_trace(trio):
    withdraw(trio.game, trio.seat("Mei"))
    assert (trio.names, trio.card.dealer.name) == (["Ana", "Ben"], "Ana")
    assert Player.objects.count() == 2


def test_leaving_after_only_sitting_out_keeps_the_hole_and_the_deal(trio):
    trio.record(1, 5, 6, None)
    withdraw(trio.game, trio.seat("Mei"))
    assert (trio.totals, trio.card.dealer.name) == ([5, 6, 6], "Ana")


def test_a_leaver_is_back_in_an_undone_hole_and_can_leave_before_it(trio):
    trio.record(1, 1, 2, 3)
    trio.record(2, 1, 2, 3)
    withdraw(trio.game, trio.seat("Mei"))
    trio.undo()
    assert len(trio.card.seats_in(2)) == 3
    withdraw(trio.game, trio.seat("Mei"))
    assert [seat.name for seat in trio.card.seats_in(2)] == ["Ana", "Ben"]
