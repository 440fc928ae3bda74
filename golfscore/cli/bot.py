"""``golfscore bot``: a player for any program that can write a view and read a move."""

import json
import sys
from argparse import ArgumentParser, Namespace

from golfscore.cli.refusal import Refusal
from scorer.bots import LEVELS, choose
from scorer.rules import RuleError
from scorer.rules.protocol import read_view


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", choices=LEVELS, help=", ".join(LEVELS))


def run(options: Namespace) -> None:
    # Bytes, because JSON is UTF-8 whatever the console's encoding.
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if not line.strip():
            continue
        try:
            written = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise Refusal(f"Line {number} is not JSON: {error}") from error
        try:
            move = choose(options.level, read_view(written))
        except RuleError as error:
            raise Refusal(f"Line {number}: {error}") from error
        print(move, flush=True)
