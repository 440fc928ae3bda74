"""What a bot plays for a person is not theirs."""

from scorer.history.queries import seat_stats_in
from scorer.models import Game
from tests.support.routes import url_for


def counted():
    return [seat.name for seat in seat_stats_in(Game.objects.all(), Game.objects.get().ruleset)]


def reviewed(phone, hole, seat):
    page = phone.browser.get(url_for("replay", phone.game, number=hole), {"seat": seat})
    return len(page.context["review"].decisions)


def test_only_the_persons_own_moves_are_reviewed_and_the_game_is_not_in_their_figures(deal):
    phone = deal("Ana", "Ben", holes=3)
    phone.play("open 0 1", "open 0 1", "take 0")
    phone.seat_action(0, "bot")
    phone.finish_hole()
    phone.play("next")
    phone.finish_hole()
    phone.seat_action(0, "claim")
    phone.play("next")
    phone.finish_hole()
    assert [reviewed(phone, hole, seat=0) for hole in (1, 2)] == [1, 0]
    assert reviewed(phone, 3, seat=0) >= 3
    assert counted() == ["Ben"]


def test_a_late_friend_does_not_inherit_the_bots_play(deal):
    ana = deal("Ana", "bot:easy", holes=2)
    ana.finish_hole()
    ana.invite().sit_down("Ben")
    assert (reviewed(ana, 1, seat=1), counted()) == (0, ["Ana"])


def test_a_bot_that_never_had_a_turn_costs_nothing(deal):
    phone = deal("Ana", "Ben", holes=1)
    phone.seat_action(1, "bot")
    phone.play("open 0 1")
    phone.seat_action(1, "claim")
    phone.finish_hole()
    assert counted() == ["Ana", "Ben"]
