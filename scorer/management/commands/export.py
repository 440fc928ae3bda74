import sys
from typing import Any

from django.core.management import BaseCommand, CommandParser

from scorer.models.daily import Seal
from scorer.services.clubs import home_club
from scorer.transfer.exports import FORMATS, export


class Command(BaseCommand):
    help = "Write the home club's games to standard output."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=FORMATS, default="json", help="default: json")

    def handle(self, *, format: str, **options: Any) -> None:
        club = home_club()
        if club.games.kept().exclude(Seal.on(club).open_games).exists():
            self.stderr.write("Today's daily deal is left out until tomorrow. A backup has it.")
        # Bytes, because the file is UTF-8 whatever the console's encoding.
        sys.stdout.buffer.writelines([part.encode() for part in export(club, format)])
