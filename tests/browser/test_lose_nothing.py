"""What was typed outlives the page and the network, and is stored once."""

import re

from playwright.sync_api import expect

from tests.support.scorekeeper import Scorekeeper

SAVING = re.compile(r"/holes/\d+$")


def test_a_draft_survives_a_reload_a_turn_and_a_closed_tab(new_game):
    ana = new_game()
    ana.tap("A 2 K")
    ana.page.reload()
    ana.tap("10 5")
    ana.page.set_viewport_size({"width": 844, "height": 390})
    ana.tap("K Total 1")
    game, context = ana.page.url, ana.page.context
    ana.page.close()

    ana = Scorekeeper(context.new_page())
    ana.page.goto(game)
    ana.enter("2")
    assert ana.stored() == [[14, 12]]
    ana.page.reload()
    ana.expect_hands("", "")


def test_with_nowhere_to_keep_a_failed_save_it_says_so_and_stays_on_the_keypad(new_game):
    ana = new_game()
    ana.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    ana.tap("Total 7 8")
    ana.page.route(SAVING, lambda route: route.abort(), times=1)
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved")
    ana.expect_hands("7", "8")
    ana.save()
    assert ana.stored() == [[7, 8]]


def test_a_double_tap_stores_one_hole(new_game):
    ana = new_game()
    ana.tap("Total 7 8")
    ana.control("Save").dblclick()
    expect(ana.rows).to_have_count(1)
    ana.expect_hands("", "")
    expect(ana.message).to_be_hidden()
    assert ana.stored() == [[7, 8]]


def test_save_straight_after_a_key_is_no_double_tap(new_game):
    ana = new_game()
    ana.tap("Total 7 8")
    ana.control("Save").hover()
    ana.page.mouse.down(click_count=2)
    ana.page.mouse.up(click_count=2)
    expect(ana.saved).to_have_text("7 · 8")
