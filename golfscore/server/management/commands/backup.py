from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from golfscore.server import backups, database


class Command(BaseCommand):
    help = "Write everything on the server to one file. Safe while it runs."
    prepares_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", metavar="FILE", type=_place, help="new, an earlier backup, or a folder"
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        if not backups.database_exists():
            raise CommandError(
                f"There is nothing to back up in {connection.settings_dict['NAME']}. "
                "Give this command the GOLFSCORE_DATA and DATABASE_URL that the server has."
            )
        database.prepare()
        if file.is_dir():
            file = backups.dated(file, "golfscore")
        backups.back_up(file)
        self.stdout.write(f"Backed up to {file}")


def _place(text: str) -> Path:
    """Taken for a file, a mistyped folder would get each night's backup over the one before."""
    if text.endswith(("/", "\\")) and not Path(text).is_dir():
        raise ArgumentTypeError(f"there is no folder {text}")
    return Path(text)
