"""Reading our own CSV export, also after a spreadsheet has saved it in its own way."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scorer.rules.house_rule import read_rules
from scorer.services.imports import Draft
from scorer.services.slow_work import giving_way
from scorer.transfer.errors import BadFile, at
from scorer.transfer.json_format import Written
from scorer.transfer.json_import import read_game
from scorer.transfer.reading import Choice, Question, Row, Topic, Worksheet, find_date, whole_number

# A spreadsheet's date that has lost its format shows as the days since this one.
DAY_ZERO = date(1899, 12, 30)


class _Line:
    """One row, by its headings."""

    def __init__(self, columns: Mapping[str, int], row: Row) -> None:
        self.columns, self.row = columns, row

    @property
    def place(self) -> str:
        return _("Row %(number)d") % {"number": self.row.number}

    def text(self, column: str) -> str:
        cell = self.row.cells[self.columns[column]] if column in self.columns else ""
        return cell.removeprefix("'")

    def number(self, column: str) -> int | None:
        if not (text := self.text(column)):
            return None
        if (number := whole_number(text)) is None:
            problem = _("%(text)s is not a whole number.") % {"text": text[:40]}
            raise BadFile(f"{self.place}: {problem}")
        return number


def is_export(sheet: Worksheet) -> bool:
    return _heading(sheet) is not None


def read(sheet: Worksheet, order: str) -> tuple[list[Draft], list[Question]]:
    """``order`` answers the one question that there can be: whether day or month comes first."""
    start = _heading(sheet) or 0
    columns = {text.lower(): index for index, text in enumerate(sheet.rows[start].cells)}
    games = defaultdict(list)
    for row in giving_way(sheet.rows[start + 1 :]):
        line = _Line(columns, row)
        if not (line.text("game id") and line.number("seat")):
            raise BadFile(_("%(place)s has no game ID or no seat.") % {"place": line.place})
        games[line.text("game id")].append(line)
    dates = _Dates([lines[0] for lines in games.values()], order)
    drafts = [_game(lines, dates.moment(lines[0])) for lines in giving_way(games.values())]
    return drafts, dates.questions


def _heading(sheet: Worksheet) -> int | None:
    for index, row in enumerate(sheet.rows[:20]):
        if {"game id", "seat", "hole"} <= {text.lower() for text in row.cells}:
            return index
    return None


class _Dates:
    """All of a file's dates have day and month in the same order."""

    def __init__(self, lines: Sequence[_Line], order: str) -> None:
        self.order = order if order in ("day", "month") else ""
        self.questions: list[Question] = []
        found = filter(None, (find_date(line.text("date")) for line in lines))
        proofs = {each.month_first for each in found} - {None}
        self.proven = {"month" if month_first else "day" for month_first in proofs}

    def moment(self, line: _Line) -> datetime | None:
        if not line.text("date"):
            return None
        try:
            clock = time.fromisoformat(line.text("time") or "12:00")
            day = self._day(line)
        except ValueError:
            problem = _("The date or time cannot be read.")
            raise BadFile(f"{line.place}: {problem}") from None
        return datetime.combine(day, clock, clock.tzinfo or timezone.get_current_timezone())

    def _day(self, line: _Line) -> date:
        text = line.text("date")
        if re.fullmatch("[0-9]{5}", text):
            return DAY_ZERO + timedelta(days=int(text))
        readings = {
            order: found.day
            for order in ("day", "month")
            if (found := find_date(text, month_first=order == "month"))
        }
        if not readings:
            raise ValueError(text)
        days = set(readings.values())
        as_exported = [day for day in days if day.isoformat() == line.text("date as text")]
        if as_exported or len(days) == 1:
            return (as_exported or list(days))[0]
        if self.order or len(self.proven) == 1:
            return readings[self.order or min(self.proven)]
        if not self.questions:
            asked = _("“%(text)s” could be two dates.") % {"text": text[:40]}
            choices = tuple(Choice(order, date_format(day)) for order, day in readings.items())
            question = Question(Topic.ORDER, Topic.ORDER, f"{line.place}: {asked}", choices, None)
            self.questions.append(question)
        return readings["day"]


def _game(lines: Sequence[_Line], played_at: datetime | None) -> Draft:
    first = lines[0]
    players = dict(sorted({line.number("seat") or 0: line for line in lines}.items()))
    holes: dict[int, dict[int | None, _Line]] = defaultdict(dict)
    for line in lines:
        number = line.number("hole")
        if number and holes[number].setdefault(line.number("seat"), line) is not line:
            raise BadFile(_("%(place)s repeats a hand.") % {"place": line.place})
    in_order = [holes.get(number, {}) for number in range(1, len(holes) + 1)]
    if any(len(hole) != len(players) for hole in in_order):
        raise BadFile(_("%(place)s: this game lacks some of its rows.") % {"place": first.place})
    with at(first.place):
        rules = read_rules(first.text("house rules"))
    written = {
        "uid": first.text("game id"),
        "game": first.text("game"),
        "rules": rules,
        "played_at": played_at and played_at.isoformat(),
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
