"""From a game's cells to its hands: dashes, gaps, running totals and penalty points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.rules import RuleError, Ruleset, read_hand, score_hand
from scorer.rules.notation import read_points
from scorer.transfer.reading.cells import PAIR, Cell, Kind, whole_number
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Choice, Hole, Topic
from scorer.transfer.reading.rows import Card


@dataclass(frozen=True)
class Habits:
    """What the totals of a file's games prove about how it was kept."""

    dashes: set[str]
    running: set[bool]

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Habits":
        running = {card.running for card in cards if card.running or card.proofs}
        return cls({dash for card in cards if (dash := _proven_dash(card))}, running)


def _proven_dash(card: Card) -> str:
    for ways in card.proofs:
        if len(charged := {way.charged for way in ways}) == 1:
            return "absent" if True in charged else "zero"
    return ""


@lru_cache(maxsize=4096)
def read(text: str, ruleset: Ruleset, points: bool = False) -> tuple[str, int] | RuleError:
    """A hand as it is stored, with its score."""
    try:
        if points:
            return str(number := read_points(text, ruleset)), number
        hand = read_hand(text.removeprefix("'").partition("=")[0], ruleset)
        return str(hand), score_hand(hand, ruleset)
    except RuleError as error:
        return error.with_traceback(None)


class Hands:
    def __init__(self, card: Card, ruleset: Ruleset, habits: Habits, inquiry: Inquiry) -> None:
        self.card, self.ruleset, self.habits, self.inquiry = card, ruleset, habits, inquiry
        self.figures = inquiry.answer("figures", card.key) if ruleset.takes_points else "hands"
        columns = list(zip(*(hole.hands for hole in card.holes), strict=True))
        # Someone with nothing but dashes did not play, unless they won every round.
        wins = self.figures != "hands" and not any(0 in hole.figures for hole in card.holes)
        wins = (
            wins
            and all(
                hole.hands.count(hole.hands[0])
                and sum(c.kind is Kind.DASH for c in hole.hands) == 1
                for hole in card.holes
            )
            and bool(card.proofs)
        )
        self.seats = [
            seat
            for seat, cells in enumerate(columns)
            if any(c.text and (wins or c.kind is not Kind.DASH) for c in cells)
        ]
        self.rows = [[hole.hands[seat] for seat in self.seats] for hole in card.holes]

    def holes(self, titled_running: bool) -> tuple[Hole, ...]:
        rows = [list(row) for row in zip(*map(self._column, range(len(self.seats))), strict=True)]
        if self._is_running(rows, titled_running):
            self.inquiry.note(_("Running totals were turned into each hole’s figures."))
            rows = _steps(rows)
        return tuple(map(self._hole, rows))

    def _column(self, index: int) -> list[Cell]:
        """A player's cells, with gaps and dashes settled as 0 or as sitting out."""
        cells, name = [row[index] for row in self.rows], self.card.names[self.seats[index]]
        blanks, blank, total = [cell for cell in cells if not cell.text], "", 0
        if blanks:
            text = _("%(name)s has no hand in %(cells)s. What does an empty cell mean?")
            text %= {"name": quoted(name), "cells": ", ".join(cell.name for cell in blanks[:9])}
            blank = self.inquiry.ask(Topic.BLANK, blanks[0].id, blanks[0], text, _nothings())
        for place, cell in enumerate(cells):
            total += cell.score or 0
            if not cell.text or cell.kind is Kind.DASH:
                is_zero = (self._dash(cell) if cell.text else blank) == "zero"
                cells[place] = (
                    _figure(cell, 0, "zero") if is_zero else Cell(cell.text, cell.at, Kind.DASH)
                )
            elif cell.kind is Kind.PAIR and (pair := PAIR.fullmatch(cell.text)):
                if whole_number(pair[2]) == total:
                    cells[place] = _figure(cell, cell.number or 0)
                total = whole_number(pair[2]) or 0
        return cells

    def _dash(self, cell: Cell) -> str:
        if (said := self.inquiry.answer(Topic.DASH, self.card.key)) in _nothings():
            return self._ask_dash(cell) if said == self.inquiry.answers.get(Topic.DASH) else said
        proven = {_proven_dash(self.card)} - {""} or self.habits.dashes
        is_word = any(map(str.isalpha, cell.text))
        if len(proven) == 1 and not (is_word and "zero" in proven):
            return next(iter(proven))
        may_have_won = self.figures != "hands" and not is_word and self._has_winners()
        if proven or may_have_won:
            return self._ask_dash(cell)
        self.inquiry.note(
            _("“%(text)s” was read as sitting out the hole.") % {"text": quoted(cell)}
        )
        return "absent"

    def _has_winners(self) -> bool:
        """Whether the rounds could be penalty points, with a dash for the lowest hand."""
        marked = [
            {"0" if c.score == 0 else c.kind for c in row} & {"0", Kind.DASH} for row in self.rows
        ]
        return {Kind.DASH} in marked and all(marked)

    def _ask_dash(self, cell: Cell) -> str:
        text = _("What does “%(text)s” mean?") % {"text": quoted(cell)}
        return self.inquiry.ask(Topic.DASH, "", cell, text, dict(reversed(_nothings().items())))

    def _is_running(self, rows: list[list[Cell]], titled: bool) -> bool:
        card, said = self.card, self.inquiry.answers.get(f"{Topic.RUNNING}.{self.card.key}")
        if said or card.running or card.proofs or len(rows) < 2:
            return said == "yes" if said else card.running
        if any(cell.kind in (Kind.HAND, Kind.PAIR) for row in rows for cell in row):
            return False
        steps = [cell.number for row in _steps(rows)[1:] for cell in row if cell.number is not None]
        drops = sum(step < 0 for step in steps)
        possible = all(self._fits(row) for row in _steps(rows))
        fits = all(self._fits(row) for row in rows)
        if (
            possible
            and (titled or self.habits.running == {True})
            and Topic.RUNNING not in self.inquiry.answers
        ):
            return True
        first, last = (sum(cell.score or 0 for cell in row) for row in (rows[0], rows[-1]))
        rises = 4 * drops <= len(steps) and last > first
        if not fits:
            suspect = rises or (possible and 2 * drops <= len(steps))
        elif self.habits.running == {False}:
            suspect = rises and len(steps) > 11
        else:
            suspect = (
                rises
                and len(steps) > 3
                and (len(steps) > 11 or (possible and (not drops or last >= 2 * first)))
            )
        if not (suspect or titled):
            return possible and self.inquiry.answers.get(Topic.RUNNING) == "yes"
        text = _("The figures keep rising: “%(text)s”. Are they running totals?")
        text %= {"text": quoted(*(row[0] for row in rows))}
        choices = {"yes": _("Running totals"), "no": _("Each hole’s own figures")}
        return self.inquiry.ask(Topic.RUNNING, "", rows[0][0], text, choices) == "yes"

    def _fits(self, row: Sequence[Cell]) -> bool:
        points = self._is_points(row)
        numbers = (str(cell.number) for cell in row if cell.kind is Kind.NUMBER)
        return not any(isinstance(read(n, self.ruleset, points), RuleError) for n in numbers)

    def _is_points(self, row: Sequence[Cell]) -> bool:
        played = [cell for cell in row if cell.kind is not Kind.DASH]
        if self.figures == "hands" or any(cell.kind is Kind.HAND for cell in played):
            return False
        if self.figures == "points":
            return True
        return any(cell.score == 0 for cell in played) and (
            isinstance(read("0", self.ruleset), RuleError)
            or all(0 in hole.figures for hole in self.card.holes)
        )

    def _hole(self, row: Sequence[Cell]) -> Hole:
        points = self._is_points(row)
        if points and not self.figures:
            self.inquiry.note(_("Rounds whose lowest figure is 0 were read as penalty points."))
        elif points and all(cell.score != 0 for cell in row):
            text = _("The lowest hand gets 0 penalty points, but “%(text)s” has no 0.")
            self.inquiry.ask_cell(Topic.CELL, row[0], text % {"text": quoted(*row)})
        return Hole(tuple(self._hand(cell, points) for cell in row), points)

    def _hand(self, cell: Cell, points: bool) -> str | None:
        if cell.kind is Kind.DASH:
            return None
        hand = read(
            str(cell.number) if cell.kind is Kind.NUMBER else cell.text, self.ruleset, points
        )
        if isinstance(hand, tuple) and cell.kind is not Kind.PAIR:
            return hand[0]
        words, topic = {"text": quoted(cell)}, Topic.CELL
        if cell.kind is Kind.FORMULA:
            text = _("The formula “%(text)s” has no saved value. What does it come to?") % words
        elif isinstance(hand, RuleError) and cell.kind in (Kind.NUMBER, Kind.HAND):
            text = _("“%(text)s” needs correcting, or another game or house rule.") % words
            text, topic = f"{text} {explain(hand)}", Topic.RULES
        else:
            text = _("“%(text)s” is neither a whole number nor cards. What should it be?") % words
        self.inquiry.ask_cell(topic, cell, text, [Choice("-", _nothings()["absent"])])
        return None


def _nothings() -> dict[str, str]:
    return {"absent": _("Sat out"), "zero": _("No points")}


def _figure(cell: Cell, number: int, stem: str = "") -> Cell:
    return Cell(cell.text, cell.at, Kind.NUMBER, number, stem)


def _steps(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Each hole's own figures, if these are running totals."""
    totals, steps = [0] * len(rows[0]), []
    for row in rows:
        steps.append(list(row))
        for seat, cell in enumerate(row):
            # A 0 that stands for a dash or a gap adds nothing.
            if cell.kind is Kind.NUMBER and cell.number is not None and not cell.stem:
                steps[-1][seat] = _figure(cell, cell.number - totals[seat])
                totals[seat] = cell.number
    return steps
