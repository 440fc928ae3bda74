from argparse import ArgumentTypeError
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from scorer.rules.games import GAMES
from scorer.services.clubs import home_club
from scorer.services.imports import add_games
from scorer.transfer.errors import BadFile
from scorer.transfer.files import read_file
from scorer.transfer.sheets import Reading

MAX_FILE_MB = 200
MAX_CELLS = 20_000_000


class Command(BaseCommand):
    help = "Add a file's games to the home club, all or none."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", type=Path, help="CSV, TSV, xlsx or an export")
        add("--game", type=str.lower, choices=GAMES, help="what a sheet is of")
        add("--rule", metavar="NAME=VALUE", type=_rule, action="append", help="a house rule")
        add("--date", type=date.fromisoformat, help="a sheet's date, as 2025-07-31")
        add("--month-first", action="store_true", help="03/04/2025 is in March")
        add("--figures", choices=["hands", "points"], help="what a Husarengolf sheet holds")

    def handle(self, *, file: Path, **options: Any) -> None:
        reading = Reading(
            options["game"] or "",
            dict(options["rule"] or []),
            options["date"],
            options["month_first"],
            options["figures"] == "points" if options["figures"] else None,
        )
        try:
            contents = read_file(_content(file), file.name, reading, MAX_CELLS)
        except BadFile as error:
            raise CommandError(f"{error} Nothing was imported.") from error
        added = len(add_games(home_club(), contents.drafts))
        for note in contents.notes:
            self.stderr.write(f"golfscore: {note}")
        known = len(contents.drafts) - added
        self.stdout.write(f"Games added: {added}. Already in the club: {known}.")


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_FILE_MB * 2**20 + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    if len(content) > MAX_FILE_MB * 2**20:
        raise CommandError(f"{file} is larger than {MAX_FILE_MB} MB.")
    return content


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"write {text!r} as NAME=VALUE")
    return name.strip(), value.strip()
