"""The export for spreadsheets, with a row for each hand."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.utils import timezone

from scorer.display.spreadsheets import as_text, write_rows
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
    return write_rows(COLUMNS, (row for game in games for row in _rows(game)))


def _rows(game: Written) -> Iterator[list[Any]]:
    moment = game["played_at"] and timezone.localtime(datetime.fromisoformat(game["played_at"]))
    day, _t, clock = (moment.isoformat() if moment else "").partition("T")
    rules = write_rules(game["rules"])
    about = [rules, as_text(game["place"]), as_text(game["note"])]
    ending = [game["hole_limit"], game["target"], game["play_on_to"] or "", YES * game["stopped"]]
    # A spreadsheet saves the first date in its own way, in which 7/4 could be either of two days.
    ending += [clock, game["uid"], as_text(day)]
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
                "" if player["anonymous"] and not player["bot"] else as_text(player["name"]),
                *(*hand, player["rank"], *about, seat + 1, player["start"]),
                *(YES * player["deals_first"], player["joined_after"] or "", player["left_after"]),
                player["bot"] if player["anonymous"] else "",
                *ending,
            ]
