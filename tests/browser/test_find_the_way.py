"""The pages outside a game: how they are laid out, and how one gets about."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults
from tests.support.scorekeeper import Scorekeeper
from tests.support.submitting import submit

CROWD = ["Alexander", "Alexandra", "Oma Hildegard", "Özil", "محمد", "山田太郎", "W" * 40, "Jo"]
# Quicker than a page for each form.
PLAY = """async (games) => {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const post = (url, fields) => fetch(url, {
    method: "POST",
    headers: { "X-CSRFToken": token },
    body: new URLSearchParams(fields),
  });
  for (const [names, holes] of games) {
    const players = names.map((name) => ["player", name]);
    const { url } = await post("/games/new", [["game", "golf"], ["holes", holes], ...players]);
    for (let hole = 1; hole <= holes; hole++) {
      await post(`${url}holes/${hole}`, names.map((_, seat) => ["hand", 20 + seat * hole]));
    }
  }
}"""


def found_club(page, *games):
    """Each game is its players and its number of holes."""
    submit(page, "/clubs/new", name="Stammtisch Grüner Baum")
    page.evaluate(PLAY, games)


def screens(page):
    """Yields a name whenever the page shows another screen."""

    def visit(*paths):
        for path in paths:
            page.goto(path)
            yield path

    yield from visit("/", "/join", "/nowhere", "/rules/golf")
    found_club(page)
    yield from visit("/games/", "/")
    page.evaluate(PLAY, [(CROWD, 3)] * 3)
    submit(page, "/me", name="Alexandra")
    submit(page, "/games/new", game="golf", player=CROWD)
    submit(page, "/play/new", game="golf", player=["Alexandra", *["bot:easy"] * 5])
    yield from visit("/", "/play/new", "/games/new")
    for name in CROWD:
        page.locator(f"[data-player='{name}']").click()
    page.locator(".house-rules summary").click()
    page.locator("label:has([name=usual_length][value=other])").click()
    yield "full form"
    yield from visit("/games/?page=0", "/games/", "/stats/")
    page.locator(".my-statistics").click()
    page.wait_for_url("**/players/**")
    yield "player"
    yield from visit(page.url + "edit", "/club/", "/me", "/club/connect", "/club/devices")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_every_screen_is_laid_out_soundly(phone, locale):
    page, found = phone(locale=locale, reduced_motion="reduce"), []
    for screen in screens(page):
        faults = layout_faults(page) + (axe_faults(page) if locale == "en-GB" else [])
        found += [f"{screen}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_back_returns_to_the_page_of_the_history_and_the_place_on_it(phone):
    page = phone()
    found_club(page, *[(["Ana", "Ben"], 1)] * 28)
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Older").click()
    page.wait_for_url("**page=2")
    last = page.locator("a[data-game]").last
    last.scroll_into_view_if_needed()
    with page.expect_event("load"):
        last.click()
    Scorekeeper(page).follow("Rules")
    Scorekeeper(page).follow("Back")
    Scorekeeper(page).follow("Back")
    assert page.url.endswith("/games/?page=2")
    expect(last).to_be_in_viewport()
    expect(page.locator(".tabs [aria-current]")).to_have_text("History")


def test_thirty_players_fit_and_a_game_takes_a_few_taps(phone):
    page, names = phone(320, 568), [f"Guest {number}" for number in range(30)]
    found_club(page, *[(names[first : first + 6], 1) for first in range(0, 30, 6)])
    page.goto("/")
    ana = Scorekeeper(page)
    ana.follow("Guest 29")
    ana.follow("Score a new game")
    expect(page.locator("[data-player]:visible")).to_have_count(8)
    expect(page.locator("[data-player]").first).to_have_text("Guest 29")
    ana.press("Guest 29")
    page.get_by_text("22 more players").click()
    ana.press("Guest 0")
    assert layout_faults(page) == []
    page.get_by_text("other", exact=True).click()
    page.locator("[name=holes]").fill("5")
    page.get_by_text("to 100").click()
    ana.press("One last turn")
    ana.follow("Start the game")
    page.goto("/")
    expect(page.locator(".on-table")).to_contain_text("Hole 1 · to 100")
    expect(page.locator(".on-table")).to_contain_text("house rules")


def test_another_game_brings_its_own_length_and_asks_its_name(phone):
    page = phone()
    page.goto("/games/new")
    length, title = page.locator("[name=usual_length]:checked"), page.locator("[name=title]")
    expect(length).to_have_value("9")
    expect(title).to_be_hidden()
    page.get_by_text("Skyjo").click()
    expect(length).to_have_value("to-100")
    page.get_by_text("Another game").click()
    expect(page.locator(".length")).to_contain_text("until you end it")
    expect(page.locator(".house-rules")).to_be_hidden()
    title.fill("Rummy")
    for seat, name in enumerate(["Ana", "Ben"]):
        page.locator("[name=player]").nth(seat).fill(name)
    Scorekeeper(page).follow("Start the game")
    expect(page.locator("h1")).to_have_text("Rummy")


@pytest.mark.parametrize("scripts", [True, False])
def test_an_error_is_brought_into_view_and_what_was_typed_is_kept(phone, scripts):
    page = phone(320, 568, java_script_enabled=scripts)
    page.goto("/games/new")
    for seat, name in enumerate(["Ana", "Ben"]):
        page.locator("[name=player]").nth(seat).fill(name)
    page.locator("label:has([name=usual_length][value=other])").click()
    page.locator("[name=holes]").fill("900")
    Scorekeeper(page).follow("Start the game")
    error = page.locator(".errorlist")
    expect(error).to_be_in_viewport(ratio=1)
    box = error.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".thumb").bounding_box()["y"]
    expect(page.locator("[name=holes]")).to_have_value("900")
    expect(page.locator("[name=holes]")).to_be_in_viewport()


def test_the_installed_apps_badge_counts_my_turns(phone):
    page = phone()
    page.add_init_script("""
      navigator.setAppBadge = async (count) => { document.body.dataset.badge = count; };
      const real = matchMedia;
      matchMedia = (query) => real(query.replace("standalone", "browser"));""")
    submit(page, "/play/new", game="golf", player=["Ana", "bot:easy"])
    page.goto("/")
    expect(page.locator("body")).to_have_attribute("data-badge", "1")
