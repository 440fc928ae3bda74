import pytest
from playwright.sync_api import expect

from tests.support.network import lose_reply
from tests.support.player import Player


def test_from_the_home_page_to_holding_cards_in_two_taps(phone):
    page = phone()
    page.goto("/clubs/new")
    page.get_by_label("Name of the club").fill("Ours")
    page.get_by_role("button", name="Start the club").click()
    page.get_by_role("link", name="Play on the screen").click()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator(".near .card")).to_have_count(6)
    expect(page).to_have_title("Your turn · Golfscore")


@pytest.mark.parametrize("game", ["golf", "husarengolf"])
def test_a_whole_game_against_bots(phone, game):
    ana = Player(phone()).start(["Ana", "bot:easy", "bot:expert"], game, holes=3)
    for _ in range(2):
        ana.play_hole()
        ana.tap("#next")
    ana.play_hole()
    ana.page.get_by_role("link", name="See who won").click()
    expect(ana.page.locator(".result")).to_be_visible()
    expect(ana.page.locator("tr[data-hole]")).to_have_count(3)


def test_a_bots_turn_plays_out_by_itself(phone):
    ana = Player(phone()).start(["Ana", "bot:easy"])
    ana.step()
    ana.page.locator("#take").click()
    ana.tap("#spot-5")
    expect(ana.page).to_have_title("Bot Birdie’s turn · Golfscore")
    expect(ana.page).to_have_title("Your turn · Golfscore")
    expect(ana.page.locator("#announcer")).to_contain_text("Bot Birdie:")


def test_a_round_on_one_shared_phone(phone):
    table = Player(phone()).start(["Ana", "Ben"], "husarengolf")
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


def test_a_hole_between_two_browsers_with_a_restart_in_the_middle(phone, own_server):
    ana, ben = Player(phone()).start(["Ana", "open"]), Player(phone())
    link = ana.page.locator(".secret-link a").get_attribute("href")
    ben.page.goto("/" + link.split("/", 3)[3])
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
    for player in [ben, ana] * 3:
        expect(player.page.locator("#draw")).to_be_visible()
        player.step()
        player.step()
    for player in ana, ben:
        expect(player.result).to_contain_text("Ana went out")


def test_a_move_whose_reply_is_lost_is_played_once(phone):
    ana = Player(phone()).start(["Ana", "bot:easy"])
    ana.step()
    lose_reply(ana.page, "**/moves")
    ana.tap("#draw")
    expect(ana.page.locator("#stock")).to_contain_text("38")
    expect(ana.page.get_by_role("alert")).to_have_count(0)
