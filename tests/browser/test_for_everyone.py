"""WCAG 2.2 AA, as far as a program can tell."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.tour import tour

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
TOO_WIDE = """(size) => {
  document.documentElement.style.fontSize = size;
  const excess = document.documentElement.scrollWidth - innerWidth;
  document.documentElement.style.fontSize = "";
  return excess > 0;
}"""


@pytest.mark.parametrize(
    ("locale", "width", "text"), [("en-GB", 320, "100%"), ("de-DE", 390, "200%")]
)
def test_axe_finds_nothing_and_every_screen_fits(phone, locale, width, text):
    page, axe, found = phone(width, locale=locale, reduced_motion="reduce"), Axe(), []
    for screen in tour(page):
        assert page.locator("html").get_attribute("lang") == locale[:2]
        for scheme in "light", "dark":
            page.emulate_media(color_scheme=scheme)
            options = {"runOnly": STANDARDS, "resultTypes": ["violations"]}
            for fault in axe.run(page, options=options).response["violations"]:
                found.append((screen, scheme, fault["id"], fault["nodes"][0]["html"][:90]))
        found += [(screen, size) for size in {"100%", text} if page.evaluate(TOO_WIDE, size)]
    assert found == []


def test_every_screen_fits_a_phone_on_its_side(phone):
    page = phone(locale="de-DE")
    page.set_viewport_size({"width": 667, "height": 375})
    assert [screen for screen in tour(page) if page.evaluate(TOO_WIDE, "100%")] == []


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
