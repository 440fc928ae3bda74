"""From pasted text to a corrected game, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_faults, layout_faults

SHEET = """Summer in the hut, 03/04/2025
Hole\tZoë\tTom\tLi\tWeather
1\t5\t14\t3\tfine
2\t-3\ttwenty\t8
3\t9\t1\t17\twet
Final score\t11\t35\t28
"""


def paste(page, text):
    page.goto("/club/data")
    page.get_by_label("Or paste the scores").fill(text)
    page.get_by_role("button", name="Preview").press("Enter")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_answer_import_and_correct(phone, new_game, scripts):
    page = phone(java_script_enabled=scripts, storage_state=new_game().page.context.storage_state())

    def check():
        if scripts:
            assert axe_faults(page) == []
            # A spreadsheet is as wide as it is, and the scorecard has tests of its own.
            page.locator(".cells, .sheet").evaluate_all("all => all.forEach(one => one.remove())")
            assert layout_faults(page) == []

    paste(page, SHEET)
    expect(page.get_by_role("heading", name="questions")).to_be_in_viewport()
    check()
    page.get_by_label("April 3, 2025").check()
    page.get_by_label("It should say").fill("20")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 new game.")).to_be_in_viewport()
    page.go_back()
    page.get_by_role("button", name="Import 1 game").press("Enter")
    expect(page.get_by_text("Imported. 1 new game.")).to_be_visible()

    paste(page, "Zoë: 5 -3 9\nTom: 14 21 1\nLi: 3 8 17")
    expect(page.get_by_text("Tom 20 in the club, Tom 21 in the file")).to_be_in_viewport()
    page.get_by_label("Use the file’s version").check()
    page.get_by_role("button", name="Continue").press("Enter")
    page.get_by_text("Game, rules and date").click()
    page.get_by_text("House rules").click()
    check()
    page.get_by_role("button", name="Import 1 game").press("Enter")
    expect(page.get_by_text("Imported. 1 updated game.")).to_be_visible()
