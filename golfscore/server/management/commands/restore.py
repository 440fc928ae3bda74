from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from golfscore.server import database
from golfscore.server.restoring import restore


class Command(BaseCommand):
    help = "Check a backup, and put it in the place of the server's games."
    prepares_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="made by golfscore backup")

    def handle(self, *, file: Path, **options: Any) -> None:
        with database.taking_turns():
            kept, as_backed_up = restore(file)
        self.stdout.write(f"Restored from {file}")
        if kept:
            self.stdout.write(f"What it replaced is kept in {kept}")
        if as_backed_up:
            self.stderr.write(
                f"Devices and links are as they were in the backup for: {', '.join(as_backed_up)}."
            )
