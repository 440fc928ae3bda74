"""Whatever happened while a phone was away, "Discard mine" is never its only way on."""

import pytest
from playwright.sync_api import expect

from tests.support.network import cut, mend


@pytest.fixture
def away(new_game, phone):
    """One hole is saved and two wait on Ana's phone. Ben's still has its connection."""
    ana = new_game()
    ana.enter("Total 9 7")
    ben = ana.invite(phone())
    cut(ana.page)
    ana.pencil("7 8")
    ana.pencil("2 0 3 0")
    return ana, ben


def expect_sent(ana, holes):
    expect(ana.page.locator("#unsent")).to_be_hidden()
    expect(ana.rows).to_have_count(len(holes))
    assert ana.stored() == holes


def test_the_game_was_ended(away):
    ana, ben = away
    ben.follow("Players and options")
    ben.follow("End the game now")
    mend(ana.page)
    ana.press("Play on with Hole 2")
    expect_sent(ana, [[9, 7], [7, 8], [20, 30]])


def test_a_guest_who_has_followed_a_rematch_is_led_back_to_the_holes_that_wait(new_game, phone):
    ana = new_game()
    ana.enter("Total 9 7")
    ben = ana.invite(phone())
    cut(ben.page)
    ben.pencil("Total 7 8")
    cut(ben.page, "**/games/**")
    ana.follow("Players and options")
    ana.follow("End the game now")
    ana.follow("Rematch")
    mend(ben.page)
    ben.page.goto(ana.page.url)
    ben.follow("Open that game")
    ben.press("Play on with Hole 2")
    expect_sent(ben, [[9, 7], [7, 8]])


@pytest.mark.parametrize(
    ("choice", "first"),
    [("Put Hole 1 back", [[9, 7]]), ("Enter Hole 1", [[8, 7]]), ("Mine is Hole 1", [])],
)
def test_the_hole_before_was_undone(away, choice, first):
    ana, ben = away
    ben.follow("Undo")
    mend(ana.page)
    expect(ana.page.locator(".conflict")).to_contain_text("Ana 9 · Ben 7")
    ana.press(choice)
    if choice == "Enter Hole 1":
        ana.expect_hands("9", "7")
        ana.tap("8")
        ana.press("Save")
    expect_sent(ana, [*first, [7, 8], [20, 30]])
    ana.expect_hands("", "")


def test_another_phone_entered_the_last_hole(new_game, phone):
    ana = new_game(holes=1)
    ben = ana.invite(phone())
    cut(ana.page)
    ana.pencil("Total 7 8")
    ben.enter("Total 9 9")
    mend(ana.page)
    ana.press("Play on: mine is Hole 2")
    expect_sent(ana, [[9, 9], [7, 8]])


@pytest.mark.parametrize("control", ["Undo", "Hole 1", "Rules"])
def test_what_needs_the_server_says_so_and_leaves_the_keypad(new_game, control):
    ana = new_game()
    ana.enter("Total 9 7")
    ana.tap("7")
    ana.page.context.set_offline(True)
    ana.press(control)
    expect(ana.page.get_by_text("That needs the server")).to_be_in_viewport()
    ana.pencil("8")
    expect(ana.totals).to_have_text(["16", "15"])


def test_a_correction_is_saved_while_a_hole_waits(new_game):
    ana = new_game()
    ana.enter("Total 9 7")
    cut(ana.page, "**/holes/2")
    ana.pencil("7 8")
    ana.follow("Hole 1")
    ana.tap("2 0")
    ana.follow("Save")
    assert ana.stored() == [[20, 7]]
    expect(ana.totals).to_have_text(["27", "15"])


def test_waiting_holes_are_sent_from_any_page(away):
    ana, ben = away
    ana.page.goto("/rules/golf")
    mend(ana.page)
    expect(ben.rows).to_have_count(3)
    assert ben.stored() == [[9, 7], [7, 8], [20, 30]]
    ana.page.wait_for_function("() => !Object.keys(localStorage).join().includes('outbox')")


def test_a_login_page_in_the_servers_place_takes_no_hole(new_game):
    ana = new_game()
    ana.page.route("**/holes/1", lambda route: route.fulfill(body="<h1>Hotel Wi-Fi</h1>"))
    ana.pencil("Total 7 8")
    ana.page.unroute_all()
    expect_sent(ana, [[7, 8]])


def test_undo_hands_back_the_saved_hole_and_who_sat_out(new_game):
    ana = new_game(("Ana", "Ben", "Cy"))
    ana.tap("Total 9")
    ana.press("Sits out")
    ana.enter("7")
    ana.follow("Hole 1")
    ana.tap("5 5")
    ana.follow("Back")
    ana.follow("Undo")
    ana.expect_hands("9", "", "7")
    expect(ana.page.locator(".tile.out .tile-name")).to_have_text(["Ben"])


@pytest.mark.parametrize("path", ["", "board"])
def test_behind_a_proxy_whose_server_is_down_nothing_looks_live(new_game, path):
    page = new_game().page
    page.route("**/events", lambda route: route.fulfill(status=502))
    page.goto(page.url + path)
    page.route("**/games/**", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.unroute_all()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
