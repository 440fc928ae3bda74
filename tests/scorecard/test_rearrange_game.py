"""Seats, the deal, the length and the holes of a game can be put right."""

import pytest

from scorer.models.scorecards import load
from tests.support.markup import form_data
from tests.support.routes import url_for


@pytest.fixture
def trio(start, post_hole):
    """Cy dealt the first hole, so Ana is to deal the second."""
    game = start("Ana", "Ben", "Cy")
    post_hole(game, 1, 1, 2, 3)
    return game


@pytest.fixture
def ask(member):
    def ask(game, path, **fields):
        seats = {seat.name: seat.pk for seat in game.seats.all()}
        return member.post(game.get_absolute_url() + path.format(**seats), fields)

    return ask


def card_of(game):
    game.refresh_from_db()
    return load(game)


def test_a_seat_moves_with_its_scores_and_the_deal_stays(trio, ask, totals):
    ask(trio, "players/{Ben}/up")
    assert list(totals(trio).items()) == [("Ben", 2), ("Ana", 1), ("Cy", 3)]
    assert card_of(trio).dealer.name == "Ana"
    ask(trio, "players/{Ben}/up")
    assert list(totals(trio)) == ["Ben", "Ana", "Cy"]


def test_a_second_tap_does_not_move_a_seat_again(trio, ask, totals):
    seen = card_of(trio) and trio.version
    assert [ask(trio, "players/{Cy}/up", seen=seen).status_code for _ in "12"] == [302, 409]
    assert list(totals(trio)) == ["Ana", "Cy", "Ben"]


def test_anyone_can_be_picked_to_deal_and_the_deal_moves_on(trio, ask, post_hole):
    ask(trio, "players", name="Dee")
    for name in "Ana", "Cy", "Dee", "Ana", "Ben":
        ask(trio, f"players/{{{name}}}/deal")
        assert card_of(trio).dealer.name == name
    post_hole(trio, 2, 1, 2, 3, 4)
    assert card_of(trio).dealer.name == "Cy"


def test_the_first_dealer_can_be_picked_but_nobody_who_has_left(start, trio, ask):
    fresh = start()
    ask(fresh, "players/{Ana}/deal")
    assert card_of(fresh).dealer.name == "Ana"
    ask(trio, "players/{Ben}/withdraw")
    assert ask(trio, "players/{Ben}/deal").status_code == 409


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"holes": 18}, (18, None, False)),
        ({"target": 100}, (None, 100, False)),
        ({"holes": 1}, (1, None, True)),
    ],
)
def test_the_length_changes(trio, ask, fields, expected):
    ask(trio, "length", **fields)
    trio.refresh_from_db()
    assert (trio.hole_limit, trio.target, trio.finished) == expected


@pytest.mark.parametrize("fields", [{"holes": "1"}, {"target": "3"}])
def test_no_length_strikes_out_a_hole(trio, ask, post_hole, fields):
    post_hole(trio, 2, 1, 2, 3)
    refusal = ask(trio, "length", **fields)
    assert "would have ended the game after Hole 1" in refusal.text
    assert all(form_data(refusal)[name] == [typed] for name, typed in fields.items())
    assert card_of(trio).length.holes == 9


def test_any_hole_can_be_removed_and_put_back(trio, ask, post_hole, member, summary, totals):
    post_hole(trio, 2, 10, 20, 30)
    ask(trio, "players", name="Dee", start=0)
    post_hole(trio, 3, 4, 5, 6, 7)
    assert [ask(trio, "holes/1/remove", version=1).status_code for _ in "12"] == [302, 409]
    assert [hole["points"] for hole in summary(trio)["holes"]] == [[10, 20, 30, None], [4, 5, 6, 7]]
    assert form_data(member.get(trio.get_absolute_url()), "entry")["hand"] == [""] * 4
    ask(trio, f"result/{trio.earlier_cards.get().pk}")
    assert totals(trio) == {"Ana": 15, "Ben": 27, "Cy": 39, "Dee": 7}


def test_a_finished_game_keeps_its_holes(played, ask, snapshot):
    game = played([3, 9], [4, 1])
    before = snapshot()
    assert (ask(game, "holes/1/remove", version=1).status_code, snapshot()) == (409, before)


def test_a_forgotten_player_is_scored_with_the_others(played, ask, totals):
    game = played([9, 14], [10, 20], game="husarengolf")
    ask(game, "players/forgotten", name="Cy", **{"hole-1": "A A 2 2", "hole-2": ""})
    assert totals(game) == {"Ana": 3, "Ben": 18, "Cy": 10}
    assert card_of(game).tally.finished
    ask(game, f"result/{game.earlier_cards.get().pk}")
    assert totals(game) == {"Ana": 0, "Ben": 15}


def test_a_forgotten_player_who_passed_the_target_cuts_no_hole_off(start, post_hole, ask, totals):
    game = start(target=50)
    post_hole(game, 1, 10, 20)
    post_hole(game, 2, 10, 40)
    ask(game, "players/forgotten", name="Cy", **{"hole-1": "55", "hole-2": "1"})
    assert (totals(game), card_of(game).length.stopped) == ({"Ana": 20, "Ben": 60, "Cy": 56}, False)


@pytest.mark.parametrize(
    ("name", "hand", "reason"),
    [("Cy", "99", "A hand scores from"), ("Cy", "", "at least one"), ("ana", "5", "already in")],
)
def test_a_forgotten_players_mistake_is_named(played, ask, snapshot, name, hand, reason):
    game = played([3, 9])
    before = snapshot()
    assert reason in ask(game, "players/forgotten", name=name, **{"hole-1": hand}).text
    assert snapshot() == before


def test_a_retry_is_known_after_its_hole_has_moved_up(game, member, post_hole, summary):
    for number in 1, 2, 3:
        post_hole(game, number, number, 9, entry=f"entry {number}")
    member.post(url_for("remove-hole", game), {"version": 1})
    assert post_hole(game, 3, 3, 9, entry="entry 3").status_code == 302
    assert [hole["scores"] for hole in summary(game)["holes"]] == [[2, 9], [3, 9]]


def test_a_newcomer_is_promised_the_total_that_they_get(start, member, post_hole, totals):
    game = start(game="other", title="Rummy", wins="highest")
    post_hole(game, 1, 10, 50)
    assert "worst total at the table, 10." in member.get(url_for("add-player", game)).text
    member.post(url_for("add-player", game), {"name": "Cy"})
    assert totals(game)["Cy"] == 10


def test_an_earlier_result_cannot_seat_one_player_twice(played, organiser, club):
    played([1, 2], players=["Benn", "Cy"])
    game = played([1, 2], players=["Benn", "Ben"])
    organiser.post(url_for("edit-player", game), {"name": "Tom"})
    typo, ben = (club.players.get(name=name) for name in ("Benn", "Ben"))
    organiser.post(url_for("merge-player", game, player=typo.pk), {"into": ben.pk})
    response = organiser.post(url_for("put-back", game, number=game.earlier_cards.get().pk))
    assert (response.status_code, "Ben is in twice" in response.text) == (422, True)
