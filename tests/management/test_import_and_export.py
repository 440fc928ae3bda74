import io
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from scorer.services.clubs import home_club
from tests.support.server import ROOT, environment
from tests.transfer.importing import history, results

SHEET = "Hole,Ana,Ben\n1,9,14\n2,3,7\n3,12,5\n"


@pytest.fixture
def run(db, tmp_path):
    """Import this text, and return what was printed: ``out, err = run(SHEET, "--dry-run")``."""

    def run(text, *options, err=None):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        out, err = io.StringIO(), err or io.StringIO()
        call_command("import", tmp_path / "sheet.csv", *options, stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    return run


def test_a_sheet_goes_in_once_and_comes_out_as_utf_8(golfscore, sheet, games):
    assert "added: 1" in golfscore("import", sheet, "--game", "husarengolf").stdout
    assert "added: 0" in golfscore("import", sheet).stdout
    [game] = games(PYTHONIOENCODING="ascii")
    assert [(p["name"], p["total"]) for p in game["players"]] == [("Zoë", 0), ("Björn", 5)]


def test_every_question_names_its_option_and_nothing_is_added(run):
    sheet, err = "03/04/2025\n" + SHEET.replace(",7", ",seven"), io.StringIO()
    with pytest.raises(CommandError, match="Nothing was imported") as refusal:
        run(sheet, err=err)
    said = f"{err.getvalue()}{refusal.value}"
    for words in "“03/04/2025”", "--month-first", "“seven”", "--answer cell.0.C4=TEXT":
        assert words in said
    assert (said.count("\n"), results(home_club())) == (1, [])
    run(sheet, "--month-first", "--answer", "cell.0.C4=7")
    assert results(home_club()) == [{"Ana": 24, "Ben": 26}]
    assert history(home_club())[0]["played_at"].startswith("2025-03-04")


def test_a_dry_run_prints_the_reading(run):
    out, _err = run(SHEET, "--dry-run", "--date", "2025-07-12")
    assert out.splitlines()[1:] == [
        "  Ana: 9 3 12 = 24",
        "  Ben: 14 7 5 = 26",
        "Games to add: 1. Already in the club: 0. Nothing was imported.",
    ]
    assert ("Golf, 12 Jul 2025, 3 holes. New." in out, results(home_club())) == (True, [])


def test_a_difference_is_shown_and_settled(run):
    run(SHEET)
    with pytest.raises(CommandError, match=r"Ben 14 in the club, Ben 15 .* --differences take"):
        run(SHEET.replace("14", "15"))
    out, _err = run(SHEET.replace("14", "15"), "--differences", "take")
    assert ("Updated: 1." in out, results(home_club())) == (True, [{"Ana": 24, "Ben": 27}])


def test_json_needs_no_spreadsheet_library(tmp_path):
    program = """
import sys
sys.modules.update(dict.fromkeys(["chardet", "clevercsv", "openpyxl", "xlrd", "defusedxml"]))
import django
django.setup()
import golfscore.urls
from scorer.transfer.files import open_file, read_contents
export = open("tests/released/format-1/export.json", "rb").read()
print(bool(read_contents(open_file(export), "", {}).drafts))
open_file(b"Ana,Ben")
"""
    variables = environment(tmp_path, DJANGO_SETTINGS_MODULE="tests.settings")
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=variables, capture_output=True
    )
    assert result.stdout.strip() == b"True"
    assert b"own JSON export can be imported here" in result.stderr


def test_postgres_takes_new_games_and_updates(golfscore, games, postgres, tmp_path):
    database, file = {"DATABASE_URL": postgres.new_database()}, tmp_path / "sheet.csv"
    for text in SHEET, f"{SHEET}4,1,2\n\nHole,Ana,Cy\n1,6,8\n":
        file.write_text(text, encoding="utf-8")
        assert "added: 1" in golfscore("import", file, **database).stdout
    assert [(len(game["id"]), len(game["holes"])) for game in games(**database)] == [
        (12, 4),
        (12, 1),
    ]
