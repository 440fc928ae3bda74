"""The daily deal, a puzzle and the page of progress, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults
from tests.support.player import Player
from tests.support.submitting import submit

# Plays the game at this address to its end, turning up one card after another.
FINISH = """async (game) => {
  const headers = { "X-CSRFToken": document.cookie.match(/golfscore_csrf=(\\w+)/)[1] };
  for (let view; !(view = await (await fetch(`${game}view.json`)).json()).finished; ) {
    const take = `take ${view.grids[view.seat].indexOf("?")}`;
    const move = view.legal.includes(take) ? take : view.legal[0];
    const body = new URLSearchParams({ move, number: view.number });
    await fetch(`${game}moves`, { method: "POST", headers, body, redirect: "manual" });
  }
}"""


def follow(page, selector):
    with page.expect_event("load"):
        page.locator(selector).first.click()


def a_day(page):
    """Yields a name whenever the page shows another screen."""
    submit(page, "/play/practice", player="Alexandra Öztürk-Meyer")
    yield "practice"
    page.goto("/play/daily")
    yield "invitation"
    page.goto("/")
    follow(page, "#daily")
    table = page.url
    Player(page).step()
    page.goto("/")
    yield "home"
    follow(page, "#daily")
    assert page.url == table
    expect(page.locator("#draw")).to_be_visible()
    expect(page.locator("#hint")).to_have_count(0)
    page.goto("/")
    page.evaluate(FINISH, table.removesuffix("table"))
    follow(page, ".daily-card a")
    expect(page.locator(".day-table li")).to_have_count(1)
    yield "result"
    follow(page, ".day-actions .primary")
    yield "puzzle"
    follow(page, "#draw, #drop")
    expect(page.locator(".lit").first).to_be_visible()
    yield "answer"
    page.goto("/play/daily")
    follow(page, "a[href*='/play/progress/']")
    expect(page.locator(".catch-up")).to_have_count(0, timeout=60_000)
    yield "progress"


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_a_day(phone, locale):
    page, found = phone(locale=locale, reduced_motion="reduce"), []
    for screen in a_day(page):
        faults = layout_faults(page) + (axe_faults(page) if locale == "en-GB" else [])
        found += [f"{screen}: {fault}" for fault in faults]
    assert not found, "\n".join(found)
