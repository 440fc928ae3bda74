"""What was typed outlives the page and the network, and is stored once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scorekeeper import Scorekeeper

SAVING = re.compile(r"/holes/\d+$")
SEND = """(form) =>
  fetch(form.action, {method: "POST", body: new FormData(form), redirect: "manual"})"""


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


def test_a_failed_save_says_so_and_keeps_the_entry(new_game):
    ana = new_game()
    ana.tap("Total 7 8")
    expect(ana.page.locator(".verdict[data-score]")).to_have_count(2)
    ana.page.route(SAVING, lambda route: route.abort(), times=1)
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved")
    ana.expect_hands("7", "8")
    ana.save()
    assert ana.stored() == [[7, 8]]


def test_a_late_preview_does_not_hide_a_failed_save(new_game):
    ana = new_game()
    held = []
    ana.page.route(re.compile("/preview"), lambda route: held.append(route))
    ana.page.route(SAVING, lambda route: route.abort())
    ana.tap("Total 7 8")
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved")
    held[0].continue_()
    expect(ana.page.locator(".verdict[data-score]")).to_have_count(1)
    expect(ana.message).to_contain_text("Not saved")


@pytest.fixture
def unanswered(new_game):
    """Ana's save of 7 and 8 has reached the server, but she has heard nothing since."""
    ana = new_game()
    ana.page.route("**/events", lambda route: route.abort())
    ana.page.reload()
    ana.page.route(ana.page.url, lambda route: route.abort())
    ana.tap("Total 7 8")
    ana.form.evaluate(SEND)
    ana.page.route(SAVING, lambda route: route.abort())
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved")
    return ana


def test_a_save_whose_reply_was_lost_is_recognised(unanswered):
    ana = unanswered
    ana.page.unroute_all()
    expect(ana.saved).to_have_text("7 · 8")
    ana.expect_hands("", "")


def test_a_change_after_a_lost_reply_is_kept(unanswered):
    ana = unanswered
    ana.tap("Backspace 9")
    ana.page.unroute_all()
    expect(ana.saved).to_have_text("7 · 8")
    ana.expect_hands("7", "9")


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
