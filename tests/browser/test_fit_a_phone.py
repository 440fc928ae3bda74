"""The scorecard suits a small screen and a slow network."""

from playwright.sync_api import expect

CROWD = ["W" * 40, "Jürgen", "Αλέξανδρος", "محمد عبد الرحمن", "山田太郎", "Fay", "Gus", "Hal"]
TOO_WIDE = """() => [...document.querySelectorAll("html, .sheet-paper, .sheet td, #entry, .result")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > 320)
  .map((each) => each.outerHTML.slice(0, 80))"""


def test_the_fullest_scorecard_fits_320_pixels(new_game):
    ana = new_game(CROWD, holes=18, width=320, height=568)
    assert ana.page.evaluate(TOO_WIDE) == []
    ana.tap("Total")
    for number in range(1, 19):
        assert ana.page.evaluate(TOO_WIDE) == []
        ana.page.keyboard.type("-660789078\n")
        expect(ana.rows).to_have_count(number)
    expect(ana.totals.first).to_have_text("−108")
    expect(ana.page.locator(".result")).to_be_visible()
    assert ana.page.evaluate(TOO_WIDE) == []


def test_a_first_visit_is_60_kb_at_most_and_all_from_this_server(new_game, phone, server):
    ana = new_game()
    ana.enter("Total 7 8")
    page = phone(storage_state=ana.page.context.storage_state())
    requests = []
    page.on("request", lambda request: requests.append(request))
    with page.expect_request("**/events"):
        page.goto(ana.page.url)

    assert all(request.url.startswith(f"{server.phone_url}/") for request in requests)
    sizes = [request.sizes() for request in requests if request.resource_type != "eventsource"]
    weight = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 0 < weight <= 60_000
