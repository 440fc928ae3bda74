from scorer.models import Role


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
    assert "took the seat on a new device" in ana.page().text


def test_a_bot_stands_in_until_the_player_returns(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ben = ana.invite(seat=1)
    ana.seat_action(1, "bot")
    ana.play("open 0 1", "next")
    assert "seat handed to a bot" in ana.page().text
    ben.seat_action(1, "claim")
    assert ben.view["grids"][1] == ["?"] * 4
    ana.play("take 0")
    assert "draw" in ben.view["legal"]


def test_a_rematch_keeps_everyone_in_their_seat(deal, member):
    ana = deal("Ana", "bot:easy", holes=1)
    ana.finish_hole()
    url = member.post(f"{ana.url}rematch").url
    assert member.get(f"{url}view.json").json()["phase"] == "open"
