import io
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from scorer.transfer.dates import find_date
from scorer.transfer.errors import BadFile
from scorer.transfer.files import read_file
from scorer.transfer.sheets import Reading

PLAIN = "Hole,Zoë,Björn\n1,5,14\n2,-3,22\n3,9,0\n"
SHEETS = {
    "plain": PLAIN,
    "no hole numbers": "Zoë,Björn\n5,14\n-3,22\n9,0",
    "German Excel": "Urlaub;;\r\n;;\r\nRunde;Zoë;Björn\r\n1.;5;14\r\n2.;-3;22\r\n3.;9,0;0"
    "\r\n4.;;\r\nGesamt:;11;36\r\n",
    "cards": 'Zoë|Björn\n"5 K 7 K K 7"|15\n−3|9,J,A / 9,Q,k\n9|0\n',
    "down": "Name\tLoch 1\tLoch 2\tLoch 3\tSumme\tPlatz\n"
    "Zoë \t5\t−3\t9\t11\t1\nBjörn\t14\t22\t0\t36\t2",
    "down, bare numbers": "Golf night,at ours\n,1,2,3\nZoë,5,-3,9\nBjörn,14,22,0\n",
    "down, no heading": "Zoë,5,-3,9\nBjörn,14,22,0\n",
    "indented": "sep=;\n;;;\n;;Zoë;Björn\n;1;5;14\n;2;-3;22\n;3;9;0\n;;11;36\n",
    "unlabelled totals": "Zoë,Björn\n5,14\n-3,22\n9,0\n11,36",
    "remarks": "Hole,Zoë,Björn,Weather\n1,5,14,fine\n2,-3,22,\n3,9,0,wet\nZoë won!\n",
    "spaces": "Zoë  Björn\n5  14\n-3 22\n9  0\n",
    "scientific": PLAIN.replace("14", "1.4E+01"),
}


def read(sheet, name="sheet", **reading):
    return read_file(sheet.encode() if isinstance(sheet, str) else sheet, name, Reading(**reading))


def totals(contents):
    cards = [draft.card for draft in contents.drafts]
    return [{s.name: card.tally.standings[s.position].total for s in card.seats} for card in cards]


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_as_people_keep_it(name):
    contents = read(SHEETS[name])
    assert totals(contents) == [{"Zoë": 11, "Björn": 36}]
    assert len(contents.drafts[0].card.holes) == 3
    assert not any("add up" in note for note in contents.notes)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
def test_any_usual_encoding_is_the_same_game(encoding):
    contents = read(PLAIN.encode(encoding))
    assert contents.drafts[0].game.uid == read(SHEETS["down"]).drafts[0].game.uid


def test_a_workbook_has_a_game_on_each_sheet():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [datetime(2025, 7, 12)], [], ["Hole", "Zoë", "Björn"], [1, 5.0, "A 2 K 10 5 K"]:  # noqa: DTZ001
        book.active.append(row)
    second = book.create_sheet("Husarengolf")
    for row in ["Zoë", "Björn"], [9, 14]:
        second.append(row)
    book.save(file)
    contents = read(file.getvalue())
    assert totals(contents) == [{"Zoë": 5, "Björn": 14}, {"Zoë": 0, "Björn": 5}]
    assert contents.drafts[0].game.played_at.date() == date(2025, 7, 12)


def test_games_one_below_the_other():
    sheet = f"{PLAIN}1,2,3\n\n2 May 2025\nHole,Cy,Di\n1,4,–\n"
    assert totals(read(sheet)) == [
        {"Zoë": 11, "Björn": 36},
        {"Zoë": 2, "Björn": 3},
        {"Cy": 4, "Di": 4},
    ]


def test_a_totals_row_that_disagrees_is_reported():
    assert "Row 5 gives Björn a total of 35, but the holes add up to 36." in " ".join(
        read(f"{PLAIN}Total,11,35").notes
    )


def test_a_round_whose_lowest_figure_is_0_holds_penalty_points():
    sheet = "Zoë,Björn\n0,7\n9,14\n"
    holes = read(sheet, game="husarengolf").drafts[0].card.holes
    assert [hole.score.scores for hole in holes] == [(None, None), (9, 14)]
    as_hands = read(sheet, game="husarengolf", rules={"king": "0"}, penalties=False)
    assert as_hands.drafts[0].card.holes[0].score.scores == (0, 7)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (PLAIN.replace("22", "61"), "Row 3, Björn: A hand scores from -6 to 60"),
        (PLAIN.replace("22", ""), "Row 3, Björn: This hand is missing"),
        (PLAIN.replace("22", "2.5"), "Row 3, Björn: 2.5 is not a whole number"),
        (PLAIN.replace("-3,22", "x,y"), "Row 3, Zoë: X is not a card"),
        (PLAIN.replace("22", "22,8"), "Row 3 has a score without a player’s name"),
        (PLAIN.replace("3,9", "2,9"), "Row 4: the holes are out of order"),
        (PLAIN.replace("Björn", "ZOË"), "Row 1: ZOË is in twice"),
        ("1,5,14\n2,3,4\n", "Row 1 has scores, but no players’ names"),
        ("", "No scores were found"),
        (b"\x89PNG\r\n\x1a\n\0\0", "no score sheet"),
        (b"PK\x03\x04broken", "workbook cannot be read"),
        ('{"a":' * 100_000, "not laid out as"),
        ("a," * 300 + "a\n1,2", "too many rows or columns"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_names_its_row_and_cause(sheet, cause):
    with pytest.raises(BadFile, match=cause):
        read(sheet)


def test_a_workbook_that_unpacks_too_large_is_not_unpacked():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    with pytest.raises(BadFile, match="larger than 50 MB"):
        read(file.getvalue())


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
    ],
)
def test_a_date_in_any_usual_spelling(text):
    assert find_date(f"Golf on {text}")[::2] == (date(2025, 3, 24), False)


def test_an_ambiguous_date_is_named_and_can_be_turned_round():
    sheet = f"03/04/2025\n{PLAIN}"
    assert "03/04/2025 could be two dates" in " ".join(read(sheet).notes)
    assert read(sheet, month_first=True).drafts[0].game.played_at.month == 3
