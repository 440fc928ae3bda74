"""From a game's cells to its hands: dashes, empty cells, running totals and penalty points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.rules import RuleError, Ruleset, read_hand, score_hand
from scorer.rules.errors import gettext_noop
from scorer.rules.notation import read_points
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import PAIR, Cell, Kind, whole_number
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Choice, Hole, Topic
from scorer.transfer.reading.running import Rows, lone_climber, may_be_running, steps_of

SAT_OUT = "-"
"""As the answer for a cell, whatever the sheet's own dashes mean."""


class Habits(NamedTuple):
    """What the totals of some games prove about how they were kept."""

    dashes: set[str]
    running: set[bool]

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Habits":
        charged = [{way.charged for way in ways} for card in cards for ways in card.proofs]
        dashes = {"absent" if True in each else "zero" for each in charged if len(each) == 1}
        return cls(dashes, {card.running for card in cards if card.running or card.proofs})


@lru_cache(maxsize=4096)
def read(text: str, ruleset: Ruleset, points: bool = False) -> tuple[str, int] | RuleError:
    """A hand as it is stored, with its score."""
    try:
        if points:
            return str(number := read_points(text, ruleset)), number
        written, _equals, result = text.removeprefix("'").partition("=")
        hand = read_hand(result or written, ruleset)
        score, worked = score_hand(hand, ruleset), result and read(written, ruleset)
        if isinstance(worked, tuple) and worked[1] != score:
            raise RuleError(gettext_noop("It comes to %(sum)d."), sum=worked[1])
        return str(hand), score
    except RuleError as error:
        return error.with_traceback(None)


class Hands:
    def __init__(self, card: Card, ruleset: Ruleset, habits: Habits, inquiry: Inquiry) -> None:
        self.card, self.ruleset, self.habits, self.inquiry = card, ruleset, habits, inquiry
        self.own = Habits.of([card])
        self.figures = inquiry.answer(Topic.FIGURES, card.key) if ruleset.takes_points else "hands"
        self.needs_zero = ruleset.charges.less_lowest
        self.columns = list(zip(*(hole.hands for hole in card.holes), strict=True))
        self.seats = [seat for seat, cells in enumerate(self.columns) if self._played(cells)]

    def holes(self, *, titled_running: bool) -> tuple[Hole, ...]:
        rows = [list(row) for row in zip(*map(self._settled, self.seats), strict=True)]
        if steps := self._steps(rows, titled_running):
            self.inquiry.note(_("Running totals were turned into each hole’s figures."))
            rows = steps
        self._check_points(rows)
        self._check_brackets()
        return tuple(map(self._hole, rows))

    def are_final(self, holes: Sequence[Hole]) -> bool:
        """Whether the sheet holds what went on the scorecard, rather than hands to be scored."""
        if self.needs_zero:
            return all(hole.points_only for hole in holes)
        return not any(" " in (hand or "") for hole in holes for hand in hole.hands)

    def _played(self, cells: Sequence[Cell]) -> bool:
        """Someone with nothing but dashes did not play, unless they won every round."""
        if _has_hands(cells):
            return True
        unbeaten = all(cell.text for cell in cells) and self._dashes_may_win
        return unbeaten and self._dash(cells[0]) == "zero"

    @cached_property
    def _dashes_may_win(self) -> bool:
        """Whether the rounds could be penalty points, with a dash for the lowest hand."""
        unwon = [hole.hands for hole in self.card.holes if 0 not in hole.figures]
        dashed = [any(cell.kind is Kind.DASH for cell in hands) for hands in unwon]
        return self.needs_zero and self.figures != "hands" and bool(dashed) and all(dashed)

    @cached_property
    def _someone_is_away(self) -> bool:
        """Whether a player's dashes look like coming late or leaving early."""
        ends = (end for seat in self.columns for end in (seat[:2], seat[-2:]) if _has_hands(seat))
        return not self.needs_zero and any(all(c.kind is Kind.DASH for c in end) for end in ends)

    def _settled(self, seat: int) -> list[Cell]:
        """A player's cells, each a figure or sitting out as far as can be told."""
        cells, blank, total = list(self.columns[seat]), "", 0
        if blanks := [cell for cell in cells if not cell.text]:
            text = _("%(name)s has no hand in %(cells)s. What does an empty cell mean?")
            places = ", ".join(cell.name for cell in blanks[:9])
            text %= {"name": quoted(self.card.names[seat]), "cells": places}
            blank = self.inquiry.ask(Topic.BLANK, blanks[0].id, blanks[0], text, _nothings())
        for place, cell in enumerate(cells):
            total += cell.score or 0
            if cell.kind in (Kind.BLANK, Kind.DASH):
                is_zero = (self._dash(cell) if cell.text else blank) == "zero"
                cells[place] = cell.counting(0) if is_zero else Cell(cell.text, cell.at, Kind.DASH)
            elif cell.kind is Kind.PAIR and (pair := PAIR.fullmatch(cell.text)):
                if whole_number(pair[2]) == total:
                    cells[place] = cell.counting(cell.number or 0)
                total = whole_number(pair[2]) or 0
        return cells

    def _dash(self, cell: Cell) -> str:
        if self.inquiry.answers.get(f"{Topic.CELL}.{cell.id}") == SAT_OUT:
            return "absent"
        proven = self.own.dashes or self.habits.dashes
        # A spreadsheet adds "absent" up as 0 too, but the word says otherwise.
        is_away = any(map(str.isalpha, cell.text)) or self._someone_is_away
        unsure = len(proven) > 1 or (is_away and "zero" in proven)
        said = self.inquiry.answer(Topic.DASH, self.card.key)
        if f"{Topic.DASH}.{self.card.key}" not in self.inquiry.answers and (
            unsure or (not proven and self._dashes_may_win)
        ):
            text = _("What does “%(text)s” mean?") % {"text": quoted(cell)}
            return self.inquiry.ask(Topic.DASH, "", cell, text, dict(reversed(_nothings().items())))
        if not (said or proven):
            self.inquiry.note(_("“%(text)s” was read as sitting out.") % {"text": quoted(cell)})
        return said or next(iter(proven), "absent")

    def _steps(self, rows: Rows, titled: bool) -> Rows | None:
        """Each hole's own figures, if the sheet holds running totals."""
        is_numbered = any(hole.number for hole in self.card.holes)
        upward = not is_numbered and len(rows) > 4 and self._may_run(rows[::-1])
        ordered = rows[::-1] if upward and not self._may_run(rows) else rows
        steps = steps_of(ordered)
        if said := self.inquiry.answers.get(f"{Topic.RUNNING}.{self.card.key}"):
            return steps if said == "yes" else None
        if self.own.running:
            return steps_of(rows) if True in self.own.running else None
        kinds = {cell.kind for hole in self.card.holes for cell in hole.hands}
        if len(rows) < 2 or kinds & {Kind.HAND, Kind.PAIR}:
            return None
        said = self.inquiry.answers.get(Topic.RUNNING)
        expected = said == "yes" if said else titled or self.habits.running == {True}
        expected = expected and all(map(self._fits, steps))
        if expected and not said:
            return steps
        if (seat := lone_climber(rows)) is not None and not self._may_run(
            [row[:seat] + row[seat + 1 :] for row in rows]
        ):
            pairs = zip(rows, steps_of(rows), strict=True)
            own = [[*row[:seat], step[seat], *row[seat + 1 :]] for row, step in pairs]
            if all(map(self._fits, own)):
                return own if self._ask_running(rows[-1][seat].id, rows, seat) else None
        is_running = self._ask_running("", ordered, 0) if self._may_run(ordered) else expected
        return steps if is_running else None

    def _may_run(self, rows: Rows) -> bool:
        return may_be_running(rows, self._fits, unusual=self.habits.running == {False})

    def _ask_running(self, key: str, rows: Rows, seat: int) -> bool:
        text = _("The figures keep rising: “%(text)s”. Are they running totals?")
        text %= {"text": quoted(*(row[seat] for row in rows[:12]))}
        choices = {"yes": _("Running totals"), "no": _("Each hole’s own figures")}
        return self.inquiry.ask(Topic.RUNNING, key, rows[0][seat], text, choices) == "yes"

    def _fits(self, row: Sequence[Cell]) -> bool:
        points = self._is_points(row)
        numbers = (str(cell.number) for cell in row if cell.kind is Kind.NUMBER)
        return not any(isinstance(read(n, self.ruleset, points), RuleError) for n in numbers)

    def _is_points(self, row: Sequence[Cell]) -> bool:
        if self.figures == "hands" or any(c.kind in (Kind.HAND, Kind.PAIR) for c in row):
            return False
        if not self.needs_zero:
            return True
        return self.figures == "points" or (self._zero_tells and any(c.score == 0 for c in row))

    @cached_property
    def _zero_tells(self) -> bool:
        """Whether a 0 shows penalty points: no hand scores it, or every round has one."""
        always = all(0 in hole.figures for hole in self.card.holes)
        return always or isinstance(read("0", self.ruleset), RuleError)

    def _check_points(self, rows: Rows) -> None:
        plain = [row for row in rows if all(cell.kind in (Kind.NUMBER, Kind.DASH) for cell in row)]
        is_settled = self.figures in ("hands", "points") or not self.needs_zero
        if is_settled or not any(map(self._is_points, plain)):
            return
        self.inquiry.note(_("Rounds whose lowest figure is 0 were read as penalty points."))
        if odd := next((row for row in plain if not self._is_points(row)), None):
            text = _("Other rounds hold penalty points, but “%(text)s” has no 0.")
            choices = {
                "mixed": _("Rounds without a 0 hold hands"),
                "points": _("All are penalty points"),
            }
            self.inquiry.ask(
                Topic.FIGURES, self.card.key, odd[0], text % {"text": quoted(*odd)}, choices
            )

    def _check_brackets(self) -> None:
        """Brackets are an accountant's minus, but not where the sheet has a real one too."""
        below = [
            c
            for cells in self.columns
            for c in cells
            if c.kind is Kind.NUMBER and (c.number or 0) < 0
        ]
        bracketed = [cell for cell in below if cell.text.startswith("(")]
        for cell in bracketed if len(bracketed) < len(below) and not self.card.proofs else []:
            text = _("Is “%(text)s” above or below zero?") % {"text": quoted(cell)}
            figures = (cell.text.strip("()"), str(cell.number))
            self.inquiry.ask_cell(Topic.CELL, cell, text, map(Choice, figures, figures))

    def _hole(self, row: Sequence[Cell]) -> Hole:
        points = self._is_points(row)
        if points and self.needs_zero and all(cell.score != 0 for cell in row):
            text = _("The lowest hand gets 0 penalty points, but “%(text)s” has no 0.")
            lowest = min(row, key=lambda cell: (cell.score is None, cell.score))
            self.inquiry.ask_cell(Topic.CELL, lowest, text % {"text": quoted(*row)})
        return Hole(tuple(self._hand(cell, points) for cell in row), points)

    def _hand(self, cell: Cell, points: bool) -> str | None:
        if cell.kind is Kind.DASH:
            return None
        hand = read(
            str(cell.number) if cell.kind is Kind.NUMBER else cell.text[:200], self.ruleset, points
        )
        is_two_cards = cell.kind is Kind.PAIR and 2 in self.ruleset.hand_sizes
        is_hand = is_two_cards or cell.kind not in (Kind.PAIR, Kind.FORMULA, Kind.DATE)
        if isinstance(hand, tuple) and is_hand:
            return hand[0]
        words, topic = {"text": quoted(cell)}, Topic.CELL
        if cell.kind is Kind.FORMULA:
            text = _("The formula “%(text)s” has no saved value. What does it come to?") % words
        elif isinstance(hand, RuleError) and cell.kind in (Kind.NUMBER, Kind.HAND):
            text = _("“%(text)s” needs correcting, or another game or house rule.") % words
            text, topic = f"{text} {explain(hand)}", Topic.RULES
        else:
            text = _("“%(text)s” is neither a whole number nor cards. What should it be?") % words
        self.inquiry.ask_cell(topic, cell, text, [Choice(SAT_OUT, _nothings()["absent"])])
        return None


def _has_hands(cells: Sequence[Cell]) -> bool:
    return any(cell.text and cell.kind is not Kind.DASH for cell in cells)


def _nothings() -> dict[str, str]:
    return {"absent": _("Sat out"), "zero": _("No points")}
