import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.scorekeeper import FOUR, Scorekeeper

FITS = "document.documentElement.scrollWidth <= innerWidth"


def start(page, preset=None, **typed):
    page.goto("/games/new")
    for seat, name in enumerate(FOUR):
        page.locator("[name=player]").nth(seat).fill(name)
    if typed:
        page.locator(".house-rules summary").click()
    keeper = Scorekeeper(page)
    if preset:
        keeper.press(preset)
    for name, value in typed.items():
        page.locator(f"[name={name}]").fill(value)
    keeper.follow("Start the game")
    return keeper


@pytest.mark.parametrize(
    ("preset", "keys", "score"),
    [
        ("Two by two, face up", "9394", 7),
        ("Eight-card Golf", "*778*779", 7),
        ("Nine-card Golf", "95a95a94a", 14),
    ],
)
def test_each_layout_has_its_grid_at_320_pixels(phone, preset, keys, score):
    keeper = start(phone(width=320, height=568), preset)
    expect(keeper.page.locator("[data-slot]")).to_have_count(len(keys))
    assert keeper.page.evaluate(FITS)
    keeper.page.keyboard.type(keys)
    expect(keeper.notes.first).to_have_text(str(score))


def test_the_keypad_moves_on_as_the_rules_allow_and_asks_who_closed(phone):
    keeper = start(phone(), king="50", closer_penalty="10")
    keeper.tap("Total 1 2 0 7 Next 9 9 2 0 Next")
    keeper.expect_hands("120", "7", "99", "20")
    keeper.press("Save")
    expect(keeper.message).to_contain_text("who went out")
    keeper.tiles.last.click()
    keeper.save()
    assert keeper.stored("points") == [[120, 7, 99, 30]]


@pytest.mark.parametrize("layout", ["4", "8", "9"])
def test_each_layout_plays_on_the_screen_at_320_pixels(phone, layout):
    ana = Player(phone(width=320, height=568))
    ana.start(["Ana", *["bot:medium"] * 3], rules={"layout": layout, "jokers": "-2"})
    expect(ana.page.locator(".near .card")).to_have_count(int(layout))
    assert ana.page.evaluate(FITS)
    ana.play_hole()
    assert ana.page.evaluate(FITS)
