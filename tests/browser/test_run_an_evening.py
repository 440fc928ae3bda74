"""A games night of fourteen, with an organiser, two scorers, a member and a big screen."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults
from tests.support.scorekeeper import SECRET_LINK, Scorekeeper
from tests.support.submitting import submit

PEOPLE = ["Alexandra Öztürk-Meyer", "Alexander", *(f"Guest {n}" for n in range(12))]
# Finishes every table of the latest sitting that is not finished, in the order of its seats.
FINISH = """async (url) => {
  const token = document.cookie.match(/golfscore_csrf=(\\w+)/)[1];
  const json = async (path) => (await fetch(`${path}.json`)).json();
  for (const slug of (await json(url.slice(0, -1))).sittings.at(-1)) {
    const { players, finished } = await json(`/games/${slug}`);
    const body = new URLSearchParams(players.map((_, seat) => ["hand", 10 + seat]));
    const headers = { "X-CSRFToken": token };
    if (!finished) await fetch(`/games/${slug}/holes/1`, { method: "POST", headers, body });
  }
}"""


def by_link(page, url):
    """The link names the server's address on the network, and tests stay on loopback."""
    page.goto("/" + url.split("/", 3)[3])
    return Scorekeeper(page)


def test_an_evening_of_fourteen_on_several_phones(phone):
    olga = Scorekeeper(phone())
    page = olga.page
    page.goto("/evenings/new")
    page.get_by_label("Guests").fill("\n".join(PEOPLE))
    page.locator("label:has([name=usual_length][value=other])").click()
    page.locator("[name=holes]").fill("1")
    olga.follow("Draw the tables")
    evening, club_link = page.url, page.evaluate(SECRET_LINK, "/club/connect")
    expect(page.locator(".tables > li")).to_have_count(4)

    alex = by_link(phone(), club_link)
    submit(alex.page, "/me", name="Alexander")
    alex.follow("Tables and ranking")
    screen = by_link(phone(1280, 720), club_link).page
    streams = []
    screen.on("request", lambda sent: sent.url.endswith("events") and streams.append(sent))
    screen.goto(f"{evening}board")

    olga.follow("The tables’ QR codes")
    for table, link in enumerate(page.locator(".secret-link a").all()[:2], 1):
        scorer = by_link(phone(), link.get_attribute("href"))
        expect(scorer.page.locator("h1")).to_have_text(f"Table {table}")
        scorer.enter("Total 7 8 9 2 0")
        expect(screen.locator("#room ol > li")).to_have_count(4 * table)
    olga.follow("Back")
    page.locator(".placings summary").first.click()
    page.evaluate(FINISH, evening)
    expect(page.locator(".placings li > details")).to_have_count(14)
    expect(page.locator(".placings [open]")).to_contain_text("1st of 4")
    expect(screen.locator("#room ol b").first).to_have_text("100.0")

    with page.expect_event("load"):
        olga.control("By standing").dblclick()
    expect(screen.locator("h2").first).to_have_text("Sitting 2")
    alex.page.get_by_role("link", name="Your table").click()
    expect(alex.tiles.filter(has_text="Alexander")).to_have_count(1)
    assert len(streams) == 1


def screens(page):
    """Yields a name whenever the page shows another screen."""

    def visit(*paths, under=""):
        for path in paths:
            page.goto(under + path)
            yield path

    evening = submit(page, "/evenings/new", game="golf", holes=1, player=PEOPLE[:7])
    page.evaluate(FINISH, evening)
    submit(page, f"{evening}sittings/2", seating="mix")
    submit(page, "/me", name=PEOPLE[0])
    yield "home"
    submit(page, f"{evening}people", player=PEOPLE[:8])
    page.locator(".placings summary").first.click()
    yield "evening"
    yield from visit("board", "codes", "people", "seats", "games", "options", under=evening)
    terms = {"name": "Winter", "game": "golf", "since": "2020-01-01", "until": "2199-01-01"}
    submit(page, "/seasons/new", best=1, **terms)
    page.locator(".placings summary").first.click()
    yield "season"
    yield from visit("/evenings/", "/evenings/new", "/evenings/gather", "/seasons/new")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_every_screen_is_laid_out_soundly(phone, locale):
    page, found = phone(locale=locale, reduced_motion="reduce"), []
    for screen in screens(page):
        faults = layout_faults(page) + (axe_faults(page) if locale == "en-GB" else [])
        found += [f"{screen}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_twenty_five_tables_share_one_screen(phone):
    page = phone(1920, 1080)
    names = [f"Player {number}" for number in range(100)]
    evening = submit(page, "/evenings/new", game="golf", holes=1, player=names)
    page.evaluate(FINISH, evening)
    page.goto(f"{evening}board")
    assert layout_faults(page, [(1920, 1080, "100%")]) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    sizes = page.locator(".tables p").evaluate_all(
        "(lines) => lines.map((line) => parseFloat(getComputedStyle(line).fontSize))"
    )
    assert (len(sizes), min(sizes) >= 24) == (100, True)
