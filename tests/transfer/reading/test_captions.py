"""A game's date, and which game it is."""

from datetime import date

import pytest

from scorer.transfer.reading import find_date
from tests.transfer.reading.sheets import (
    DOWN,
    HEAD,
    MORE_DOWN,
    MORE_ROWS,
    PLAIN,
    ROWS,
    prefixed,
    read,
    settled,
)

OTHER = HEAD + MORE_ROWS
HANDS = "Zoë,Ben\n9,14\n20,8\n7,30\n"


@pytest.mark.parametrize(
    "text",
    [
        "2025-03-24",
        "24.3.25",
        "24/03/2025",
        "3/24/25",
        "24. März 2025",
        "March 24th, 2025",
        "24-Mar-25",
        "24 mars 2025",
        "24 de marzo de 2025",
        "2025年3月24日",
    ],
)
def test_a_date_in_any_usual_spelling(text):
    found = find_date(f"Golf on {text}")
    assert (found.day, found.ambiguous) == (date(2025, 3, 24), False)


@pytest.mark.parametrize("text", ["Maria 12 2025", "7/12/10/5", "31.2.2025", "1.5.1825"])
def test_what_is_no_date(text):
    assert find_date(text) is None


@pytest.mark.parametrize(
    ("sheet", "days"),
    [
        (f"1.5.2025\n{PLAIN}\n{OTHER}", [1, 1]),
        (f"{PLAIN}1.5.2025\n\n{OTHER}Date,8.5.2025", [1, 8]),
        (f"{HEAD}1.5.2025\n{ROWS}8.5.2025\n{MORE_ROWS}", [1, 8]),
        (f"5/8/2025\n{PLAIN}\n5/25/2025\n{OTHER}", [8, 25]),
        (f"Golf 2025\n1 May\n{PLAIN}\nMay 8th\n{OTHER}", [1, 8]),
        (f"Thursday, May 1, 2025\n{PLAIN}Next time: 8.5.2025", [1]),
        (f"1.5.2025,1,2,3\n{DOWN}\n8.5.2025,1,2,3\n{MORE_DOWN}", [1, 8]),
        (",1.5.2025,,8.5.2025\nHole,Zoë,Ben,Zoë,Ben\n1,5,14,8,2\n2,-3,22,11,7", [1, 8]),
        (f"Golf 2025\n5/8\n{PLAIN}\n5/25\n{OTHER}", [8, 25]),
        (f"Played 1.5.2025\nPrinted,9.5.2025\n{PLAIN}", [1]),
        (f"Date,{HEAD}{prefixed((45778, ROWS))}", [1]),
        (f"Exported: 2025-05-09\n{PLAIN}", [30]),
        (PLAIN, [30]),
    ],
)
def test_the_nearest_date_holds(sheet, days):
    reading = settled(sheet, name="golf 2025-05-30.csv")
    assert [game.day for game in reading.games] == [date(2025, 5, day) for day in days]


def test_a_sheet_with_no_date_gives_a_game_of_unknown_date():
    assert settled(PLAIN).games[0].day is None


@pytest.mark.parametrize(("order", "month"), [("day", 4), ("month", 3)])
def test_the_order_of_day_and_month_can_be_told(order, month):
    assert settled(f"03/04/2025\n{PLAIN}", {"order": order}).games[0].day.month == month


@pytest.mark.parametrize(
    ("sheet", "name", "games"),
    [
        (HANDS, "", ["golf"]),
        (HANDS, "Husaren.csv", ["husarengolf"]),
        (f"Golf\n{HANDS}", "Husarengolf.csv", ["golf"]),
        (f"Husaren-Golf\n{HANDS}\n{HANDS}\nGolf\n{HANDS}", "", ["husarengolf"] * 2 + ["golf"]),
        (f"{HANDS}12,28", "", ["husarengolf"]),
    ],
)
def test_which_game_it_is(sheet, name, games):
    assert [game.ruleset.game for game in settled(sheet, name=name).games] == games


def test_the_number_of_cards_tells_the_game():
    assert read("Zoë,Ben\nA 2 3 4,K K 5 5").games[0].ruleset.layout == 4


def test_a_0_in_every_round_may_be_penalty_points():
    [question] = read("Zoë,Ben\n0,7\n5,0\n19,0\n0,2\n6,0").questions
    assert [choice.value for choice in question.choices][:2] == ["golf", "husarengolf"]
