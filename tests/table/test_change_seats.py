from datetime import timedelta

import pytest
from django.utils import timezone

from scorer.models import Role, Seat
from tests.support.markup import form_data


def test_a_seat_goes_to_one_device(deal):
    ana = deal("Ana", "open")
    ben, late = ana.invite(seat=1), ana.invite()
    response = late.seat_action(1, "claim", name="Cy")
    assert (response.status_code, "Ben has that seat" in response.text) == (409, True)
    assert (ben.view["seat"], late.view["seat"]) == (1, None)


def test_a_new_seat_needs_a_name_of_its_own(deal):
    other = deal("Ana", "open").invite()
    assert [other.seat_action(1, "claim", name=name).status_code for name in ("", "ANA")] == [
        422
    ] * 2


def test_the_lobby_invites_only_for_those_who_may_take_part(deal):
    ana = deal("Ana", "open")
    assert "/join/" in ana.page().text
    assert "/join/" not in ana.invite(Role.READER).page().text


def test_a_lost_device_gives_way_to_a_new_one_and_the_table_is_told(deal):
    ana = deal("Ana", "open")
    lost = ana.invite(seat=1)
    lost.play("open 2 3")
    ana.seat_action(1, "free")
    new = ana.invite(seat=1, name="")
    assert (lost.view["seat"], new.view["seat"]) == (None, 1)
    told = [line[:2] for line in ana.page().context["notices"]]
    mark = ana.game.seats.get(position=1).device.mark
    assert told == [(mark, "took the seat of Ben"), ("Ana", "freed the seat of Ben")]


def test_a_bot_stands_in_until_the_player_returns(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ben = ana.invite(seat=1)
    ana.seat_action(1, "bot")
    ana.play("open 0 1", "next")
    assert "let a bot play for Ben" in ana.page().text
    ana.play("take 0")
    assert "Take my seat back" in ben.page().text
    assert ana.invite().seat_action(1, "claim").status_code == 409
    ben.seat_action(1, "claim")
    assert ben.view["grids"][1] == ["?"] * 4
    ana.play("take 0")
    assert "draw" in ben.view["legal"]


def test_a_rematch_keeps_everyone_in_their_seat(deal, member):
    ana = deal("Ana", "bot:easy", holes=1)
    ana.finish_hole()
    url = member.post(f"{ana.url}rematch").url
    assert member.get(f"{url}view.json").json()["phase"] == "open"


@pytest.fixture
def three(deal):
    ana = deal("Ana", "open", "open", game="husarengolf", memory_aid="on")
    return ana, ana.invite(seat=1), ana.invite(seat=2, name="Mei")


@pytest.mark.parametrize("action", ["free", "bot"])
def test_a_seat_is_given_away_only_by_its_phone_or_the_one_that_started(three, action):
    ana, ben, mei = three
    guest, before = ana.invite(), ana.game.seats.values_list("device", "bot")[::1]
    assert [phone.seat_action(2, action).status_code for phone in (guest, ben)] == [403, 403]
    assert ana.game.seats.values_list("device", "bot")[::1] == before
    assert mei.seat_action(2, action).status_code == 302
    assert ana.seat_action(1, action).status_code == 302
    told = [line.name for line in mei.page().context["notices"]]
    assert told == ["Ana", "Mei"]


def asked_ago(minutes):
    Seat.objects.exclude(asked_at=None).update(asked_at=timezone.now() - timedelta(minutes=minutes))


def test_a_phone_that_does_not_answer_is_gone(three):
    ana, ben, _mei = three
    guest = ana.invite()
    assert [phone.seat_action(0, "ask").status_code for phone in (guest, ben)] == [403, 302]
    asked_ago(4.9)
    assert ben.seat_action(0, "free").status_code == 403
    asked_ago(5.1)
    assert [phone.seat_action(0, "free").status_code for phone in (guest, ben)] == [403, 302]


@pytest.mark.parametrize(
    "answer", [lambda mei: mei.seat_action(2, "keep"), lambda mei: mei.play("open 0 1")]
)
def test_a_phone_that_answers_or_plays_keeps_its_seat(three, answer):
    _ana, ben, mei = three
    ben.seat_action(2, "ask")
    assert "Still there" in mei.page().text
    answer(mei)
    asked_ago(6)
    assert ben.seat_action(2, "free").status_code == 403


@pytest.mark.parametrize("action", ["free", "bot"])
def test_a_form_from_before_a_seat_changed_hands_does_nothing(deal, action):
    ana = deal("Ana", "open")
    [seen] = set(form_data(ana.browser.get(f"{ana.url}seats"))["seen"])
    ben = ana.invite(seat=1)
    assert ana.seat_action(1, action, seen=seen).status_code == 409
    assert ben.view["seat"] == 1


def test_friends_who_sit_down_at_once_each_get_a_seat(deal):
    ana = deal("Ana", "open", "open")
    friends = [ana.invite() for _ in range(3)]
    assert friends[0].page().text.count('name="name"') == 1
    replies = [phone.sit_down(name) for phone, name in zip(friends, "BCD", strict=True)]
    assert [reply.status_code for reply in replies] == [302, 302, 409]
    assert friends[0].sit_down("B").status_code == 302
    assert friends[2].sit_down("ana").status_code == 422
    assert [phone.view["seat"] for phone in friends] == [1, 2, None]


def test_a_late_friend_takes_over_from_the_lobbys_bot(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ana.seat_action(1, "bot")
    ana.play("open 0 1", "next")
    assert ana.seat_action(1, "claim", name="Cy").status_code == 409
    late = ana.invite()
    assert "Sit down" in late.page().text
    assert late.sit_down("Ben").status_code == 302
    assert (late.view["seat"], late.view["pause"]) == (1, "peek")
    ana.game.refresh_from_db()
    assert not ana.game.has_bots
