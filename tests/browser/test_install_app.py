"""A browser trusts 127.0.0.1 as it does HTTPS, so these run there."""

from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.scorekeeper import Scorekeeper

KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname))))
  .flat().filter((path) => !path.startsWith("/static/"))"""


def wait_until_kept(page, text):
    kept = "async () => (await caches.match(location.pathname, {ignoreVary: true}))?.text()"
    for _ in range(150):
        if text in (page.evaluate(kept) or ""):
            return
        page.wait_for_timeout(100)
    raise AssertionError("The page was not kept.")


def test_the_game_in_progress_reopens_with_no_server_and_secrets_are_not_kept(own_server, phone):
    page = phone(base_url=own_server.url)
    Player(page).start(["Ana", "bot:easy"], "husarengolf").step()
    ana = Scorekeeper(page)
    ana.start(["Ana", "Ben"], "golf", None)
    ana.enter("Total 7 8")
    wait_until_kept(page, "Hole 1 saved")
    assert page.evaluate(KEPT) == ["/" + page.url.split("/", 3)[3]]

    own_server.stop()
    ana = Scorekeeper(page.context.new_page())
    ana.page.goto("/")
    ana.tap("9 9")
    ana.press("Save")
    expect(ana.totals).to_have_text(["16", "17"])
    own_server.start()
    expect(ana.rows).to_have_count(2)


def test_an_upgrade_empties_what_the_version_before_kept(own_server, phone):
    page = phone(base_url=own_server.url)
    page.goto("/healthz")
    page.evaluate("async () => (await caches.open('before')).put('/games/old/', new Response())")
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.evaluate(KEPT) == []


def test_a_phone_with_the_pocket_edition_is_offered_it_when_the_server_is_gone(own_server, phone):
    page = phone(base_url=own_server.url)
    page.goto("/healthz")
    page.evaluate("async () => { await caches.open('pocket-luggage') }")
    ana = Scorekeeper(page)
    ana.start(["Ana", "Ben"], "golf", None)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    offer = ana.control("Carry on without the server")
    expect(offer).to_be_hidden()

    own_server.stop()
    expect(offer).to_be_visible()
    with page.expect_request("**/pocket/?away"):
        page.evaluate("location.assign('/games/new')")


def test_the_screen_stays_awake_during_a_game(own_server, phone):
    page = phone(base_url=own_server.url)
    page.add_init_script("navigator.wakeLock.request = async (kind) => { window.awake = kind; }")
    Scorekeeper(page).start(["Ana", "Ben"], "golf", None)
    assert page.evaluate("window.awake") == "screen"


def test_a_wake_lock_that_needs_a_tap_is_asked_for_on_one(own_server, phone):
    page = phone(base_url=own_server.url)
    page.add_init_script("""window.locks = 0;
      navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        window.locks += 1;
        return { released: false };
      }""")
    ana = Scorekeeper(page)
    ana.start(["Ana", "Ben"], "golf", None)
    assert page.evaluate("window.locks") == 0
    ana.tap("A 2 K")
    assert page.evaluate("window.locks") == 1


def test_an_app_without_the_browsers_cookies_finds_its_club(new_game, phone):
    ana = new_game(["Ana", "Zebedee"])
    start = ana.page.locator("[rel=manifest]").evaluate(
        "async ({ href }) => (await (await fetch(href)).json()).start_url"
    )
    app = phone()
    app.goto(start)
    expect(app.get_by_role("link", name="Zebedee")).to_be_visible()


def test_over_plain_http_a_link_can_still_be_copied(new_game):
    ana = new_game()
    ana.follow("Invite phones")
    assert ana.page.evaluate("isSecureContext") is False
    ana.press("Copy the link")
    expect(ana.control("Copied")).to_be_visible()
