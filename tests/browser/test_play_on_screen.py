import re

from playwright.sync_api import expect

from tests.support.network import lose_reply
from tests.support.player import Player
from tests.support.submitting import submit

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"
# Notes where each card that travels is bound for, and where one is turned over.
WATCH_CARDS = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const spot = this.closest(".spot");
  const how = frames.translate ? "to" : frames.transform && "over at";
  if (spot && how) moved.push(`${how} ${spot.dataset.spot ?? spot.id}`);
  return animate.call(this, frames, timing);
};"""


def test_a_newcomer_holds_cards_in_two_taps_and_is_shown_each_move(phone):
    ana = Player(phone())
    page, lesson = ana.page, ana.page.locator(".lesson")
    page.add_init_script(WATCH_CARDS)
    submit(page, "/clubs/new", name="Ours")
    page.get_by_role("link", name="Play", exact=True).click()
    with page.expect_event("load"):
        page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator(".near .card")).to_have_count(6)
    expect(lesson).to_contain_text("1/4 The lowest hand wins.")
    ana.step()
    ana.catch_up()
    expect(lesson).to_contain_text("2/4")

    page.locator("#take").press("Enter")
    expect(page.get_by_text("Now tap the card that it replaces.")).to_be_visible()
    page.evaluate("moved.length = 0")
    page.locator("#spot-5").click()
    expect(page.locator("#announcer")).to_contain_text("Bot ")
    assert page.evaluate("moved")[:3] == ["to 0.5", "to discard", "over at discard"]
    expect(page.locator("#draw")).to_be_visible()
    expect(page.locator(".ring .foot")).to_contain_text(re.compile("took|kept|threw"))
    page.get_by_role("button", name="Last moves").click()
    expect(page.locator("#log")).to_contain_text("took the")
    page.keyboard.press("Escape")

    left = int(page.locator("#stock .left").text_content().split()[-1])
    lose_reply(page, "**/moves")
    ana.tap("#draw")
    expect(page.locator("#stock")).to_contain_text(str(left - 1))
    expect(page.get_by_role("alert")).to_have_count(0)
    ana.tap("#hint", changes="data-version")
    ana.tap(".lit > .tap")


def test_a_game_against_bots_is_reviewed_and_ends_in_a_result_to_share(phone):
    ana = Player(phone(reduced_motion="reduce"))
    page = ana.start(["Ana", "bot:easy", "bot:expert"], "husarengolf", holes=2).page
    ana.play_hole()
    with page.expect_event("load"):
        page.locator("#review").click()
    page.get_by_role("link", name="To the deal").click()
    page.wait_for_url("**step=0")
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**step=1")
    page.reload()
    expect(page.locator("#moment")).to_have_attribute("data-position", "1.1")
    page.go_back()

    ana.tap("#next")
    ana.play_hole()
    page.get_by_role("link", name="See who won").click()
    expect(page.locator(".result")).to_contain_text("win")
    expect(page.locator("tr[data-hole]")).to_have_count(2)
    picture = page.get_by_role("link", name="Save as a picture")
    expect(picture).to_have_attribute("download", "golfscore.png")
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".near .back")).to_have_count(4)


def test_a_round_on_one_shared_phone(phone):
    table = Player(phone(reduced_motion="reduce")).start(["Ana", "Ben"], "husarengolf")
    for name in "Ana", "Ben":
        expect(table.headline).to_have_text(f"Pass the phone to {name}")
        expect(table.page.locator(".face")).to_have_count(0)
        table.step()
        table.step()
        table.page.reload()
        expect(table.faces).to_have_count(2)
        table.step()
        table.catch_up()
    table.play_hole()
    expect(table.result).to_contain_text("Ana’s knock")


def test_a_hole_between_two_phones_with_a_restart_in_the_middle(phone, own_server):
    ana, ben = (Player(phone(reduced_motion="reduce")) for _ in range(2))
    ana.page.add_init_script(SHARE_SHEET)
    ana.start(["Ana", "open"], rules={"layout": "4"})
    ana.page.get_by_role("button", name="Send the link").click()
    ben.page.goto(ana.page.evaluate("shared"))
    ben.page.get_by_label("Your name").fill("Ben")
    with ben.page.expect_event("load"):
        ben.page.get_by_role("button", name="Sit down").click()
    for player in ana, ben:
        expect(player.headline).to_have_text("Your turn")
        player.step()

    expect(ana.page.locator("#draw")).to_be_visible()
    own_server.stop()
    ana.page.locator("#draw").click()
    expect(ana.page.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    expect(ana.page.locator("#held .face")).to_be_visible()
    expect(ben.page.locator("#held .back")).to_be_visible()

    ana.step()
    ana.page.get_by_role("button", name="Nudge").click()
    game = ana.page.url.removesuffix("table")
    assert ana.page.evaluate("shared") == f"Ben, it is your turn: {game}"
    for player in ben, ana:
        expect(player.page.locator("#draw")).to_be_visible()
        player.step()
        player.step()
    for player in ana, ben:
        expect(player.result).to_contain_text("Ana went out")
