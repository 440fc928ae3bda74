"""With the server out of reach, whole holes wait on the phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.network import cut, lose_reply, mend
from tests.support.scorekeeper import Scorekeeper

# Local storage as version 0.1.0 wrote it: two waiting holes, and a third that has been begun.
RELEASED = Path(__file__).with_name("released_storage.json")
STORE = """(stored) => Object.entries(JSON.parse(stored))
  .forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value)))"""


def test_holes_wait_survive_a_closed_tab_and_go_in_order(new_game):
    ana = new_game(game="husarengolf")
    cut(ana.page)
    ana.tap("A 2 3 3")
    expect(ana.notes.first).to_have_text("9")
    ana.pencil("K K K K")
    ana.pencil("Total 2 0 8")
    expect(ana.totals).to_have_text(["12", "31"])
    expect(ana.page.locator("#unsent")).to_contain_text("Not sent yet: 1, 2")
    game, context = ana.page.url, ana.page.context
    ana.page.close()

    ana = Scorekeeper(context.new_page())
    ana.page.goto("/")
    ana.page.get_by_text("Scores are waiting on this phone").click()
    expect(ana.page).to_have_url(game)
    expect(ana.form).to_have_attribute("data-hole", "3")
    ana.tap("7")
    mend(ana.page)
    expect(ana.rows).to_have_count(2)
    expect(ana.page.locator("#unsent")).to_be_hidden()
    ana.enter("9")
    assert ana.stored() == [[9, 40], [20, 8], [7, 9]]


def test_the_laptop_sleeps_through_the_end_of_the_game(own_server, new_game):
    ana = new_game(holes=2)
    own_server.stop()
    ana.pencil("Total 7 8")
    ana.pencil("9 9")
    expect(ana.form).to_be_hidden()
    own_server.start()
    expect(ana.page.locator(".result")).to_contain_text("Ana wins")


def test_a_hole_that_was_stored_before_the_line_went_dead_is_stored_once(new_game):
    ana = new_game()
    ana.page.route("**/events", lambda route: route.abort())
    ana.page.reload()
    lose_reply(ana.page, "**/holes/1")
    ana.pencil("Total 7 8")
    ana.tap("9 9")
    ana.press("Save")
    expect(ana.rows).to_have_count(2)
    assert (ana.stored(), ana.stored("version")) == ([[7, 8], [9, 9]], [1, 1])


@pytest.mark.parametrize(
    ("choice", "stored"),
    [
        ("Keep the saved one", [[9, 8], [20, 30]]),
        ("Use mine", [[7, 8], [20, 30]]),
        ("Mine is Hole 2", [[9, 8], [7, 8], [20, 30]]),
    ],
)
def test_a_hole_that_another_phone_entered_meanwhile_is_a_choice(new_game, phone, choice, stored):
    ana = new_game()
    ben = ana.invite(phone())
    cut(ana.page)
    ana.pencil("Total 7 8")
    ana.pencil("2 0 3 0")
    ben.enter("Total 9 8")
    mend(ana.page)
    expect(ana.page.locator(".conflict tbody td")).to_have_text(["9", "7", "8", "8"])
    ana.press(choice)
    expect(ana.rows).to_have_count(len(stored))
    expect(ana.page.locator("#unsent")).to_be_hidden()
    assert ana.stored() == stored


def test_an_unsent_hole_can_be_undone_and_an_impossible_one_is_held_back(new_game):
    ana = new_game()
    cut(ana.page)
    ana.pencil("Total 7 8")
    ana.press("Undo")
    ana.expect_hands("7", "8")
    ana.tap("Backspace 6 1")
    ana.press("Save")
    expect(ana.message).to_contain_text("A hand scores from")
    expect(ana.page.locator("tr.unsent")).to_have_count(0)


def test_what_the_released_version_left_on_a_phone_opens_and_is_sent(new_game):
    ana = new_game(game="husarengolf")
    game = ana.page.url.split("/")[-2]
    first, second = (hand.get_attribute("data-seat") for hand in ana.page.locator(".hand").all())
    stored = RELEASED.read_text().replace("GAME", game).replace("ANA", first).replace("BEN", second)
    cut(ana.page)
    ana.page.evaluate(STORE, stored)
    ana.page.reload()
    expect(ana.totals).to_have_text(["12", "31"])
    ana.expect_hands("5", "")
    ana.press("Undo")
    ana.expect_hands("20", "8")
    ana.pencil("")
    mend(ana.page)
    expect(ana.rows).to_have_count(2)
    ana.enter("7")
    assert ana.stored() == [[9, 40], [20, 8], [5, 7]]
