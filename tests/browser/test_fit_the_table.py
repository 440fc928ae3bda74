"""The digital table suits a small screen, weak eyes and long words."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults
from tests.support.player import Player
from tests.support.submitting import submit

ME = "Alexandra Öztürk-Meyer"
SMALL = {"width": 320, "height": 568, "reduced_motion": "reduce"}
# Where the near hand lies, provided that it and the buttons are on the screen without scrolling.
HAND = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const { left, top, width, height } = box(".near .spots");
  const fits = box(".table-actions").bottom + scrollY <= innerHeight;
  return fits && [left, top + scrollY, width, height].map(Math.round).join();
}"""


def hole(page, **game):
    """Yields a name for each thing that a hole at a table of six shows."""
    submit(page, "/play/new", player=[ME, *["bot:easy"] * 5], holes=2, **game)
    player = Player(page)
    yield "opening"
    while not player.has("#draw"):
        player.step()
        player.catch_up()
    yield "turn"
    player.tap("#draw")
    player.tap("#hint", changes="data-version")
    yield "hint"
    player.play_hole()
    yield "end"


def review(page):
    page.locator("#show-log").click()
    yield "log"
    page.keyboard.press("Escape")
    with page.expect_event("load"):
        page.locator("#review").click()
    yield "review"
    page.locator(".review summary").click()
    page.locator("#to-end").click()
    expect(page.locator(".turned")).to_be_visible()
    yield "end of the replay"


@pytest.mark.parametrize(
    ("locale", "game"),
    [
        ("en-GB", {"game": "golf"}),
        ("de-DE", {"game": "golf"}),
        ("de-DE", {"game": "golf", "layout": 10}),
        ("de-DE", {"game": "husarengolf"}),
    ],
    ids=["six", "six in German", "ten in German", "four in German"],
)
def test_my_hand_stays_whole_in_one_place_and_nothing_collides(phone, locale, game):
    page, found, places = phone(locale=locale, **SMALL), [], {}

    def check(screen):
        faults = layout_faults(page) + (axe_faults(page) if locale == "en-GB" else [])
        found.extend(f"{screen}: {fault}" for fault in faults)

    for screen in hole(page, **game):
        places[screen] = page.evaluate(HAND)
        check(screen)
    names = page.locator(".plate bdi").all_text_contents()
    for screen in review(page):
        check(screen)
    assert not found, "\n".join(found)
    assert places == dict.fromkeys(places, places["opening"] or "on the screen")
    assert len(set(names)) == 6


def seats(host, guest):
    """Yields the name of a screen, and the page that shows it."""
    players = [ME, "Alexander", "open", "open", "bot:easy", "bot:expert"]
    table = submit(host, "/play/new", game="husarengolf", player=players)
    yield "lobby", host
    guest.goto(host.locator(".secret-link a").get_attribute("href"))
    guest.locator("#your-name").fill("W" * 40)
    yield "guest's lobby", guest
    with guest.expect_event("load"):
        guest.locator(".sit-down button").click()
    expect(host.locator(".vacant")).to_have_count(1)
    host.locator(".seats button").click()
    expect(host.locator(".hand-over")).to_be_visible()
    yield "hand-over", host
    for _ in range(2):
        Player(guest).step()
    expect(guest.locator("#nudge")).to_be_visible()
    yield "waiting", guest
    host.goto(table.removesuffix("table") + "seats")
    yield "seats", host
    host.locator("[formaction$='/bot']").nth(2).click()
    expect(guest.locator(".notice button")).to_be_visible()
    yield "stand-in", guest


def test_the_lobby_and_what_is_said_about_seats_fit(phone):
    host, guest = (phone(locale="de-DE", **SMALL) for _ in range(2))
    found = []
    for screen, page in seats(host, guest):
        found += [f"{screen}: {fault}" for fault in layout_faults(page) + axe_faults(page)]
    assert not found, "\n".join(found)
