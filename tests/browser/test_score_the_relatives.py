"""Each relative on its own keypad: one hole with the server, and one without."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.support.layout import layout_faults
from tests.support.network import cut, mend

SMALL_PHONE = [(320, 568, "100%")]


class Hole(NamedTuple):
    keys: str
    notes: list[str]
    """Under each hand, before the save."""
    points: list[int]
    closer: int | None = None
    working: str = ""


GAMES = {
    "golf4": (
        Hole("5 3 5 K  5 5 6 4", ["13", "20"], [13, 20]),
        Hole("Total 1 0 Plus 5 Plus 3 Next 7", ["", ""], [18, 7]),
        ["31", "27"],
    ),
    "playnine": (
        Hole("0 12 11 5 3 1 1 0  5 5 5 4 5 5 5 4", ["33", "−15"], [33, -15], None, "number: −15"),
        Hole("−5 −5 3 4 −5 −5 3 4  Total Minus 9", ["−30", ""], [-30, -9]),
        ["3", "−24"],
    ),
    "skyjo": (
        Hole("7 1 −2 0 7 2 12 0 7 3 5 −1  4 5 6 Next", ["20 → 40", "15"], [40, 15], 0, "doubled"),
        Hole("1 2 1 3 1 4 Next  Total 9 Next", ["9", "→ 18"], [9, 18], 1),
        ["49", "33"],
    ),
    "cabo": (
        Hole("12 13 13 12 Next  9 Next", ["50 → 0", "9 → 50"], [0, 50], 1, "no points"),
        Hole("1 2 3 Next  Total 4 0", ["6", "→ 50"], [6, 50], 1),
        ["6", "50"],
    ),
    "other": (
        Hole("7 4 Next Minus 1 2 0 0", ["", ""], [74, -1200]),
        Hole("2 5 0 Plus 5 0 Next 3 Next", ["", ""], [300, 3]),
        ["374", "−1197"],
    ),
}


def type_in(keeper, hole):
    keeper.tap(hole.keys)
    if hole.closer is not None:
        expect(keeper.message).to_contain_text("the player who")
        keeper.tiles.nth(hole.closer).click()
    expect(keeper.notes).to_have_text(hole.notes)


@pytest.mark.parametrize("game", GAMES)
def test_a_hole_with_the_server_and_one_without(new_game, game):
    first, second, totals = GAMES[game]
    ana = new_game(game=game, width=320, height=568)
    assert layout_faults(ana.page, SMALL_PHONE) == []
    type_in(ana, first)
    expect(ana.page.locator("#outcome")).to_contain_text(first.working)
    assert layout_faults(ana.page, SMALL_PHONE) == []
    ana.save()

    cut(ana.page)
    type_in(ana, second)
    ana.pencil("")
    expect(ana.totals).to_have_text(totals)
    mend(ana.page)
    expect(ana.page.locator("tr.unsent")).to_have_count(0)
    assert ana.stored("points") == [first.points, second.points]
    expect(ana.totals).to_have_text(totals)


def test_cabo_asks_once_for_its_caller_and_takes_cards_from_a_keyboard(new_game):
    ana = new_game(game="cabo")
    ana.page.keyboard.type("1 12 10\n13,0,1")
    ana.press("Save")
    ana.expect_hands("1 12 10", "13 0 1")
    expect(ana.message).to_contain_text("If nobody did, just save")
    ana.save()
    assert ana.stored("points") == [[23, 14]]
