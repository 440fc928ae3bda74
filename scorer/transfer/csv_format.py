"""The export for spreadsheets, with a row for each hand, and the way back from it."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import Any

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from scorer.services.imports import Draft
from scorer.transfer.cells import Row, whole_number
from scorer.transfer.dates import find_date
from scorer.transfer.errors import BadFile, at
from scorer.transfer.json_format import Written
from scorer.transfer.json_import import read_game

# The headings are part of the format, so they are the same in every language.
COLUMNS = (
    *("Date", "Game", "Hole", "Player", "Cards", "Score", "Points", "Closed", "Rank"),
    *("House rules", "Place", "Note", "Seat", "Start", "Deals first", "Joined after"),
    *("Left after", "Bot", "Holes", "Target", "Played on to", "Ended early", "Time", "Game ID"),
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
    moment = timezone.localtime(datetime.fromisoformat(game["played_at"]))
    rules = " ".join(f"{name}={value}" for name, value in game["rules"].items())
    about = [rules, _as_text(game["place"]), _as_text(game["note"])]
    ending = [game["hole_limit"], game["target"], game["play_on_to"] or "", YES * game["stopped"]]
    ending += [moment.isoformat().partition("T")[2], game["uid"]]
    for hole in game["holes"] or [None]:
        for seat, player in enumerate(game["players"]):
            hand: list[Any] = [""] * 4
            if hole:
                cards = hole["hands"][seat] if " " in (hole["hands"][seat] or "") else ""
                points = hole["points"][seat] if hole["hands"][seat] else None
                hand = [cards, hole["scores"][seat], points, YES * (hole["closer"] == seat)]
            yield [
                *(moment.date(), game["game"], hole and hole["number"]),
                "" if player["anonymous"] and not player["bot"] else _as_text(player["name"]),
                *(*hand, player["rank"], *about, seat + 1, player["start"]),
                *(YES * player["deals_first"], player["joined_after"] or "", player["left_after"]),
                player["bot"] if player["anonymous"] else "",
                *ending,
            ]


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from seeing a formula, number or date."""
    return text if not text or text[0].isalpha() else f"'{text}"


def is_export(rows: Sequence[Row]) -> bool:
    return _heading(rows) is not None


def _heading(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows[:20]):
        if {"game id", "seat", "hole"} <= {cell.text.lower() for cell in row}:
            return index
    return None


class _Line:
    """One row, by its headings."""

    def __init__(self, heading: Row, row: Row) -> None:
        self.place = _("Row %(number)d") % {"number": row[0].row}
        self.cells = {h.text.lower(): cell.text for h, cell in zip(heading, row, strict=True)}

    def text(self, column: str) -> str:
        return self.cells.get(column, "").removeprefix("'")

    def number(self, column: str) -> int | None:
        number = whole_number(self.text(column))
        if number is None and self.text(column):
            problem = _("%(text)s is not a whole number.") % {"text": self.text(column)[:40]}
            raise BadFile(f"{self.place}: {problem}")
        return number


def read(rows: Sequence[Row], *, month_first: bool) -> list[Draft]:
    start = _heading(rows) or 0
    games = defaultdict(list)
    for row in rows[start + 1 :]:
        line = _Line(rows[start], row)
        if not (line.text("game id") and line.number("seat")):
            raise BadFile(_("%(place)s has no game ID or no seat.") % {"place": line.place})
        games[line.text("game id")].append(line)
    return [_game(lines, month_first) for lines in games.values()]


def _game(lines: Sequence[_Line], month_first: bool) -> Draft:
    first = lines[0]
    players = dict(sorted({line.number("seat") or 0: line for line in lines}.items()))
    holes: dict[int, dict[int | None, _Line]] = defaultdict(dict)
    for line in lines:
        number = line.number("hole")
        if number and holes[number].setdefault(line.number("seat"), line) is not line:
            raise BadFile(_("%(place)s repeats a hand.") % {"place": line.place})
    in_order = [holes[number] for number in range(1, len(holes) + 1)]
    if any(len(hole) != len(players) for hole in in_order):
        raise BadFile(_("%(place)s: this game lacks some of its rows.") % {"place": first.place})
    with at(first.place):
        played_at = _moment(first, month_first)
    written = {
        "uid": first.text("game id"),
        "game": first.text("game"),
        "rules": dict(rule.partition("=")[::2] for rule in first.text("house rules").split()),
        "played_at": played_at.isoformat(),
        "place": first.text("place"),
        "note": first.text("note"),
        "hole_limit": first.number("holes"),
        "target": first.number("target"),
        "play_on_to": first.number("played on to"),
        "stopped": bool(first.text("ended early")),
        "players": [_player(line) for line in players.values()],
        "holes": [_hole([hole[seat] for seat in players]) for hole in in_order],
    }
    with at(_("The game from %(place)s on") % {"place": first.place}):
        return read_game(written, [next(iter(hole.values())).place for hole in in_order])


def _moment(line: _Line, month_first: bool) -> datetime:
    found = find_date(line.text("date"), month_first=month_first)
    try:
        clock = time.fromisoformat(line.text("time") or "12:00")
    except ValueError:
        found = None
    if found is None:
        raise BadFile(_("The date or time cannot be read."))
    return datetime.combine(found.day, clock, clock.tzinfo or timezone.get_current_timezone())


def _player(line: _Line) -> Written:
    return {
        "name": line.text("player"),
        "anonymous": bool(line.text("bot")) or not line.text("player"),
        "bot": line.text("bot"),
        "deals_first": bool(line.text("deals first")),
        "joined_after": line.number("joined after"),
        "left_after": line.number("left after"),
        "start": line.number("start"),
    }


def _hole(lines: Sequence[_Line]) -> Written:
    points_only = not any(line.text("cards") or line.text("score") for line in lines)
    figures = [line.number("points" if points_only else "score") for line in lines]
    return {
        "hands": [
            line.text("cards") or (None if figure is None else str(figure))
            for line, figure in zip(lines, figures, strict=True)
        ],
        "closer": next((seat for seat, line in enumerate(lines) if line.text("closed")), None),
        "points_only": points_only,
    }
