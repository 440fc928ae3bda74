"""Ordinary sheets are read with no question."""

import pytest

from scorer.transfer.reading import Mark
from tests.transfer.reading.sheets import (
    BARE,
    DOWN,
    FIRST,
    HEAD,
    MORE_BARE,
    MORE_DOWN,
    MORE_ROWS,
    PLAIN,
    ROWS,
    SECOND,
    TWO,
    prefixed,
    settled,
    totals,
)

NAMES = "Zoë,Ben,Cy\n"
RULER = "Name,1,2,3\n"
ONE_GAME = {
    "no hole numbers": NAMES + BARE,
    "German Excel": "Urlaub;;;\r\n;;;\r\nRunde;Zoë;Ben;Cy\r\n1.;5;14;6\r\n2.;-3;22;1\r\n"
    "3.;9,0;0;20\r\n4.;;;\r\nGesamt:;11;36;27\r\n",
    "indented": "sep=;\n;;;\n;;Zoë;Ben;Cy\n;1;5;14;6\n;2;-3;22;1\n;3;9;0;20\n;;11;36;27\n",
    "cards": 'Zoë|Ben|Cy\n"5 K 7 K K 7"|15|6\n−3|9,J,A / 9,Q,k|1\n9|0|20\n11|36|27',
    "adorned figures": HEAD + "1st,5*,1.4E+01,6 pts\n2nd,(3),20+2,1\n3rd,9,0,20\n",
    "another language": f"Hoyo,{NAMES}{ROWS}Suma,11,36,27\nPuesto,1,3,2\nVictorias,2,1,0",
    "holes in words": HEAD + "one,5,14,6\ntwo,-3,22,1\nthree,9,0,20\nall,11,36,27",
    "newest first": HEAD + "3,9,0,20\n2,-3,22,1\n1,5,14,6",
    "total on top": f"{HEAD}Yhteensä,11,36,27\n{ROWS}",
    "total above the names": f"Total,11,36,27\n{PLAIN}",
    "total after a gap": f"{NAMES}{BARE}\n11,36,27",
    "total so far": f"{NAMES}5,14,6\n-3,22,1\n2,36,7\n9,0,20\n11,36,27",
    "total after every hole": HEAD + "1,5,14,6\n,5,14,6\n2,-3,22,1\n,2,36,7\n3,9,0,20\n,11,36,27",
    "subtotals": HEAD + "1,5,14,6\n2,-3,22,1\nFront 9,2,36,7\n3,9,0,20\nBack 9,9,0,20\n,11,36,27",
    "places under the total": f"{NAMES}{BARE}11,36,27\n1,3,2",
    "full-width figures": PLAIN.replace("22", "２２"),
    "a team": "Hole,Zoë,Ben,Cy,Girls\n1,5,14,6,11\n2,-3,22,1,-2\n3,9,0,20,29",
    "what cards are worth": f"{PLAIN}\nK,Q,J,A\n0,10,10,1",
    "averages": f"{PLAIN}Total,11,36,27\nØ,3.67,12,9\nWinner,Zoë",
    "a remark between": HEAD + "1,5,14,6\n,pizza,came,late\n2,-3,22,1\n3,9,0,20",
    "heading again": HEAD + "1,5,14,6\n2,-3,22,1\nHole,Cy,Zoë,Ben\n3,20,9,0",
    "words under the names": f"{HEAD},(Mum),(Dad),(Gran)\n{ROWS}",
    "facts above": f"Players,3\nYear,2025\nGame,1,Table,2\n{PLAIN}",
    "dealer": "Dealer," + NAMES + "Zoë,5,14,6\nBen,-3,22,1\nCy,9,0,20",
    "par": "Hole,Par," + NAMES + "1,4,5,14,6\n2,5,-3,22,1\n3,3,9,0,20",
    "sum across": "Hole,Zoë,Ben,Cy,Tutti\n1,5,14,6,25\n2,-3,22,1,20\n3,9,0,20,29",
    "someone who stayed away": "Hole,Zoë,Ben,Cy,Di\n1,5,14,6,-\n2,-3,22,1,-\n3,9,0,20,-",
    "a ranking below": f"{PLAIN}\nRanking\n1,Zoë,11\n2,Cy,27\n3,Ben,36",
    "a ranking with headings": f"{PLAIN}\nNº,Quién,Pt,Copas\n1,Zoë,11,2\n2,Cy,27,1\n3,Ben,36,5",
    "values beside": "Hole,Zoë,Ben,Cy,,Card,Value\n1,5,14,6,,Ace,1\n2,-3,22,1,,King,0\n3,9,0,20",
    "down": RULER + DOWN,
    "down, no heading": DOWN,
    "down, in another language": "Joueur,Trou 1,Trou 2,Trou 3\n" + DOWN,
    "down, with more": "Pos,Name,Sum,1,2,3,4\n,Par,15,5,5,5\n1,Zoë,11,5,-3,9\n2,Cy,27,6,1,20\n"
    "3,Ben,36,14,22,0",
}
TWO_PLAYERS = {
    "running totals beside": "Hole,Zoë,,Ben,\n1,5,5,14,14\n2,-3,2,22,36\n3,9,11,0,36",
    "running totals after": "Hole,Zoë,Ben,Zoë,Ben\n1,5,14,5,14\n2,-3,22,2,36\n3,9,0,11,36",
    "two headings": ",Zoë,,Ben,\nHole,Now,All,Now,All\n1,5,5,14,14\n2,-3,2,22,36\n3,9,11,0,36",
    "named columns": "Hole,Zoë score,Zoë total,Ben score,Ben total\n1,5,5,14,14\n2,-3,2,22,36\n"
    "3,9,11,0,36",
    "both in a cell": "Hole,Zoë,Ben\n1,5,14\n2,-3 (2),22/36\n3,9 (11),0/36",
    "running totals, titled": "Running totals\nHole,Zoë,Ben\n1,5,14\n2,2,36\n3,11,36",
    "running totals, with the last again": "Hole,Zoë,Ben\n1,5,14\n2,2,36\n3,11,36\nTotal,11,36",
    "numbers between": "Zoë,,Ben\n5,1,14\n-3,2,22\n9,3,0",
    "halves side by side": "Hole,Zoë,Ben,,Hole,Zoë,Ben\n1,5,14,,3,9,0\n2,-3,22,,Total,11,36",
    "a hand in each row": "Hole,Player,Score\n1,Zoë,5\n,Ben,14\n2,Zoë,-3\n,Ben,22\n3,Zoë,9\n,Ben,0",
    "a hand in each row, in Spanish": "Quién,Ronda,Puntos\nZoë,1,5\nZoë,2,-3\nZoë,3,9\n"
    "Ben,1,14\nBen,2,22\nBen,3,0",
    "notes": "Golf at Gran's place\n\nZoë: 5 -3 9\nBen: 14 22 0\n\nZoë wins!",
    "notes with commas": "Zoë: 5, -3, 9\nBen: 14, 22, 0",
    "notes with hyphens": "Zoë: 5--3-9\nBen: 14-22-0\nLoser buys 2 beers",
    "notes in pairs": "Zoë 5, Ben 14\nZoë -3 (2), Ben 22 (36)\nZoë 9, Ben 0 (he knocked)",
    "running totals below": "Hole,Zoë,Ben\n1,5,14\n2,-3,22\n3,9,0\n\n"
    "Hole,Zoë,Ben\n1,5,14\n2,2,36\n3,11,36",
    "notes with sums": "• Zoë: 5+-3+9=11\n• Ben: 14+22+0=36",
    "notes with dashes": "Zoë - 5 -3 9 (11)\nBen - 14 22 0 (36)",
    "notes by hole": "Hole 1: Zoë 5, Ben 14\nHole 2: Zoë -3, Ben 22\nHole 3: Zoë 9, Ben 0",
    "notes in blocks": "Round 1\nZoë 5\nBen 14\n\nRound 2\nZoë -3\nBen 22\n\nRound 3\nZoë 9\nBen 0",
    "notes in lists": "Zoë\n5\n-3\n9\n\nBen\n14\n22\n0",
    "notes in columns": "   Zoë Ben\n1: 5 14\n2: -3 22\n3: 9 0\n   11 36",
    "ordinals in Italian": "Mano,Zoë,Ben\n1ª,5,14\n2ª,-3,22\n3ª,9,0",
    "ordinals in French": "Manche,Zoë,Ben\n1er,5,14\n2e,-3,22\n3ème,9,0",
    "notes with wins below": "Zoë / Ben\n5 / 14\n-3 / 22\n9 / 0\n\nWins: Zoë 1, Ben 0",
    "notes with totals by name": "Zoë Ben\n5 14\n-3 22\n9 0\nFinale: Ben 36, Zoë 11",
    "Markdown": "| Hole | **Zoë** | Ben |\n|:-:|--|--|\n|1|5|14|\n|2|-3|22|\n|3|9|0|\n",
}
TWO_GAMES = {
    "numbers start again": PLAIN + MORE_ROWS,
    "headings": f"{PLAIN}Total,11,36,27\n\n{HEAD}{MORE_ROWS}Total,20,15,26\n\nOverall,31,51,53",
    "a gap": f"{NAMES}{BARE}\n{MORE_BARE}",
    "totals": f"{NAMES}{BARE}11,36,27\n{MORE_BARE}20,15,26",
    "titles": f"{NAMES}Game 1\n{BARE}Game 2\n{MORE_BARE}",
    "a column of games": "Game," + NAMES + prefixed((1, BARE), (2, MORE_BARE)),
    "a column of dates": "Date," + NAMES + prefixed(("1.5.25", BARE), ("8.5.25", MORE_BARE)),
    "a summary below": f"{PLAIN}{MORE_ROWS}\n,{NAMES}Game 1,11,36,27\nGame 2,20,15,26",
    "side by side": "Hole,Zoë,Ben,Cy,Hole,Zoë,Ben,Cy\n1,5,14,6,1,8,2,13\n2,-3,22,1,2,11,7,3\n"
    "3,9,0,20,3,1,6,10",
    "down": RULER + DOWN + MORE_DOWN,
    "down, numbered": "Game," + RULER + prefixed((1, DOWN), (2, MORE_DOWN)),
}


@pytest.mark.parametrize(
    ("sheet", "games"),
    [
        pytest.param(sheet, games, id=name)
        for sheets, games in (
            (ONE_GAME, [FIRST]),
            (TWO_PLAYERS, [TWO]),
            (TWO_GAMES, [FIRST, SECOND]),
        )
        for name, sheet in sheets.items()
    ],
)
def test_a_sheet_as_people_keep_it(sheet, games):
    reading = settled(sheet)
    assert totals(reading) == games
    assert {len(game.holes) for game in reading.games} == {3}


@pytest.mark.parametrize(
    "names", ["No,Max,May", "A,B,K", "H,R,L", "Tom,Tom Jr,Tomas", "Player 1,Player 2,Player 3"]
)
def test_names_that_look_like_labels(names):
    for sheet in (f"Hole,{names}\n{ROWS}", f"{names}\n{BARE}"):
        assert settled(sheet).games[0].players == tuple(names.split(","))


@pytest.mark.parametrize(
    "notes",
    [
        "Zoë 5 6\nMay 14 22",
        "1: Zoë 5, May 14\n2: Zoë 6, May 22",
        "Round 1\nZoë 5\nMay 14\nRound 2\nZoë 6\nMay 22",
    ],
)
def test_names_that_look_like_months(notes):
    assert totals(settled(notes)) == [{"Zoë": 11, "May": 36}]


def test_a_guest_plays_only_the_games_in_which_they_have_hands():
    reading = settled(f"Hole,Zoë,Ben,Cy\n1,5,14\n2,-3,22\n3,9,0\n{MORE_ROWS}")
    assert totals(reading) == [TWO, SECOND]


def test_every_cell_is_marked():
    reading = settled("1 May 2025\nHole,Zoë,Ben,Sky\n1,5,14,blue\n2,-3,22\nAll,2,36")
    assert [[reading.mark(0, row, column) for column in range(1, 5)] for row in (1, 2, 3, 5)] == [
        [Mark.DATE, Mark.IGNORED, Mark.IGNORED, Mark.IGNORED],
        [Mark.LABEL, Mark.PLAYER, Mark.PLAYER, Mark.IGNORED],
        [Mark.LABEL, Mark.HOLE, Mark.HOLE, Mark.IGNORED],
        [Mark.LABEL, Mark.TOTAL, Mark.TOTAL, Mark.IGNORED],
    ]
    game = reading.games[0]
    assert (game.title, game.first, game.last) == ("1 May 2025", (0, 3, 2), (0, 4, 3))
