"""What a sheet leaves open is asked, and every answer settles it."""

import pytest

from scorer.transfer.errors import BadFile
from scorer.transfer.reading import Mark, Topic
from tests.transfer.reading.sheets import (
    BARE,
    FIRST,
    HEAD,
    MORE_ROWS,
    PLAIN,
    ROWS,
    SECOND,
    TWO,
    read,
    settled,
    totals,
)

RISING = "Zoë,Ben\n5,14\n12,20\n11,33\n25,41\n"
HUSAREN = "Husarengolf\nRunde,Zoë,Ben\n"
LARGE = {"Zoë": 130, "Ben": 141}
PAIR = {"Cy": 27, "Di": 3}
FIVE = "Zoë,Ben\n5,14\n-3,12\n9,0\n6,7\n-6,3\n"
ASKED = [
    (PLAIN.replace("22", "seven"), Topic.CELL, "Cell C3: “seven”", "22", [FIRST]),
    (PLAIN.replace("22", "two") + "Total,11,36,27", Topic.CELL, "“two”", "22", [FIRST]),
    (PLAIN.replace("22", "2.5"), Topic.CELL, "“2.5” is neither", "22", [FIRST]),
    (PLAIN.replace("22", "=20+2"), Topic.CELL, "formula “=20+2” has no saved", "22", [FIRST]),
    (PLAIN.replace("22", "22/40"), Topic.CELL, "“22/40”", "22", [FIRST]),
    (PLAIN.replace("22", "122"), Topic.RULES, "from -6 to 60", "22", [FIRST]),
    (PLAIN.replace("Cy", "ZOË"), Topic.LINE, "Is “ZOË” a player?", "ignore", [TWO]),
    (PLAIN.replace("Cy", "Cy" * 21), Topic.CELL, "too long for a name", "Cy", [FIRST]),
    (PLAIN.replace(",0,", ",,"), Topic.BLANK, "Ben has no hand in C4", "zero", [FIRST]),
    (PLAIN.replace("3,9", "4,9"), Topic.MISSING, "Hole 3 is missing", "skip", [FIRST]),
    (f"{PLAIN}4,0,0,0\n5,0,0,0", Topic.MISSING, "everyone has 0", "skip", [FIRST]),
    (PLAIN.replace("3,9", "2,9"), Topic.SPLIT, "“2” comes after hole 2", "no", [FIRST]),
    (f"{PLAIN}Total,11,35,27", Topic.TOTAL, "Ben a total of “35”, but", "total", [FIRST]),
    (f"Zoë,Ben,Cy\n{BARE}11,35,27", Topic.TOTAL, "add up to 36", "total", [FIRST]),
    (f"{PLAIN}4,11,36,27", Topic.TOTAL, "sum of the holes before", "total", [FIRST]),
    ("Hole,Zoë,,Ben,\n1,5,5,14,14\n2,-3,2,22,36\n3,9,12,0,36", Topic.TOTAL, "“12”", "total", [TWO]),
    (f"{HEAD}Vorgabe,0,-5,0\n{ROWS}", Topic.LINE, "Vorgabe, 0, -5", "start", [FIRST | {"Ben": 31}]),
    ("Zoë Ben\n5 14\n-3 22\n9 0\n\nBen 7, Zoë 2", Topic.LINE, "Ben 7 Zoë 2", "ignore", [TWO]),
    (f"{PLAIN}Playoff,9,3,12", Topic.LINE, "Playoff", "hole", [{"Zoë": 20, "Ben": 39, "Cy": 39}]),
    (
        f"{PLAIN},11,36,27\nFine,0,2,0\n,11,38,27",
        Topic.LINE,
        "Fine",
        "start",
        [FIRST | {"Ben": 38}],
    ),
    ("Hole,Zoë,Ben,Mise\n1,5,14,2\n2,-3,22,2\n3,9,0,2", Topic.LINE, "“Mise”", "ignore", [TWO]),
    (PLAIN.replace(",Cy", ","), Topic.LINE, "“6, 1, 20” has no player", "ignore", [TWO]),
    (f"7,12,4\n\n{PLAIN}", Topic.LINE, "“7, 12, 4” looks like scores", "ignore", [FIRST]),
    (f"{PLAIN}Out,11,36,27\n{MORE_ROWS}", Topic.SPLIT, "second half", "yes", [FIRST, SECOND]),
    ("Zoë,Ben\n5,14\n-3,12\n\n9,0\n0,10", Topic.SPLIT, "There is a gap", "no", [TWO]),
    (RISING, Topic.RUNNING, "“5, 12, 11, 25”", "yes", [{"Zoë": 25, "Ben": 41}]),
    (RISING, Topic.RUNNING, "running totals", "no", [{"Zoë": 53, "Ben": 108}]),
    (f"03/04/2025\n{PLAIN}", Topic.ORDER, "“03/04/2025” could be two", "month", [FIRST]),
    (f"1.5.2025 or 2.5.2025\n{PLAIN}", Topic.DATE, "which day", "2025-05-02", [FIRST]),
    (f"{HUSAREN}1,-,5\n2,7,-", Topic.DASH, "“-”", "zero", [{"Zoë": 7, "Ben": 5}]),
    (f"{HUSAREN}1,0,7\n2,9,14", Topic.FIGURES, "“9, 14”", "mixed", [{"Zoë": 0, "Ben": 12}]),
    (
        "Date,Zoë,Ben,Cy\n1.5.2025,11,36,27\n8.5.2025,20,15,26",
        *(Topic.TABLE, "whole game", "games", [FIRST, SECOND]),
    ),
    (
        "Who,1.5.2025,8.5.2025\nZoë,11,20\nBen,36,15\nCy,27,26",
        *(Topic.TABLE, "whole game", "games", [FIRST, SECOND]),
    ),
    (f"1-2 May 2025\n{PLAIN}", Topic.DATE, "On which day", "2025-05-01", [FIRST]),
    (PLAIN.replace("1,5", "1,(5)"), Topic.CELL, "above or below zero", "5", [FIRST]),
    (f"{PLAIN}Total,11,36,27\nStrafe,0,2,0", Topic.LINE, "Strafe", "ignore", [FIRST]),
    ("Zoë 41\nBen 36", Topic.TABLE, "“41, 36” one hole", "games", [TWO | {"Zoë": 41}]),
    ("Soirée,Zoë,Ben\n1,45,52\n2,35,48\n3,50,41", Topic.TABLE, "“1, 45, 52”", "holes", [LARGE]),
    ("Hole,Tous,Zoë,Ben\n1,19,5,14\n2,20,-2,22\n3,8,8,0", Topic.LINE, "“Tous”", "ignore", [TWO]),
    ("Zoë,Ben,Bote\n5,14,1\n-3,12,2\n9,0,1\n6,7,3\n-6,3,1", Topic.LINE, "“Bote”", "ignore", [TWO]),
    ("Zoë,Ben\n5,14\n-3,12\n9,0\n6,7\n-6,3\n\n1,2", Topic.LINE, "“1, 2”", "ignore", [TWO]),
    ("Zoë,Ben,,Cy,Di\n5,14,,6,1\n6,22,,21,2", Topic.SPLIT, "Other players", "yes", [TWO, PAIR]),
    (
        f"{PLAIN},,,Di\n{MORE_ROWS}",
        Topic.LINE,
        "“Di”",
        "player",
        [FIRST, {"Zoë": 20, "Ben": 15, "Di": 26}],
    ),
    (f"{PLAIN}\nDi\n8\n12\n5\n20", Topic.LINE, "“8” looks like scores", "ignore", [FIRST]),
    (PLAIN.replace("22", "20+2=23"), Topic.RULES, "It comes to 22", "22", [FIRST]),
    (f"Zoë,Ben,Cy\nred,green,blue\n{BARE}", Topic.LINE, "“Zoë, Ben, Cy”", "names", [FIRST]),
    (f"Zoë,Ben,Cy\n0,+5,0\n{BARE}", Topic.LINE, "“0, +5, 0”", "start", [FIRST | {"Ben": 41}]),
    (f"7.25.25\n{PLAIN}\n8.2.25\n{MORE_ROWS}", Topic.ORDER, "“8.2.25”", "month", [FIRST, SECOND]),
    (f"{PLAIN}1,5", Topic.SKIP, "2 to 8 players", "yes", [FIRST]),
    ("Zoë,Ben\n11,36\n17,33\n11,26\n2,24\n5,14", Topic.RUNNING, "“5, 2, 11, 17, 11”", "yes", [TWO]),
    ("Zoë,Ben\n5,9\n-3,14\n9,22\n6,22\n-6,36", Topic.RUNNING, "“9, 14, 22, 22, 36”", "yes", [TWO]),
    (f"{FIVE}25,48", Topic.TOTAL, "Zoë a total of “25”", "total", [TWO]),
    (FIVE.replace("\n", "\n26,48\n", 1), Topic.TOTAL, "Zoë a total of “26”", "total", [TWO]),
    (f"{FIVE}well,done", Topic.LINE, "“well, done”", "ignore", [TWO]),
    (FIVE + "Cy,Di\n3,9\n8,-2\n1,0\n9,0\n6,-4", Topic.LINE, "“Cy, Di”", "names", [TWO, PAIR]),
    (f"{PLAIN}Hole 4: Zoë got 7 and Cy ten", Topic.LINE, "“Hole 4: Zoë", "ignore", [FIRST]),
    (f"{PLAIN},11,36,", Topic.LINE, "Is “Cy” a player?", "ignore", [TWO]),
    (PLAIN.replace("Cy", "Temps (min)"), Topic.LINE, "“Temps (min)”", "ignore", [TWO]),
    ("Zoë,Ben,,Tas\n5,14,,6\n-3,22,,1\n9,0,,20", Topic.LINE, "“Tas”", "ignore", [TWO]),
    (
        "Hole,Zoë,Ben,Cy\n1,5,14,27\n2,-3,22,-\n3,9,0,-\nTotal,11,36,27",
        *(Topic.DASH, "What does “-” mean?", "zero", [FIRST]),
    ),
]


@pytest.mark.parametrize(
    ("sheet", "topic", "cause", "answer", "games"), ASKED, ids=[a[2] for a in ASKED]
)
def test_a_question_names_its_cause_and_its_answer_settles_it(sheet, topic, cause, answer, games):
    [question] = read(sheet).questions
    assert (question.topic, cause in question.text) == (topic, True), question.text
    assert question.free or answer in dict(question.choices)
    assert totals(settled(sheet, {question.id: answer})) == games


@pytest.mark.parametrize(
    "sheet",
    [
        "Hole,Zoë,Ort\n1,5,8\n2,-3,2\n3,9,0",
        "Zoë,Ort\n5,8\n-3,2\n9,0",
        "Name,1,2,3\nOrt,8,2,0\nZoë,5,-3,9",
        "Zoë: 5 -3 9\nOrt: 8 2 0",
        "1: Zoë 5, Ort 8\n2: Zoë -3, Ort 2\n3: Zoë 9, Ort 0",
        "Hole,Player,Score\n1,Zoë,5\n1,Ort,8\n2,Zoë,-3\n2,Ort,2\n3,Zoë,9\n3,Ort,0",
    ],
)
def test_a_label_with_a_players_figures_may_be_a_name(sheet):
    question = read(sheet).questions[0]
    assert "Is “Ort” a player?" in question.text
    assert totals(settled(sheet, {question.id: "player"})) == [{"Zoë": 11, "Ort": 10}]


def test_a_column_that_is_left_out_for_its_label_is_named():
    reading = settled("Hole,Zoë,Ben,Pairs\n1,5,14,0\n2,-3,22,2\n3,9,0,1")
    assert "“Pairs” is no player, and was left out." in reading.notes


def test_a_column_far_below_all_the_players_is_asked_about():
    hands = zip([5, 12, -2, 8, 19, 7, 14], [14, 3, 22, 6, 9, 11, 17], "2010351", strict=True)
    sheet = "Zoë,Ben,Biere\n" + "\n".join(",".join(map(str, hole)) for hole in hands)
    assert [question.text for question in read(sheet).questions] == [
        "Cell C1: Is “Biere” a player?"
    ]


@pytest.mark.parametrize(
    ("sheet", "cells"),
    [
        ("Zoë,Ben\n5,14\n-3,22\nnine,nil", "A4 B4"),
        ("Zoë,Ben\n5,14\nnine,nil\n-3,22", "A3 B3"),
        ("Zoë: 5 -3 nine\nBen: 14 22 nil", "D1 D2"),
    ],
)
def test_a_hole_in_words_is_taken_in_once_its_cells_are_put_right(sheet, cells):
    [question] = read(sheet).questions
    answers = {question.id: "hole"}
    asked = [question.id for question in read(sheet, answers).questions]
    assert asked == [f"cell.0.{cell}" for cell in cells.split()]
    assert totals(settled(sheet, answers | dict(zip(asked, "90", strict=True)))) == [TWO]


def test_an_answer_that_is_no_choice_leaves_the_question_open():
    assert [q.id for q in read(RISING, {"running": "perhaps"}).questions] == ["running"]
    assert [q.answer for q in settled(RISING, {"running": "no"}).answered] == ["no"]


def test_a_topic_answers_all_its_questions():
    sheet = PLAIN.replace("22", "").replace("20", "")
    assert len(read(sheet).questions) == 2
    assert settled(sheet, {"blank": "absent"}).games[0].holes[1].hands == ("-3", None, "1")


@pytest.mark.parametrize("sheet", ["", "Milk\nEggs", "Card,Value\nAce,1"])
def test_a_file_with_no_game_says_so(sheet):
    assert [question.topic for question in read(sheet).questions] == [Topic.NOTHING]


@pytest.mark.parametrize(
    ("total", "hand"), [("", None), ("Total,11,36,26", "0"), ("Total,11,36,48", None)]
)
def test_the_totals_tell_what_a_dash_is_in_every_game(total, hand):
    reading = settled(f"{PLAIN.replace('22,1', '22,-')}{total}\n{MORE_ROWS.replace('7,3', '7,-')}")
    assert [game.holes[1].hands[2] for game in reading.games] == [hand, hand]


def test_a_game_that_is_left_out_takes_its_questions_with_it():
    sheet = f"{PLAIN}{MORE_ROWS.replace('11', 'eleven')}Total,1,2,99"
    second = read(sheet).games[1].key
    reading = settled(sheet, {f"skip.{second}": "yes"})
    assert (totals(reading), [game.key for game in reading.left_out]) == ([FIRST], [second])
    assert (reading.mark(0, 1, 2), reading.mark(0, 5, 2)) == (Mark.PLAYER, Mark.IGNORED)


@pytest.mark.parametrize(
    ("sheet", "answers", "game"),
    [
        (PLAIN, {"column.0.4": "ignore"}, TWO),
        (f"{PLAIN}4,1,2,3", {"row.0.5": "ignore"}, FIRST),
        (f"{PLAIN}4,1,2,3", {"row.0.5": "total"}, FIRST),
        (f"Zoë,Ben,Cy\n{BARE}11,36,27", {"row.0.5": "hole"}, {"Zoë": 22, "Ben": 72, "Cy": 54}),
        (
            "Zoë,Ben,Cy\n1,5,14\n2,3,22\n3,9,0",
            {"column.0.1": "player"},
            {"Zoë": 6, "Ben": 17, "Cy": 36},
        ),
        ("Hole,1,2\n1,5,14\n2,6,22", {"row.0.1": "names"}, {"1": 11, "2": 36}),
        ("Wie,Een,Twee\nZoë,5,6\nBen,14,22", {"column.0.1": "names", "table": "holes"}, TWO),
    ],
)
def test_saying_what_a_row_or_column_is(sheet, answers, game):
    assert totals(settled(sheet, answers)) == [game]


def test_game_rules_and_date_for_all_games_or_one():
    sheet = PLAIN + MORE_ROWS.replace("8,2", "8,4").replace("7,3", "7,4").replace("3,1,", "3,5,")
    key = read(sheet).games[1].key
    answers = {"rules": "king=0", "date": "2025-05-01"}
    answers |= {f"game.{key}": "husarengolf", f"date.{key}": "unknown"}
    games = settled(sheet, answers).games
    assert [(g.ruleset.game, dict(g.ruleset.house_rules), str(g.day)) for g in games] == [
        ("golf", {}, "2025-05-01"),
        ("husarengolf", {"king": "0"}, "None"),
    ]


def test_a_house_rule_answers_a_hand_out_of_range():
    assert totals(settled(PLAIN.replace("-3", "-10"), {"rules": "jokers=-5"}))[0]["Zoë"] == 4


def test_hands_cannot_be_scored_under_rules_that_ask_who_went_out():
    sheet, rules = PLAIN.replace("22", "9 J A 9 Q 2"), {"rules": "closer_penalty=5"}
    [question] = read(sheet, rules).questions
    assert "who knocked or went out" in question.text
    assert len(settled(sheet, rules | {question.id: "no"}).games) == 1
    assert len(settled(PLAIN, rules).games) == 1


def test_figures_say_whether_a_0_is_a_hand():
    sheet, rules = f"{HUSAREN}1,0,7\n2,9,0", {"rules": "king=0"}
    assert settled(sheet, rules).games[0].holes[0].points_only
    assert not settled(sheet, rules | {"figures": "hands"}).games[0].holes[0].points_only


@pytest.mark.parametrize("answers", [{"game": "chess"}, {"rules": "chess=1"}, {"date": "chess"}])
def test_a_bad_answer_is_quoted(answers):
    with pytest.raises(BadFile, match="chess"):
        read(PLAIN, answers)


@pytest.mark.parametrize(("typed", "meant"), [("Ma³gosia", "Małgosia"), ("HÈlËne", "HÈlËne")])
def test_a_name_that_an_encoding_may_have_garbled(typed, meant):
    sheet = PLAIN.replace("Ben", typed).replace("Cy", "Jean-Éric")
    [question] = read(sheet).questions
    assert settled(sheet, {question.id: meant}).games[0].players == ("Zoë", meant, "Jean-Éric")


def test_sat_out_means_that_although_the_sheet_added_nothing_for_it():
    sheet = HEAD + "1,5,14,6\n2,3,22,bed\n3,9,-,20\nTotal,17,36,26\n"
    [game] = settled(sheet, {"cell.0.D3": "-"}).games
    assert [hole.hands[1:] for hole in game.holes] == [("14", "6"), ("22", None), ("0", "20")]


def test_wins_by_year_are_no_game():
    years = "\n,Zoë,Ben,Cy\n2021,4,7,1\n2022,6,2,3\n2023,3,5,3\n"
    assert totals(settled(PLAIN + years)) == [FIRST]


def test_notes_in_which_only_the_totals_have_a_label():
    game = "Ben / Amy\n0 / 7\n9 / 15\n17 / 10\nTotal 26 / 32\n"
    notes = f"Jan 17, 2025\n{game}\nJan 24, 2025\n{game}"
    assert totals(settled(notes)) == [{"Ben": 26, "Amy": 32}] * 2
