"""``golfscore import``: a file's games into the home club, all or none."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from golfscore.cli.database import database
from golfscore.cli.refusal import Refusal
from golfscore.cli.score import add_rule_option
from scorer.rules.ruleset import GAMES

MAX_FILE_MB = 200
MAX_CELLS = 20_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="CSV, TSV, xlsx or an export")
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="what a sheet is of")
    add_rule_option(parser)
    parser.add_argument("--date", type=date.fromisoformat, help="a sheet's date, as 2025-07-31")
    parser.add_argument("--month-first", action="store_true", help="03/04/2025 is in March")
    parser.add_argument(
        "--figures", choices=["hands", "points"], help="what a Husarengolf sheet holds"
    )


def run(options: Namespace) -> None:
    try:
        with options.file.open("rb") as file:
            content = file.read(MAX_FILE_MB * 2**20 + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {options.file}: {error.strerror}.") from error
    if len(content) > MAX_FILE_MB * 2**20:
        raise Refusal(f"{options.file} is larger than {MAX_FILE_MB} MB.")

    # What is read stays in use to the end, so collecting as often as usual would only walk it.
    gc.set_threshold(1_000_000)
    with database():
        from scorer.services.clubs import home_club
        from scorer.services.imports import add_games
        from scorer.transfer.errors import BadFile
        from scorer.transfer.files import read_file
        from scorer.transfer.sheets import Reading

        penalties = options.figures == "points" if options.figures else None
        reading = Reading(
            options.game or "", dict(options.rule), options.date, options.month_first, penalties
        )
        try:
            contents = read_file(content, options.file.name, reading, MAX_CELLS)
        except BadFile as error:
            raise Refusal(f"{error} Nothing was imported.") from error
        added = len(add_games(home_club(), contents.drafts))
    for note in contents.notes:
        print("golfscore:", note, file=sys.stderr)
    print(f"Games added: {added}. Already in the club: {len(contents.drafts) - added}.")
