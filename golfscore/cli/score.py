"""``golfscore score``: the rules at the command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from golfscore.cli.refusal import Refusal
from scorer.rules import Hand, RuleError, Ruleset, deck_warning, read_hand, ruleset_for, score_hole
from scorer.rules.games import GAMES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "hands", metavar="HAND", nargs="+", help='a total such as -4, or cards: "A 2 K 10 5 K"'
    )
    parser.add_argument(
        "--rule", metavar="NAME=VALUE", type=_rule, action="append", default=[], help="a house rule"
    )
    parser.add_argument(
        "--closer", metavar="SEAT", type=int, help="who knocked or went out, counted from 0"
    )


def run(options: Namespace) -> None:
    try:
        ruleset = ruleset_for(options.game, dict(options.rule))
        if len(options.hands) > 1:
            ruleset.check_players(len(options.hands))
        hands = [_read(seat, text, ruleset) for seat, text in enumerate(options.hands)]
        hole = score_hole(hands, ruleset, options.closer)
    except RuleError as error:
        raise Refusal(str(error)) from error
    if warning := deck_warning(hands, ruleset, len(hands)):
        print(f"golfscore: warning: {warning}", file=sys.stderr)
    for score, points in zip(hole.scores, hole.points, strict=True):
        print(score, points, sep="\t")


def _read(seat: int, text: str, ruleset: Ruleset) -> Hand:
    try:
        return read_hand(text, ruleset)
    except RuleError as error:
        raise Refusal(f"Seat {seat}, {text[:40]!r}: {error}") from error


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"write {text!r} as NAME=VALUE")
    return name.strip(), value.strip()
