"""Two phones keep one scorecard."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def overtaken(new_game, phone):
    """Ben is half-way through the first hole when Ana saves it."""
    ana = new_game()
    ben = ana.invite(phone())
    ben.tap("Total 9 1")
    ana.enter("Total 7 8")
    expect(ben.saved).to_have_text("7 · 8")
    return ana, ben


@pytest.mark.parametrize(
    ("choice", "stored", "totals"),
    [
        ("Keep the saved one", [[7, 8]], ["7", "8"]),
        ("Use mine", [[9, 12]], ["9", "12"]),
        ("Mine is Hole 2", [[7, 8], [9, 12]], ["16", "20"]),
    ],
)
def test_two_results_for_one_hole_are_a_choice(overtaken, choice, stored, totals):
    ana, ben = overtaken
    ben.tap("2")
    ben.press("Save")
    expect(ben.page.locator(".conflict tbody td")).to_have_text(["7", "9", "8", "12"])
    assert ana.stored() == [[7, 8]]

    ben.press(choice)
    ben.expect_hands("", "")
    for each in ana, ben:
        expect(each.totals).to_have_text(totals)
    assert ana.stored() == stored
    expect(ben.page.locator(".notice:visible")).to_have_count(0)


def test_whoever_is_overtaken_is_told_and_may_clear(overtaken):
    _, ben = overtaken
    expect(ben.message).to_contain_text("Another phone has changed the game")
    ben.expect_hands("9", "1")
    ben.tap("Clear")
    expect(ben.form).to_have_attribute("data-hole", "2")


def test_a_draft_that_was_overtaken_is_offered_after_a_reload(overtaken):
    _, ben = overtaken
    ben.page.reload()
    ben.follow("Compare")
    ben.expect_hands("9", "1")


def test_a_live_update_does_not_disturb_typing(new_game, phone):
    ana = new_game()
    ana.enter("Total 7 8")
    ben = ana.invite(phone())
    ben.tap("Total 9 1")
    place = ben.control("2").bounding_box()

    ana.follow("Hole 1")
    ana.tap("2 0")
    ana.follow("Save")
    expect(ben.totals).to_have_text(["20", "8"])
    assert ben.control("2").bounding_box() == pytest.approx(place, abs=1)
    ben.enter("2")
    assert ben.stored() == [[20, 8], [9, 12]]


def test_a_draft_stays_with_its_players_when_another_joins(new_game, phone):
    ana = new_game()
    ben = ana.invite(phone())
    ben.tap("Total 9 1")
    ana.page.goto(f"{ana.page.url}players")
    ana.page.locator("[name=name]").fill("Cy")
    ana.page.get_by_label("Plays after").select_option(label="Ana")
    ana.follow("Add to the game")
    ben.expect_hands("9", "", "1")
    ben.enter("2 3 0")
    assert ben.stored() == [[9, 30, 12]]


def test_a_watcher_catches_up_after_a_restart(own_server, new_game, phone):
    ana = new_game()
    watcher = ana.invite(phone(), to_watch=True)
    own_server.stop()
    expect(watcher.page.get_by_text("Reconnecting")).to_be_visible()
    ana.tap("Total 7 8")
    own_server.start()
    ana.save()
    expect(watcher.totals).to_have_text(["7", "8"])
    expect(watcher.page.get_by_text("Reconnecting")).to_be_hidden()
