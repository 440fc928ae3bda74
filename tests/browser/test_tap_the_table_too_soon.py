"""At the digital table, a second or late tap does not press what has just appeared."""

from playwright.sync_api import expect

from tests.support.player import Player

# A second tap on this one's place, in the very frame in which that one appears. Says what it hit.
TAP_AGAIN = """([tapped, appears]) => new Promise((resolve) => {
  const first = document.querySelector(tapped);
  const { right, top, height } = first.getBoundingClientRect();
  const [x, y] = [right - 20, top + height / 2];
  const watch = new MutationObserver(() => {
    const button = document.querySelector(appears);
    if (!button) return;
    watch.disconnect();
    const box = button.getBoundingClientRect();
    const hit = document.elementFromPoint(x, y).closest("button, a");
    hit?.click();
    const isUnder = x > box.left && x < box.right && y > box.top && y < box.bottom;
    resolve({ under: isUnder ? button.textContent.trim() : "", pressed: hit?.id ?? "" });
  });
  watch.observe(document.body, { childList: true, subtree: true });
  first.click();
})"""


def tap_twice(player, tapped, appears):
    player.page.locator(tapped).wait_for()
    outcome = player.page.evaluate(TAP_AGAIN, [tapped, appears])
    assert outcome["pressed"] == ""
    return outcome["under"]


def test_a_second_tap_on_skip_does_not_show_the_next_players_cards(phone):
    table = Player(phone()).start(["Ben", "bot:easy", "Anna"], "husarengolf")
    for _ in range(7):
        table.catch_up()
        table.step()
    table.tap("#draw")
    table.tap("#drop")
    assert tap_twice(table, "#skip", "#next") == "I am Anna"
    expect(table.headline).to_have_text("Pass the phone to Anna")
    expect(table.page.locator(".face")).to_have_count(0)


def test_a_second_tap_neither_knocks_nor_deals_again(phone):
    ana = Player(phone()).start(["Ana", "bot:easy", "bot:easy"], "husarengolf", holes=2)
    ana.step()
    assert tap_twice(ana, "#next", "#knock") == "Knock"
    ana.tap("#draw")
    ana.tap("#drop")
    assert tap_twice(ana, "#skip", "#knock") == "Knock"
    ana.tap("#knock")
    assert tap_twice(ana, "#skip", "#next") == "Deal again"
    expect(ana.result).to_be_visible()
    ana.tap("#next")
    expect(ana.page.locator("#progress")).to_have_text("Round 2 of 2")
