"""Any file that can be imported, told apart by its content. Nothing is stored."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scorer.rules.games import GAMES
from scorer.services.imports import Draft, Nights
from scorer.services.slow_work import giving_way
from scorer.transfer import csv_import
from scorer.transfer.errors import BadFile, at
from scorer.transfer.json_import import read_export
from scorer.transfer.reading import (
    MAX_CELLS,
    Question,
    Reading,
    Topic,
    Worksheet,
    read_games,
    read_worksheets,
)
from scorer.transfer.sheet_import import draft_of, uids_of

Opened = str | Sequence[Worksheet]
"""The text of a JSON file, or the worksheets of any other."""


@dataclass(frozen=True)
class Contents:
    drafts: Mapping[str, Draft]
    """By each game's key. While a question is open they are guesses, and some may be missing."""
    questions: Sequence[Question] = ()
    reading: Reading | None = None
    """For someone's own sheet, which could be read in other ways."""
    worksheets: Sequence[Worksheet] = field(default=(), repr=False)
    nights: Nights = field(default_factory=Nights)


def open_file(content: bytes, max_cells: int = MAX_CELLS) -> Opened:
    encoding = json.detect_encoding(content)
    if re.match(r'\s*\{\s*"', content[:1000].decode(encoding, errors="ignore")):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError as error:
            raise BadFile(_("This JSON file is damaged, or was not saved as UTF-8.")) from error
    try:
        return read_worksheets(content, max_cells)
    except ModuleNotFoundError as error:
        # The pocket edition goes without the spreadsheet libraries.
        raise BadFile(_("Only Golfscore’s own JSON export can be imported here.")) from error


def read_contents(opened: Opened, name: str, answers: Mapping[str, str]) -> Contents:
    """``answers`` are as ``scorer.transfer.reading`` lists them."""
    if isinstance(opened, str):
        exported, nights = read_export(opened)
        return Contents(_numbered(exported), nights=nights)
    if ours := next(filter(csv_import.is_export, opened), None):
        exported, questions = csv_import.read(ours, answers.get(Topic.ORDER, ""))
        return Contents(_numbered(exported), questions)
    reading, drafts = read_games(opened, answers, name), {}
    usual = next(iter(GAMES.values()))
    games = zip(reading.games, uids_of(reading.games), strict=True)
    for number, (game, uid) in giving_way(enumerate(games, 1)):
        said = any(answers.get(key) for key in (Topic.GAME, f"{Topic.GAME}.{game.key}"))
        try:
            with at(_("Game %(number)d") % {"number": number}):
                assumed = game.ruleset == usual and not said
                drafts[game.key] = draft_of(game, uid, rules_assumed=assumed)
        except BadFile:
            if not reading.questions:
                raise
    return Contents(drafts, reading.questions, reading, opened)


def _numbered(drafts: Sequence[Draft]) -> dict[str, Draft]:
    return {str(number): draft for number, draft in enumerate(drafts, 1)}
