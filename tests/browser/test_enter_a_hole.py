"""The keypad moves on by itself, and never into a silent error."""

from playwright.sync_api import expect

from tests.support.scorekeeper import FOUR


def test_a_forgotten_next_is_questioned_and_mended(new_game):
    ana = new_game(FOUR)
    ana.tap("Total 7 1 2 4")
    expect(ana.page.get_by_text("Type on, or Next")).to_be_visible()
    ana.tap("2 3")
    ana.press("Save")
    expect(ana.message).to_contain_text("The last total has one digit")
    expect(ana.page.locator(".tile-score")).to_have_text(["7", "12", "42", "3"])
    assert ana.stored() == []

    ana.enter("Backspace Backspace Next 2 3")
    assert ana.stored() == [[7, 12, 4, 23]]


def test_a_minus_that_went_to_the_hand_before_is_questioned(new_game):
    ana = new_game()
    ana.tap("Total 4 Minus 3")
    ana.press("Save")
    expect(ana.message).to_contain_text("The last total has one digit")
    assert ana.stored() == []


def test_a_last_total_of_one_digit_can_be_meant(new_game):
    ana = new_game()
    ana.tap("Total 4 2 3")
    ana.press("Save")
    ana.save()
    ana.enter("8 3")
    assert ana.stored() == [[42, 3], [8, 3]]


def test_next_skips_nobody_and_a_blank_is_not_zero(new_game):
    ana = new_game()
    ana.tap("Total Next")
    ana.expect_turn("Ana")
    ana.tap("7 Next Next")
    ana.expect_turn("Ben")
    ana.press("Save")
    expect(ana.message).to_contain_text("A blank is not 0")
    assert ana.stored() == []


def test_backspace_crosses_players(new_game):
    ana = new_game()
    ana.tap("A 2 3 4 5 6 Total 1 Backspace Backspace")
    ana.expect_turn("Ana")
    ana.expect_hands("A 2 3 4 5", "")
    ana.tap("K 9")
    ana.expect_hands("A 2 3 4 5 K", "9")


def test_undo_hands_the_hole_back(new_game):
    ana = new_game()
    ana.enter("Total 7 1 2")
    expect(ana.saved).to_have_text("7 · 12")
    ana.follow("Undo")
    assert ana.stored() == []
    ana.expect_hands("7", "12")
    ana.enter("8")
    assert ana.stored() == [[8, 12]]


def test_an_earlier_hole_is_corrected(new_game):
    ana = new_game()
    ana.enter("Total 7 8")
    ana.enter("9 9")
    ana.follow("Hole 1")
    ana.tiles.last.tap()
    ana.tap("2 0")
    ana.follow("Save")
    expect(ana.totals).to_have_text(["16", "29"])
    ana.expect_hands("", "")


def test_a_complete_hand_shows_its_score_and_pairs(new_game):
    ana = new_game()
    ana.tap("A 2 K 10 5 K 3")
    expect(ana.notes).to_have_text(["14", ""])
    expect(ana.tiles.first.locator(".matched")).to_have_text(["K", "K"])
    expect(ana.page.locator(".tile.wrong")).to_have_count(0)


def test_penalties_and_the_knock_show_before_saving(new_game):
    ana = new_game(game="husarengolf")
    ana.tap("Total Knocked 1 4 9")
    expect(ana.notes).to_have_text(["→ 5", "→ 0"])
    expect(ana.page.locator("#outcome")).to_have_text("Ana’s knock failed.")


def test_penalty_points_alone_are_a_choice(new_game):
    ana = new_game(game="husarengolf")
    ana.tap("Total 0")
    expect(ana.message).to_contain_text("Ana: A hand scores from 4 to 40")
    ana.enter("Backspace Penalty 0 5")
    assert ana.stored() == [[None, None]]
    assert ana.stored("points") == [[0, 5]]


def test_an_impossible_total_is_refused_at_its_hand(new_game):
    ana = new_game()
    ana.tap("Total 7 6 5")
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved yet")
    expect(ana.page.locator(".tile.wrong .tile-name")).to_have_text(["Ben"])
    ana.expect_hands("7", "65")
    ana.enter("5 6")
    assert ana.stored() == [[7, 56]]


def test_too_few_cards_stay_refused_after_the_preview(new_game):
    ana = new_game()
    ana.tap("A 2 K 10 5 K 3 4")
    ana.press("Save")
    expect(ana.message).to_contain_text("Not saved yet")
    expect(ana.notes.first).to_have_text("14")
    expect(ana.page.locator(".tile.wrong .tile-name")).to_have_text(["Ben"])
    ana.enter("5 3 4 5")
    assert ana.stored() == [[14, 0]]


def test_a_fifth_king_can_be_overruled(new_game):
    ana = new_game(game="husarengolf")
    ana.tap("K K K K K A 2 3")
    ana.press("Save")
    expect(ana.control("Save anyway")).to_be_visible()
    assert ana.stored() == []
    ana.save("Save anyway")
    assert ana.stored() == [[40, 16]]


def test_a_hardware_keyboard_types_cards_and_totals(new_game):
    ana = new_game(("Ana", "Ben", "Cy"))
    keyboard = ana.page.keyboard
    keyboard.type("a2k105q")
    keyboard.press("Backspace")
    keyboard.type("k")
    ana.press("Total")
    keyboard.type("4 -3\n")
    expect(ana.rows).to_have_count(1)
    assert ana.stored() == [[14, 4, -3]]


def test_plain_fields_do_the_job_without_javascript(new_game):
    ana = new_game(java_script_enabled=False)
    first, second = (ana.page.get_by_role("textbox", name=name) for name in ("Ana", "Ben"))
    first.fill("a2k/10 5 k")
    second.fill("61")
    ana.follow("Save")
    expect(ana.page.locator(".hand").last.locator(".verdict")).to_be_visible()
    expect(ana.page.locator(".hand").last.locator(".verdict")).to_contain_text("60")
    expect(first).to_have_value("a2k/10 5 k")
    second.fill("-4")
    second.press("Enter")
    expect(ana.totals).to_have_text(["14", "−4"])
