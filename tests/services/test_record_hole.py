from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorer.display.game_json import summarise
from scorer.models import Game
from scorer.rules import HUSARENGOLF, Hand
from scorer.rules.scoring import Entry
from scorer.scorecard.hole_form import HoleForm
from scorer.services.errors import Conflict, Refused
from scorer.services.holes import record_hole, undo_hole
from scorer.services.seats import add_player, withdraw


def test_a_hole_is_stored_as_entered(sit_down):
    table = sit_down("Ana", "Ben", "Mei", ruleset=HUSARENGOLF)
    entry = replace(table.entry(1, "A 2 3 3", 14, None), closer=1)
    record_hole(table.game, table.card, 1, entry)
    assert table.card.hole(1).entry == entry
    (hole,) = summarise(table.game, table.card)["holes"]
    assert (hole["scores"], hole["points"]) == ([9, 14, None], [0, 5, 5])


def test_penalty_points_alone_are_stored_without_scores(sit_down):
    table = sit_down("Ana", "Ben", ruleset=HUSARENGOLF)
    hands = (Hand(total=7), Hand(total=0))
    record_hole(table.game, table.card, 1, Entry(hands, points_only=True))
    assert table.card.hole(1).entry == Entry(hands, points_only=True)
    assert (table.card.hole(1).score.scores, table.totals) == ((None, None), [7, 0])


@pytest.mark.parametrize("entry_id", ["", "tap"])
def test_a_double_tap_stores_one_hole(pair, entry_id):
    seen, entry = pair.card, pair.entry(1, 0, "A 2 3 4 5 6")
    first = record_hole(pair.game, seen, 1, entry, entry_id=entry_id)
    second = record_hole(pair.game, seen, 1, entry, entry_id=entry_id)
    assert second == first
    assert (pair.totals, pair.game.receipts.count()) == ([0, 17], 1)


def test_the_last_hole_and_a_correction_can_be_retried(sit_down):
    table = sit_down("Ana", "Ben", holes=1)
    table.record(1, 3, 4)
    table.record(1, 3, 4)
    table.record(1, 3, 5, version=1)
    table.record(1, 3, 5, version=1)
    assert (table.totals, table.card.hole(1).version) == ([3, 5], 2)


def test_the_slower_of_two_phones_overwrites_nothing(pair):
    seen = pair.card
    pair.record(1, 3, 4)
    with pytest.raises(Conflict, match="Hole 1 was saved meanwhile"):
        record_hole(pair.game, seen, 1, pair.entry(1, 3, 40))
    assert pair.totals == [3, 4]


def test_a_correction_needs_the_current_version(pair):
    pair.record(1, 3, 4)
    pair.record(2, 10, 10)
    pair.record(1, 3, 5, version=1)
    with pytest.raises(Conflict):
        pair.record(1, 3, 6, version=1)
    assert pair.totals == [13, 15]


def test_a_stale_scorecard_does_not_lose_a_correction(pair):
    pair.record(1, 3, 4)
    seen = pair.card
    pair.correct(1, 30, 4)
    record_hole(pair.game, seen, 2, pair.entry(2, 1, 1))
    assert pair.totals == [31, 5]


def test_holes_come_in_order(pair):
    with pytest.raises(Conflict, match="Hole 1 has to be entered first"):
        pair.record(2, 3, 4)


def test_a_finished_game_takes_no_more_holes(sit_down):
    table = sit_down("Ana", "Ben", holes=1)
    table.record(1, 3, 4)
    with pytest.raises(Conflict, match="game is over"):
        table.record(2, 3, 4)


def test_a_correction_ends_and_reopens_a_game(sit_down):
    table = sit_down("Ana", "Ben", holes=None, target=50)
    table.record(1, 3, 5)
    table.record(2, 10, 10)
    table.correct(1, 3, 50)
    assert (table.finished, table.totals, len(table.card.holes)) == (True, [3, 50], 2)
    table.correct(1, 3, 15)
    assert (table.finished, table.totals) == (False, [13, 25])


def test_a_refused_correction_loses_nothing(pair):
    pair.record(1, 3, 4)
    with pytest.raises(Refused, match="Not everyone can sit out"):
        pair.correct(1, None, None)
    assert (pair.card.hole(1).score.points, pair.game.receipts.count()) == ((3, 4), 1)


def test_undo_keeps_the_hands_to_offer_again(pair):
    pair.record(1, 3, "a23456")
    pair.undo()
    assert pair.totals == [0, 0]
    assert HoleForm.for_hole(pair.game, pair.card, 1).initial["hand"] == ["3", "A 2 3 4 5 6"]


def test_undo_tapped_twice_takes_back_one_hole(pair):
    pair.record(1, 3, 4)
    pair.record(2, 5, 6)
    undo_hole(pair.game, 2, 1)
    undo_hole(pair.game, 2, 1)
    assert pair.totals == [3, 4]


@pytest.mark.parametrize(("number", "version"), [(1, 1), (2, 1)])
def test_undo_takes_only_the_last_hole_as_it_was_seen(pair, number, version):
    pair.record(1, 3, 4)
    pair.record(2, 5, 6)
    pair.correct(2, 5, 7)
    with pytest.raises(Conflict):
        undo_hole(pair.game, number, version)
    assert pair.totals == [8, 11]


def test_a_version_is_never_reused(pair):
    pair.record(1, 3, 4)
    pair.undo()
    assert pair.record(1, 5, 6).hole(1).version == 2
    with pytest.raises(Conflict):
        pair.record(1, 7, 8, version=1)


@pytest.mark.parametrize("retry", [{"entry_id": "ana"}, {"entry_id": "ben"}, {"version": 1}])
def test_a_late_retry_from_either_phone_does_not_bring_back_an_undone_hole(pair, retry):
    pair.record(1, 3, 4, entry_id="ana")
    pair.record(1, 3, 4, entry_id="ben")
    pair.undo()
    with pytest.raises(Conflict, match="undone meanwhile"):
        pair.record(1, 3, 4, **retry)
    assert not pair.card.holes
    pair.record(1, 3, 4, entry_id="on purpose")
    assert pair.totals == [3, 4]


def test_a_hand_never_lands_on_a_player_who_took_the_seat(trio):
    seen, entry = trio.card, trio.entry(1, 1, 2, 3)
    withdraw(trio.game, trio.seat("Mei"))
    add_player(trio.game, "Omar")
    with pytest.raises(Conflict, match="players have changed"):
        record_hole(trio.game, seen, 1, entry)
    assert not trio.card.holes


def test_an_entry_names_only_seats_in_its_hole(trio):
    trio.record(1, 1, 2, 3)
    with_mei = trio.entry(2, 1, 2, 3)
    withdraw(trio.game, trio.seat("Mei"))
    with pytest.raises(Conflict, match="players have changed"):
        record_hole(trio.game, trio.card, 2, with_mei)
    with pytest.raises(Refused, match="must be a seat with a hand"):
        record_hole(trio.game, trio.card, 2, replace(trio.entry(2, 1, 2), closer=2))
    assert trio.totals == [1, 2, 3]


def test_undo_remembers_who_sat_out_but_not_a_newcomer(trio):
    trio.record(1, 1, None, 3)
    trio.undo()
    add_player(trio.game, "Omar")
    assert HoleForm.for_hole(trio.game, trio.card, 1).initial["out"] == [str(trio.seat("Ben"))]


def test_versions_stay_above_those_that_a_restore_may_have_lost(pair):
    pair.record(1, 3, 4)
    Game.objects.update(version_floor=500)
    assert pair.correct(1, 3, 5).hole(1).version == 501


def test_a_save_takes_as_many_queries_late_in_a_large_club(sit_down):
    def queries(table):
        number, card = table.card.next_hole, table.card
        entry = table.entry(number, *range(len(card.seats)))
        with CaptureQueriesContext(connection) as captured:
            record_hole(table.game, card, number, entry, entry_id=f"tap {number}")
        return len(captured)

    first = queries(sit_down("Ana", "Ben"))
    long = sit_down(*"ABCDEFGH", holes=30)
    assert {queries(long) for _hole in range(20)} == {first}
