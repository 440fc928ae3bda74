"""Accounting for each line of a game that is no hole: a total, an aside, or else a question."""

from collections.abc import Sequence

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.transfer.reading.cards import Card, Entry, Other
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Mark, Role, Topic
from scorer.transfer.reading.sums import WAYS, agree, is_near
from scorer.transfer.reading.words import Word

_MARKS = {Role.TOTAL: Mark.TOTAL, Role.START: Mark.START}


class Audit:
    """``earlier`` are the games before this one, which a grand total may take in."""

    def __init__(self, card: Card, earlier: Sequence[Card], inquiry: Inquiry) -> None:
        self.card, self.earlier, self.inquiry = card, earlier, inquiry
        self.sums, self.length = card.sums(), len(card.holes)
        self.totals = self.sums.between(0, self.length)

    def check_others(self) -> None:
        card = self.card
        card.proofs += [other.ways for other in card.others if other.ways]
        # A line that a total takes in, such as a handicap, is never a mere aside.
        beyond = {
            tuple(
                (figure or 0) - total
                for figure, total in zip(o.entry.figures, self.totals, strict=True)
            )
            for o in card.others
        }
        extras = {
            tuple(figure or 0 for figure in o.entry.figures) for o in card.others if not o.ways
        }
        roles = [self._role(other, beyond & extras) for other in card.others]
        for (place, entry, _ways), role in reversed(list(zip(card.others, roles, strict=True))):
            if role == Role.HOLE:
                card.holes.insert(place, entry)
            elif role in _MARKS:
                card.starts += [entry] * (role == Role.START)
                self.inquiry.mark([entry.label], Mark.LABEL)
                self.inquiry.mark(entry.hands, _MARKS[Role(role)])
        if not card.proofs and len(card.holes) == self.length > 2:
            self._check_ends()
        self._check_zeros()

    def _role(self, other: Other, counted: set[tuple[int, ...]]) -> str:
        entry, word = other.entry, other.entry.label.word
        figures = tuple(figure or 0 for figure in entry.figures)
        if entry.said not in ("", Role.TOTAL):
            return entry.said
        if word is not Word.START and (other.ways or self._is_total(entry) or entry.said):
            return Role.TOTAL
        if not any(figures) and (word or not entry.known):
            # Formulas that were never worked out, or a template's zeros.
            return (
                Role.TOTAL if word is Word.TOTAL or entry.cell.kind is Kind.FORMULA else Role.IGNORE
            )
        if figures in counted or word is Word.START:
            return self._ask(entry, Role.START, Role.IGNORE, Role.HOLE)
        if tuple(a - b for a, b in zip(figures, self.totals, strict=True)) in counted:
            return Role.TOTAL
        if self._is_aside(entry):
            return Role.IGNORE
        before = self.sums.between(0, other.place or self.length)
        if word in (Word.TOTAL, Word.SCORE) or is_near(entry.figures, before):
            return self._disagree(entry, before)
        return self._ask(entry, Role.IGNORE, Role.START, Role.HOLE)

    def _is_total(self, entry: Entry) -> bool:
        """Whether it is this game's total, wherever it stands, or that of several games."""
        card = self.card
        if not entry.known:
            return False
        if ways := self.sums.ways(entry.figures, 0, self.length):
            card.proofs.append(ways)
            return True
        if (
            self.length > 1
            and len(entry.known) > 1
            and agree(entry.figures, card.holes[-1].figures)
        ):
            card.running = entry.label.word is Word.TOTAL or self._rises
            return card.running
        return entry.label.word is not Word.ASIDE and any(
            agree(entry.figures, grand) for grand in self._grand_totals
        )

    @cached_property
    def _rises(self) -> bool:
        return self.card.rises

    @cached_property
    def _grand_totals(self) -> list[list[int]]:
        keys, found = self.card.name_keys, []
        for way in WAYS[::2]:
            grand = self.sums.between(0, self.length, way)
            for card in reversed(self.earlier):
                totals = card.totals(way)
                grand = [
                    so_far + totals.get(key, 0) for so_far, key in zip(grand, keys, strict=True)
                ]
                found.append(grand)
        return found

    def _is_aside(self, entry: Entry) -> bool:
        """Whether it is a place, an average, a distance from the leader or a count of wins."""
        label = entry.label
        if label.word in (Word.ASIDE, Word.DATE):
            return True
        if label.word or not (self.card.proofs or label.text) or len(entry.known) < 2:
            return False
        return any(agree(entry.figures, each) for each in self.sums.standings(0, self.length))

    def _ask(self, entry: Entry, *roles: Role) -> str:
        return self.inquiry.ask_what(entry.label, entry.hands, *roles)

    def _disagree(self, entry: Entry, sums: list[int]) -> str:
        seat = next((s for s, f in enumerate(entry.figures) if f not in (sums[s], None)), 0)
        cells = (hole.hands[seat] for hole in self.card.holes)
        if any(c.score is None and c.kind not in (Kind.BLANK, Kind.DASH) for c in cells):
            return Role.TOTAL  # That cell is asked about first.
        choices = {Role.TOTAL.value: _("Use the holes"), Role.HOLE.value: _("This is a hole")}
        return self._ask_total(entry.hands[seat], seat, sums[seat], choices)

    def _ask_total(self, cell: Cell, seat: int, total: int, choices: dict[str, str]) -> str:
        text = _("The sheet gives %(name)s a total of “%(text)s”, but the holes add up to %(sum)d.")
        text %= {"name": quoted(self.card.names[seat]), "text": quoted(cell), "sum": total}
        return self.inquiry.ask(Topic.TOTAL, cell.id, cell, text, choices)

    def _check_ends(self) -> None:
        """A first or last line that passed for a hole may be the total of the others."""
        holes, length = self.card.holes, self.length
        first, last = holes[0], holes[-1]
        before = self.sums.between(0, length - 1)
        if first.said or last.said or len(last.known) < 2 or not any(last.known):
            return
        if length > 3 and agree(last.figures, before):
            text = _("“%(text)s” is the sum of the holes before. Is it a hole?")
            text %= {"text": quoted(last.label, *last.hands)}
            choices = {
                Role.TOTAL.value: _("This is the total"),
                Role.HOLE.value: _("This is a hole"),
            }
            end, role = -1, self.inquiry.ask(Topic.TOTAL, last.cell.id, last.cell, text, choices)
        elif last.number is not None or self.card.doubtful:
            return
        elif length > 3 and last.figures == holes[-2].figures and self._rises:
            end, role, self.card.running = -1, Role.TOTAL, True
        elif length > 3 and any(first.known) and agree(first.figures, self.sums.between(1, length)):
            end, role = 0, Role.TOTAL
        elif _towers(first, holes[1:]):
            end, role = 0, self._disagree(first, self.sums.between(1, length))
        elif not agree(last.figures, before) and (
            is_near(last.figures, before) or _towers(last, holes[:-1])
        ):
            end, role = -1, self._disagree(last, before)
        elif length > 4 and last.figures in self.sums.standings(0, length - 1)[:2]:
            end, role = -1, self._ask(last, Role.IGNORE, Role.HOLE)
        else:
            return
        if role != Role.HOLE:
            self.card.others.append(Other(length, entry := holes.pop(end), []))
            self.inquiry.mark(entry.hands, Mark.TOTAL)

    def _check_zeros(self) -> None:
        """A template's formulas show 0 for the holes that nobody played."""
        holes = self.card.holes
        played = len(holes)
        while played and set(holes[played - 1].figures) == {0} and not holes[played - 1].said:
            played -= 1
        if (len(holes) - played) * len(self.card.names) > 3:
            cell = holes[played].cell
            text = _("From here on, everyone has 0. Were these holes played?")
            choices = {"skip": _("Leave them out"), "zero": _("They were played")}
            if (
                not played
                or self.inquiry.ask(Topic.MISSING, cell.id, cell, text, choices) == "skip"
            ):
                del holes[played:]

    def check_running(self, columns: dict[int, int]) -> None:
        """Hold each seat's hands against the column of its running totals."""
        for seat, column in columns.items():
            self.card.proofs.append(list(WAYS))
            total: int | None = None
            for hole in self.card.holes:
                cell, figure = hole.line.cells[column], hole.figures[seat]
                # The first may carry on from the game before.
                expected = None if total is None or figure is None else total + figure
                if expected is not None and cell.score not in (expected, None):
                    self._ask_total(cell, seat, expected, {Role.TOTAL.value: _("Use the holes")})
                total = expected if cell.score is None else cell.score


def _towers(line: Entry, holes: Sequence[Entry]) -> bool:
    """Whether it is every player's highest figure by far, as a total is, however badly added."""
    columns = zip(*(hole.figures for hole in holes), strict=True)
    highest = [max(filter(None, column), default=0) for column in columns]
    is_above = all((figure or 0) > own for figure, own in zip(line.figures, highest, strict=True))
    margin = 1.5 if len(holes) > 4 else 2.5
    return len(holes) > 2 and is_above and sum(line.known) > margin * sum(highest)
