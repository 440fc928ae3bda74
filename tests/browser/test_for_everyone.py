"""WCAG 2.2 AA, as far as a program can tell."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import SCREENS, axe_faults, layout_faults
from tests.support.player import Player
from tests.support.submitting import submit

ON_ITS_SIDE = (667, 375, "100%")


def side_roads(page):
    """Yields a name for each of the screens that no other test lays out."""

    def visit(*paths, under=""):
        for path in paths:
            page.goto(under + path)
            yield path or "scorecard"

    yield from visit("/join/dead", "/clubs/new", "/rules/husarengolf")
    submit(page, "/clubs/new", name="Stammtisch")
    names = ["Anna", "Jürgen", "Mei", "Oma Hilde"]
    game = submit(page, "/games/new", game="husarengolf", player=names, king=0)
    submit(page, f"{game}holes/1", hand=["A 2 Q J", 14, 9, 30], closer=2)
    submit(page, f"{game}holes/1", hand=[5, 14, 9, 30])
    yield "conflict"
    page.evaluate("localStorage.clear()")
    yield from visit("", "options", "share", "rules/change", "story", "details", under=game)
    submit(page, f"{game}play-on/9")
    yield "refusal"
    yield from visit("/club/delete", "/club/data")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_the_side_roads_are_laid_out_soundly(phone, locale):
    page, found = phone(locale=locale, reduced_motion="reduce"), []
    for screen in side_roads(page):
        assert page.locator("html").get_attribute("lang") == locale[:2]
        faults = layout_faults(page, (*SCREENS, ON_ITS_SIDE))
        faults += axe_faults(page) if locale == "en-GB" else []
        found += [f"{screen}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}.")


def test_a_game_is_scored_by_keyboard_and_each_score_is_announced(phone):
    page = phone(has_touch=False)
    page.goto("/games/new")
    tab_to(page, "[name=player]")
    page.keyboard.type("Ana\nBen")
    tab_to(page, "[name=usual_length]")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    tab_to(page, "[name=holes]")
    with page.expect_event("load"):
        page.keyboard.type("2\n")
    page.keyboard.type("a2kt5k" * 2)
    tab_to(page, "[data-save]")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Hole 1 saved: 14 · 14. Total Ana 14")
    expect(page.locator("[data-save]")).to_be_focused()
    page.keyboard.type("333444" + "555666\n")
    expect(page.locator("#announcer")).to_contain_text("Ana wins")
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()


def test_a_hole_is_played_by_keyboard_and_the_focus_is_never_lost(phone):
    ana = Player(phone(has_touch=False)).start(["Ana", "bot:easy"])
    page = ana.page
    for position in 0, 1:
        tab_to(page, f"#spot-{position}")
        page.keyboard.press("Space")
    for position in 2, 3, 4, 5:
        expect(page.locator("#draw")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#announcer")).to_contain_text("Drawn")
        tab_to(page, f"#spot-{position}")
        page.keyboard.press("Enter")
    expect(page.locator("#next")).to_be_focused()


def test_the_big_screen_follows_the_game(new_game):
    ana = new_game()
    screen = ana.page.context.new_page()
    screen.set_viewport_size({"width": 1280, "height": 720})
    screen.goto(f"{ana.page.url}board")
    ana.enter("Total 9 7")
    expect(screen.locator("#board li")).to_have_text(["1 Ben +7 7", "2 Ana +9 9"])
    assert screen.locator("#board b").first.bounding_box()["height"] > 100
