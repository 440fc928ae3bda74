"""``golfscore backup``: everything on the server in one file, also while it runs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from golfscore.backups import back_up
from golfscore.cli.database import database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="new, or an earlier backup")


def run(options: Namespace) -> None:
    with database():
        back_up(options.file)
    print(f"Backed up to {options.file}")
