"""Sheets of games with number cards, other hands and larger totals."""

import pytest

from tests.transfer.reading.sheets import PLAIN, read, settled


def holes(reading):
    [game] = reading.games
    return [hole.hands for hole in game.holes]


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Skyjo night", "skyjo"),
        ("Play Nine", "playnine"),
        ("CABO", "cabo"),
        ("Four-card Golf", "golf4"),
        ("4 Karten Golf", "golf4"),
        ("The other night, in 2025", "golf"),
    ],
)
def test_a_title_names_the_game(title, game):
    assert settled(f"{title}\n{PLAIN.replace('-3', '3')}").games[0].ruleset.game == game


def test_a_paper_card_holds_points_with_the_doubling_worked_in():
    reading = settled("Skyjo\nRound,Zoë,Ben\n1,24,-2\n2,7,88\n3,-5,12")
    assert holes(reading) == [("24", "-2"), ("7", "88"), ("-5", "12")]
    assert all(hole.points_only for hole in reading.games[0].holes)


def test_number_cards():
    sheet = "Play Nine\nZoë,Ben\n12 -5 0 3 / 1 -5 7 3,9\n4,11\n"
    assert holes(settled(sheet + "14,20"))[0] == ("12 -5 0 3 1 -5 7 3", "9")


def test_two_figures_are_cards_where_a_hand_may_have_two():
    assert holes(settled("Cabo\nRound,Zoë,Ben\n1,3 5,1 2 13"))[0] == ("3 5", "1 2 13")


def test_totals_of_four_digits():
    sheet = "Round,Zoë,Ben\n1,2345,-1200\n2,450,2025\n3,1990,875\nTotal,4785,1700"
    reading = settled(sheet, {"game": "other", "rules": "title=Rummy"})
    assert holes(reading) == [("2345", "-1200"), ("450", "2025"), ("1990", "875")]
    assert reading.games[0].ruleset.called == "Rummy"


def test_figures_too_large_for_the_game_ask_once_which_it_is():
    sheet = "Round,Zoë,Ben\n1,345,120\n2,5,225\n3,190,75"
    [question] = read(sheet).questions
    assert holes(settled(sheet, {question.id: "other"}))[0] == ("345", "120")


def test_a_point_in_a_thousand_is_asked_about():
    [question] = read("Round,Zoë,Ben\n1,1.000,20\n2,45,7", {"game": "other"}).questions
    assert "“1.000”" in question.text
