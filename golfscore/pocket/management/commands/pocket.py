from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from golfscore.pocket.packing.edition import write_edition


class Command(BaseCommand):
    help = "Write the pocket edition, which runs on a phone with no server."
    prepares_database = True  # It needs none.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "folder",
            metavar="FOLDER",
            type=Path,
            nargs="?",
            help="for a static host; without it, this server offers the edition",
        )

    def handle(self, *, folder: Path | None, **options: Any) -> None:
        folder = folder or settings.POCKET_DIR
        self.stderr.write("Packing the pocket edition. This takes about half a minute.")
        size = write_edition(folder)
        self.stdout.write(f"Wrote the pocket edition to {folder}: {size / 1e6:.1f} MB to download.")
