"""``golfscore restore``: put a backup in the place of everything on the server."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from golfscore.backups import checked, restore, set_aside
from golfscore.cli.database import data_folder, migrate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="made by golfscore backup")


def run(options: Namespace) -> None:
    with data_folder(), checked(options.file) as backup:
        kept = set_aside()
        migrate()
        restore(backup)
    print(f"Restored from {options.file}")
    if kept:
        print(f"What it replaced is kept in {kept}")
