"""The export for spreadsheets, with a row for each hand."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.utils import formats, timezone

from scorer.rules.house_rule import write_rules
from scorer.transfer.json_format import Written

# The headings are part of the format, so they are the same in every language.
COLUMNS = (
    *("Date", "Game", "Hole", "Player", "Cards", "Score", "Points", "Closed", "Rank"),
    *("House rules", "Place", "Note", "Seat", "Start", "Deals first", "Joined after"),
    *("Left after", "Bot", "Holes", "Target", "Played on to", "Ended early", "Time", "Game ID"),
    "Date as text",
)
YES = "yes"


def write(games: Iterable[Written]) -> Iterator[str]:
    buffer = io.StringIO()
    # Excel splits at semicolons where the comma marks decimals, and needs the BOM to see UTF-8.
    delimiter = ";" if formats.get_format("DECIMAL_SEPARATOR") == "," else ","
    writer = csv.writer(buffer, delimiter=delimiter)
    yield "\ufeff" + delimiter.join(COLUMNS) + "\r\n"
    for game in games:
        writer.writerows(_rows(game))
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def _rows(game: Written) -> Iterator[list[Any]]:
    moment = game["played_at"] and timezone.localtime(datetime.fromisoformat(game["played_at"]))
    day, _t, clock = (moment.isoformat() if moment else "").partition("T")
    rules = write_rules(game["rules"])
    about = [rules, _as_text(game["place"]), _as_text(game["note"])]
    ending = [game["hole_limit"], game["target"], game["play_on_to"] or "", YES * game["stopped"]]
    # A spreadsheet saves the first date in its own way, in which 7/4 could be either of two days.
    ending += [clock, game["uid"], _as_text(day)]
    for hole in game["holes"] or [None]:
        for seat, player in enumerate(game["players"]):
            hand: list[Any] = [""] * 4
            if hole:
                cards = hole["hands"][seat] if " " in (hole["hands"][seat] or "") else ""
                points = hole["points"][seat] if hole["hands"][seat] else None
                cards = f"'{cards}" if cards.startswith("-") else cards
                hand = [cards, hole["scores"][seat], points, YES * (hole["closer"] == seat)]
            yield [
                *(day, game["game"], hole and hole["number"]),
                "" if player["anonymous"] and not player["bot"] else _as_text(player["name"]),
                *(*hand, player["rank"], *about, seat + 1, player["start"]),
                *(YES * player["deals_first"], player["joined_after"] or "", player["left_after"]),
                player["bot"] if player["anonymous"] else "",
                *ending,
            ]


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from seeing a formula, number or date."""
    return text if not text or text[0].isalpha() else f"'{text}"
