import pytest

from scorer.models import Game, Player
from scorer.models.scorecards import load
from scorer.rules import HUSARENGOLF, Length
from scorer.services import games, holes
from scorer.services.errors import Conflict, Refused
from scorer.services.seats import withdraw


@pytest.mark.parametrize(("dealer", "name"), [(None, "Mei"), (0, "Ana")])
def test_the_first_dealer(sit_down, dealer, name):
    assert sit_down("Ana", "Ben", "Mei", dealer=dealer).card.dealer.name == name


def test_known_players_are_found_however_they_are_typed(sit_down):
    sit_down("Anna", "Jürgen")
    table = sit_down("JÜRGEN", "Mei ")
    assert table.names == ["Jürgen", "Mei"]
    assert [player.name for player in table.game.club.known_players()] == ["Jürgen", "Mei", "Anna"]


def test_a_game_ended_early_resumes_at_its_old_length(pair):
    pair.record(1, 3, 4)
    holes.end_early(pair.game)
    assert pair.finished
    holes.play_on(pair.game, 2)
    pair.record(2, 3, 4)
    assert not pair.finished


def test_an_empty_game_cannot_be_ended(pair):
    with pytest.raises(Refused, match="Delete the game instead"):
        holes.end_early(pair.game)


def test_an_extra_hole_asked_for_twice_is_one_hole(sit_down):
    table = sit_down("Ana", "Ben", holes=1)
    table.record(1, 4, 4)
    holes.play_on(table.game, 2)
    assert not table.finished
    table.record(2, 1, 2)
    holes.play_on(table.game, 2)
    assert (table.finished, table.totals) == (True, [5, 6])


def test_playing_on_counts_the_holes_after_a_corrected_end(sit_down):
    table = sit_down("Ana", "Ben", target=50)
    table.record(1, 3, 5)
    table.record(2, 10, 10)
    table.correct(1, 3, 50)
    holes.play_on(table.game, 2)
    assert (table.finished, table.totals) == (True, [13, 60])


def test_playing_on_needs_two_players_and_skips_no_hole(pair):
    pair.record(1, 3, 4)
    with pytest.raises(Conflict, match="has changed"):
        holes.play_on(pair.game, 3)
    withdraw(pair.game, pair.seat("Ben"))
    with pytest.raises(Refused, match="two players"):
        holes.play_on(pair.game, 2)


def test_a_rematch_has_the_same_game_and_whoever_stayed(sit_down):
    table = sit_down("Ana", "Ben", "Mei", ruleset=HUSARENGOLF, holes=5, target=70)
    table.record(1, 5, 6, 7)
    withdraw(table.game, table.seat("Ana"))
    holes.end_early(table.game)
    rematch = load(games.start_rematch(table.game))
    assert [seat.name for seat in rematch.seats] == ["Ben", "Mei"]
    assert (rematch.ruleset, rematch.length) == (HUSARENGOLF, Length(5, 70))
    assert rematch.dealer.name == "Ben"


def test_two_phones_get_one_rematch_unless_it_was_deleted(pair):
    first = games.start_rematch(pair.game)
    assert games.start_rematch(pair.game) == first
    games.delete_game(first)
    assert games.start_rematch(pair.game) != first


def test_a_deleted_game_comes_back_whole(pair):
    pair.record(1, 3, 4)
    games.delete_game(pair.game)
    assert not pair.game.club.known_players()
    games.restore_game(pair.game)
    assert (Game.objects.get().deleted_at, pair.totals) == (None, [3, 4])


def test_only_a_deleted_game_is_purged(pair, trio):
    trio.record(1, 1, 2, 3)
    with pytest.raises(Conflict):
        games.purge_game(trio.game)
    games.delete_game(trio.game)
    games.purge_game(trio.game)
    assert list(Game.objects.all()) == [pair.game]
    assert {player.name for player in Player.objects.all()} == {"Ana", "Ben"}
