"""The scorecard suits a small screen, weak eyes and a slow network."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults

CROWD = ["W" * 40, "Ärger Ölmann", "Alexander", "Alexandra", "محمد عبد الرحمن", "山田", "G", "Hal"]
SCREENS = ((320, 568, "100%"), (320, 568, "150%"), (320, 568, "200%"), (1280, 800, "100%"))
# What is not wholly on the screen, or lies under something else.
OUT_OF_VIEW = """() => [...document.querySelectorAll(
  ".sheet tr:nth-last-child(1 of [data-hole]) b, .sheet tfoot b, [data-save]"
)].filter((each) => {
  const { left, width, top, bottom } = each.getBoundingClientRect();
  const shows = (y) => each.contains(document.elementFromPoint(left + width / 2, y));
  return !shows(top + 3) || !shows(bottom - 3);
}).map((each) => each.textContent)"""


def assert_legible(page):
    assert layout_faults(page, SCREENS) == []
    page.locator("[data-save]").click(trial=True)
    for size in "200%", "100%":
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
        page.evaluate("scrollTo(0, 1e6)")
        assert (size, page.evaluate(OUT_OF_VIEW)) == (size, [])


@pytest.mark.parametrize("players", range(2, 9))
def test_the_scorecard_its_result_and_the_big_screen_can_be_read(new_game, players):
    hands = ["-6", "60", *["44"] * (players - 2)]
    phone = {"width": 320, "height": 568, "reduced_motion": "reduce"}
    ana = new_game(CROWD[:players], holes=4, played=[hands] * 3, **phone)
    page = ana.page
    assert_legible(page)
    ana.tap("Total")
    page.keyboard.type("".join(hands)[:-1])
    assert_legible(page)

    ana.press("Large mode")
    assert layout_faults(page, SCREENS) == []
    ana.press("Large mode")

    page.keyboard.type(hands[-1][-1])
    ana.save()
    expect(page.locator(".result")).to_have_css("display", "grid")
    assert layout_faults(page, SCREENS) == []

    page.goto(page.url + "board")
    assert layout_faults(page, SCREENS) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_large_mode_is_one_tap_away_and_remembered(new_game):
    ana = new_game(["Alexandra Öztürk-Meyer", "Ben", "Cy"], width=320, height=568)
    ana.enter("Total 2 0 7 9")
    ana.press("Large mode")
    ana.page.reload()
    ana.tap("3")
    expect(ana.page.locator("[data-current]")).to_have_text("Alexandra Öztürk-Meyer")
    left, top = ({key: ana.control(key).bounding_box()[axis] for key in "1230"} for axis in "xy")
    assert (top["1"], left["2"]) == (top["3"], left["0"])
    heights = [total.bounding_box()["y"] for total in ana.totals.all()]
    assert heights[1] < heights[2] < heights[0]
    assert layout_faults(ana.page) + axe_faults(ana.page) == []
    ana.enter("1 8 8")
    expect(ana.totals).to_have_text(["51", "15", "17"])


def test_a_running_game_is_rearranged(new_game):
    played = [(1, 2, 3), (10, 20, 30), (4, 5, 6)]
    ana = new_game(["Ärger Ölmann", "Ben", "Cy"], played=played, width=320, height=568)
    scorecard = ana.page.url
    ana.follow("Hole 2")
    assert layout_faults(ana.page) == []
    ana.follow("Remove Hole 2")
    expect(ana.control("Put back")).to_be_visible()
    ana.page.goto(scorecard)
    assert ana.stored() == [[1, 2, 3], [4, 5, 6]]
    ana.follow("Players and options")
    assert layout_faults(ana.page) == []
    ana.follow("Move player 3 up")
    ana.follow("Back")
    expect(ana.totals).to_have_text(["5", "9", "7"])


def saved_picture(keeper):
    save = keeper.control("Save as a picture")
    expect(save).to_have_attribute("download", "golfscore.png")
    with keeper.page.expect_download() as saved:
        save.click()
    return saved.value.path().read_bytes()


def test_a_result_is_shared_as_a_picture_or_else_saved(new_game, phone):
    ana = new_game(holes=1, played=[(7, 8)])
    watcher = ana.invite(phone(), to_watch=True)
    before = saved_picture(watcher)
    assert before.startswith(b"\x89PNG")

    ana.follow("Undo")
    ana.enter("9")
    expect(watcher.page.locator(".result h2")).to_have_text("Ben wins")
    assert saved_picture(watcher) != before

    ana.page.add_init_script("""navigator.canShare = () => true;
      navigator.share = async ({ files }) => { window.shared = files[0].type };""")
    ana.page.reload()
    ana.press("Share as a picture")
    assert ana.page.evaluate("window.shared") == "image/png"


def test_a_first_visit_is_60_kb_at_most_and_all_from_this_server(new_game, phone, server):
    ana = new_game(played=[(7, 8)])
    page = phone(storage_state=ana.page.context.storage_state())
    requests = []
    page.on("request", lambda request: requests.append(request))
    with page.expect_request("**/events"):
        page.goto(ana.page.url)

    assert all(request.url.startswith(f"{server.phone_url}/") for request in requests)
    sizes = [request.sizes() for request in requests if request.resource_type != "eventsource"]
    weight = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 0 < weight <= 60_000
