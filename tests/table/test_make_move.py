import pytest

from scorer.models import Game, Role
from scorer.rules import GOLF, read_hand, score_hand
from scorer.services.moves import make_move
from tests.support.markup import elements, form_data


def moment(response):
    return next(attrs for _tag, attrs in elements(response) if attrs.get("id") == "moment")


@pytest.mark.parametrize("game", ["golf", "husarengolf"])
def test_a_whole_game_against_bots_ends_on_the_ordinary_scorecard(deal, summary, game):
    ana = deal("Ana", "bot:easy", "bot:medium", "bot:expert", game=game, holes=2)
    ana.finish_hole()
    assert (ana.view["phase"], ana.view["legal"]) == ("pause", ["next"])
    ana.play("next")
    ana.finish_hole()
    assert summary(ana.game)["finished"]
    assert ana.view["legal"] == []
    assert ana.send("draw").status_code == 409


def test_the_hole_is_scored_as_its_cards_lie(deal, summary):
    ana = deal()
    ana.finish_hole()
    scores = [score_hand(read_hand(" ".join(grid), GOLF), GOLF) for grid in ana.view["grids"]]
    assert summary(ana.game)["holes"][0]["scores"] == scores


@pytest.mark.parametrize(
    ("move", "stale", "status", "why"),
    [
        ("place 0", 0, 422, "cannot be played now"),
        ("fly", 0, 422, "is not a move"),
        ("", 0, 422, "Choose a move"),
        ("draw", 8, 409, "already moved on"),
    ],
)
def test_a_bad_move_changes_nothing_and_says_why(deal, snapshot, move, stale, status, why):
    ana = deal()
    ana.play("open 0 1")
    number, before = ana.view["number"], snapshot()
    response = ana.send(move, number - stale)
    assert (response.status_code, snapshot()) == (status, before)
    assert why in response.text


def test_a_double_tap_plays_once(deal):
    ana = deal()
    ana.play("open 0 1")
    number = ana.view["number"]
    assert [ana.send("take 2", number).status_code for _ in range(2)] == [302, 409]


def test_openings_and_pauses_never_make_another_player_stale(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ben = ana.invite(seat=1)
    for move in "open 0 1", "next":
        numbers = ana.view["number"], ben.view["number"]
        assert ana.send(move, numbers[0]).status_code == 302
        assert ben.send(move, numbers[1]).status_code == 302
    response = ben.send("draw")
    assert (response.status_code, "not your turn" in response.text) == (409, True)


def test_a_drawn_card_stays_drawn(deal):
    ana = deal()
    ana.play("open 0 1", "draw")
    drawn = ana.view["holding"]
    ana.page()
    assert (ana.view["holding"], ana.send("draw").status_code) == (drawn, 422)


def test_a_bot_that_was_about_to_play_does_so_when_someone_looks(deal):
    ana = deal()
    ana.play("open 0 1")
    device = ana.game.seats.get(position=0).device_id
    ana.game.refresh_from_db()
    assert make_move(ana.game, device, "take 2", ana.view["number"]).bots_to_move
    assert "draw" in ana.view["legal"]


def test_the_others_moves_come_one_at_a_time(deal):
    ana = deal("Ana", "bot:easy", "bot:medium")
    ana.play("open 0 1", "take 2")
    made = len(ana.view["log"])
    for shown in range(3, made):
        attributes = moment(ana.page(after=f"1.{shown}"))
        assert attributes["data-position"] == f"1.{shown + 1}"
        assert ("data-more" in attributes) == (shown + 1 < made)


def test_someone_who_watches_is_shown_the_result_before_the_next_deal(deal):
    ana = deal()
    watcher = ana.invite(Role.READER)
    ana.finish_hole()
    made = len(ana.view["log"])
    assert "went out" in watcher.page(after=f"1.{made - 1}").text
    assert moment(watcher.page(after=f"1.{made}"))["data-position"].startswith("2.")


def test_opening_works_without_scripts(deal, member):
    ana = deal()
    data = form_data(ana.page(), "play") | {"move": "open", "position": [1, 5]}
    assert member.post(f"{ana.url}moves", data).status_code == 302
    assert {"seat": 0, "move": "open 1 5"} in ana.view["log"]


def test_a_digital_hole_cannot_be_edited(deal, member, post_hole, snapshot):
    ana = deal()
    ana.finish_hole()
    before = snapshot()
    assert post_hole(ana.game, 1, 0, 0, version=1).status_code == 422
    assert post_hole(ana.game, 2, 0, 0).status_code == 422
    assert member.post(f"{ana.url}holes/1/undo", {"version": 1}).status_code == 422
    assert snapshot() == before


def test_a_hole_can_be_replayed_only_once_it_is_over(deal, member):
    ana = deal()
    assert member.get(f"{ana.url}holes/1/replay").status_code == 302
    ana.finish_hole()
    for step in [*range(len(ana.view["log"]) + 2), "x", "9" * 5000]:
        assert member.get(f"{ana.url}holes/1/replay", {"step": step}).status_code == 200
    assert member.get(f"{ana.url}holes/2/replay").status_code == 302


def test_a_move_from_before_a_restore_is_refused(deal):
    ana = deal()
    number = ana.view["number"]
    Game.objects.update(version_floor=8)
    assert ana.send("open 0 1", number).status_code == 409
    ana.play("open 0 1")


def test_a_move_for_a_seat_that_has_left_the_phone_is_not_played_for_another(deal):
    phone = deal("Ana", "Ben")
    phone.play("open 0 1", "open 0 1", "take 2")
    for_ben = phone.view["number"]
    phone.seat_action(1, "free")
    phone.invite(seat=1, name="").play("take 2")
    assert phone.send("draw", for_ben).status_code == 409
    phone.play("draw")


def test_the_highest_number_is_exact_in_json(deal):
    ana = deal()
    Game.objects.update(version_floor=2**31 - 1)
    assert ana.view["number"] < 2**53
