"""``golfscore export``: the home club's games, on standard output."""

import sys
from argparse import ArgumentParser, Namespace

from golfscore.cli.database import database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=["json", "csv", "bgstats"], default="json", help="default: json"
    )


def run(options: Namespace) -> None:
    with database():
        from scorer.services.clubs import home_club
        from scorer.transfer.exports import export

        # Bytes, because the file is UTF-8 whatever the console's encoding.
        parts = [part.encode() for part in export(home_club(), options.format)]
    sys.stdout.buffer.writelines(parts)
