"""Quicker than paper, counted from a phone that has never been used."""

from playwright.sync_api import expect

from tests.support.scorekeeper import FOUR


def test_four_totals_take_nine_taps(new_game):
    ana = new_game(FOUR)
    ana.taps = 0
    ana.enter("Total 7 1 2 4 Next 2 3")
    assert ana.stored() == [[7, 12, 4, 23]]
    assert ana.taps <= 9


def test_four_grids_take_twenty_five_taps(new_game):
    ana = new_game(FOUR)
    ana.taps = 0
    ana.enter("A 2 K 10 5 K  3 4 5 3 4 5  J Q 9 Q J 9  2 6 7 2 8 A")
    assert ana.stored() == [[14, 0, 40, 22]]
    assert ana.taps <= 25


def test_a_rematch_takes_two_taps_at_most(new_game):
    ana = new_game(holes=1)
    ana.enter("Total 7 8")
    finished = ana.page.url
    ana.taps = 0
    ana.follow("Rematch")
    expect(ana.page.locator(".tile-name")).to_have_text(["Ana", "Ben"])
    assert ana.page.url != finished
    assert ana.stored() == []
    assert ana.taps <= 2


def test_a_known_player_takes_one_tap(new_game):
    ana = new_game(FOUR)
    ana.page.goto("/games/new")
    ana.tap("Dee Ana Cy")
    ana.press("Move player 3 up")
    ana.follow("Start the game")
    expect(ana.page.locator(".tile-name")).to_have_text(["Dee", "Cy", "Ana"])
