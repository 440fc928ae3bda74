"""What the club lacks is added, what it has is left, and where they differ a person chooses."""

import json
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from scorer.models import Club, Game
from scorer.services.errors import Conflict
from scorer.services.games import delete_game, restore_game
from scorer.services.imports import Difference, Outcome, bring_in, waiting_room
from scorer.services.merging import merge_players
from scorer.transfer.demo import fill
from scorer.transfer.errors import BadFile
from tests.support.routes import url_for
from tests.transfer.importing import exported, history, imported, propose, results

SHEET = "Hole,Zoë,Tom,Li\n1,5,14,3\n2,-3,22,8\n3,9,1,17\n"
TOTALS = {"Zoë": 11, "Tom": 37, "Li": 28}
HANDS = [5, 14, 3], [-3, 22, 8], [9, 1, 17]
LONGER, LONGER_TOTALS = SHEET + "4,2,6,1\n", {"Zoë": 13, "Tom": 43, "Li": 29}


def outcomes(club, content, **answers):
    return [arrival.outcome for arrival in propose(club, content, **answers).arrivals]


@pytest.mark.parametrize(
    "again",
    [
        SHEET,
        "Hole,Li,ZOË,Tom\n1,3,5,14\n2,8,-3,22\n3,17,9,1\n",
        "Name;1;2;3\nTom;14;22;1\nZoë;5;-3;9\nLi;3;8;17\n",
        SHEET.removesuffix("3,9,1,17\n"),
    ],
    ids=["same", "moved columns", "turned", "older"],
)
def test_what_the_club_has_is_left(club, snapshot, again):
    imported(SHEET, club)
    before = snapshot()
    imported(again, club)
    assert snapshot() == before


def test_one_more_hole_and_a_date_are_added(club):
    slug = imported(SHEET, club).games.get().slug
    imported("12 July 2025\n" + LONGER, club)
    game = club.games.get()
    assert (results(club), game.slug, game.finished) == ([LONGER_TOTALS], slug, True)
    assert str(game.played_at.date()) == "2025-07-12"


@pytest.mark.parametrize(
    ("changed", "totals"),
    [
        (SHEET.replace("22", "23"), TOTALS | {"Tom": 38}),
        (SHEET.replace("Tom", "Tim"), {"Zoë": 11, "Tim": 37, "Li": 28}),
        ("Hole,Zoë,Tom,Li\n1,2,6,1\n2,5,14,3\n3,-3,22,8\n4,9,1,17\n", LONGER_TOTALS),
        ("Hole,Zoë,Tom,Li,Di\n1,5,14,3,4\n2,-3,22,8,0\n3,9,1,17,2\n", TOTALS | {"Di": 6}),
    ],
    ids=["cell", "name", "forgotten hole", "forgotten player"],
)
@pytest.mark.parametrize("choice", ["keep", "take", "both"])
def test_a_correction_is_a_question(club, changed, totals, choice):
    imported(SHEET, club)
    proposal = propose(club, changed)
    assert [arrival.versions.differences for arrival in proposal.doubts] == [(Difference.HOLES,)]
    with pytest.raises(Conflict):
        bring_in(club, proposal.arrivals)
    for _twice in range(2):
        imported(changed, club, version=choice)
        assert (
            results(club) == {"keep": [TOTALS], "take": [totals], "both": [TOTALS, totals]}[choice]
        )
    assert club.games.order_by("pk").first().earlier_cards.count() == (choice == "take")


def test_a_game_that_was_typed_in_keeps_its_cards_and_its_length(club, played):
    hands = ["5 K 7 K K 7", 14, 3], *HANDS[1:]
    game = played(*hands, players=TOTALS, holes=9, jokers=-2)
    imported(LONGER, club)
    [written] = history(club)
    assert (results(club), written["holes"][0]["hands"][0]) == ([LONGER_TOTALS], hands[0][0])
    assert (written["finished"], written["rules"]) == (False, game.ruleset.house_rules)


def test_penalty_points_are_known_by_the_hands_behind_them(club, played):
    played(*[[4, 14, 9], [16, 5, 11], [9, 6, 17]], players=TOTALS, game="husarengolf")
    sheet = "Husarengolf\nZoë,Tom,Li\n0,10,5\n11,0,6\n3,0,11\n"
    assert outcomes(club, sheet) == [Outcome.LEAVE]


def test_a_sheet_that_the_release_dated_today_under_its_own_id(club):
    imported(SHEET, club).games.update(played_at=timezone.now(), uid="0" * 32)
    assert outcomes(club, SHEET) == [Outcome.LEAVE]


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ("Hole,Ana,Ben\n1,9,14\n", "Hole,Ana,Ben\n1,9,14\n2,3,7\n", Outcome.ASK),
        ("1.7.2025\nHole,Ana,Ben\n1,9,14\n", "2.7.2025\nHole,Ana,Ben\n1,9,14\n", Outcome.ADD),
        ("1.7.2025\n" + SHEET, "2.7.2025\n" + SHEET, Outcome.ASK),
        (SHEET, "Hole,Zoë,Tom,Li\n1,5,14,3\n2,4,2,18\n3,19,11,7\n", Outcome.ADD),
        (SHEET, SHEET.replace("Zoë,Tom,Li", "Ana,Ben,Cy"), Outcome.ADD),
    ],
)
def test_two_games_are_never_made_one_in_silence(club, first, second, outcome):
    assert outcomes(imported(first, club), second) == [outcome]


def test_many_games_of_the_same_players_are_told_apart(club):
    fill(club, 40)
    other = Club.objects.create(name="Other")
    fill(other, 40, seed=1)
    assert set(outcomes(club, exported(other))) == {Outcome.ADD}


def test_two_equal_games_in_one_sheet_are_two_and_stay_two(club):
    for _twice in range(2):
        assert results(imported(f"{SHEET}\n{SHEET}", club)) == [TOTALS, TOTALS]


def test_a_deleted_game_comes_back_instead_of_a_copy(club):
    game = imported(SHEET, club).games.get()
    delete_game(game)
    assert outcomes(club, LONGER) == [Outcome.RESTORE]
    imported(LONGER, club)
    restore_game(game)
    assert results(club) == [LONGER_TOTALS]


def test_a_deleted_game_can_be_read_in_another_way(club):
    delete_game(imported("Hole,Ana,Ben\n1,9,14\n", club).games.get())
    imported("Hole,Ana,Ben\n1,9,14\n", club, game="husarengolf")
    assert (results(club), club.games.count()) == ([{"Ana": 0, "Ben": 5}], 1)


def test_a_merged_spelling_stays_merged(club):
    imported("Hole,Thomas,Ana\n1,1,2\n", imported(SHEET, club))
    merge_players(club.players.get(name="Tom"), into=club.players.get(name="Thomas"))
    imported("Hole,Tom,Ana\n1,7,8\n", imported(LONGER, club))
    assert [game["Thomas"] for game in results(club)] == [43, 1, 7]
    assert not club.players.filter(name="Tom").exists()
    with pytest.raises(BadFile, match="Tom and Thomas are in one game"):
        propose(club, "Hole,Tom,Thomas\n1,1,2\n")


def test_a_newcomer_gets_a_mark_and_colour_of_their_own(club):
    imported("Hole,Tom,Tina\n1,1,2\n", imported(SHEET, club))
    for field in "mark", "colour":
        assert len(set(club.players.values_list(field))) == club.players.count() == 4


def test_a_newer_export_brings_its_holes_players_and_rematch(club, played, post_hole, member):
    game = played([1, 2], holes=2)
    copy = imported(older := exported(club))
    member.post(url_for("add-player", game), {"name": "Cy"})
    post_hole(game, 2, 3, 4, "K 2 A K 4 3", closer=1)
    member.post(url_for("rematch", game))
    imported(older, imported(exported(club), copy))
    assert history(copy) == history(club)


def test_a_newer_export_of_a_digital_game_brings_its_moves(club, deal):
    ana = deal("Ana", "bot:easy")
    copy = imported(exported(club))
    ana.finish_hole()
    assert history(imported(exported(club), copy)) == history(club)
    assert list(copy.games.get().deals.values_list("number", flat=True).order_by("number")) == [
        1,
        2,
    ]


def test_an_older_export_does_not_bring_back_an_undone_hole_in_silence(club, played, member):
    game = played([1, 2], [3, 4], holes=9)
    older = exported(club)
    member.post(url_for("undo-hole", game, number=2), {"version": 1})
    [doubt] = propose(club, older).doubts
    assert doubt.versions.differences == (Difference.UNDONE,)


def test_one_id_for_two_games_is_refused(club, played):
    played([1, 2])
    played([3, 4])
    games = [game | {"uid": "0" * 32} for game in history(club)]
    with pytest.raises(BadFile, match="Two different games have the ID"):
        propose(club, json.dumps({"format": 1, "games": games}))


def test_a_comparison_that_is_outdated_changes_nothing(club, played, post_hole, snapshot):
    game = played(*HANDS, players=TOTALS, holes=9)
    proposal = propose(club, LONGER + "\nHole,Ana,Ben\n1,9,14\n")
    post_hole(game, 4, 0, 0, 0)
    before = snapshot()
    with pytest.raises(Conflict):
        bring_in(club, proposal.arrivals)
    assert snapshot() == before


def test_two_imports_at_once_add_a_game_once(club):
    first, second = propose(club, SHEET), propose(club, SHEET)
    bring_in(club, first.arrivals)
    with pytest.raises(Conflict):
        bring_in(club, second.arrivals)
    assert (results(club), Game.objects.count()) == ([TOTALS], 1)


def test_an_import_that_dies_leaves_the_club_as_it_was(club, monkeypatch):
    def die(*_arguments):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(waiting_room.WaitingRoom, "move_to", die)
        patch.setattr(waiting_room, "_clear_away", die)
        with pytest.raises(OperationalError):
            imported(SHEET, club)
    assert (club.games.count(), club.players.count(), Game.objects.count()) == (0, 0, 1)
    Club.objects.update(created_at=timezone.now() - timedelta(days=1))
    assert (results(imported(SHEET, club)), Game.objects.count()) == ([TOTALS], 1)
    assert Club.objects.get() == club
