"""Which lines of a table are holes, where its games end, and what explains each other line."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.columns import Columns
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark, Role, Topic
from scorer.transfer.reading.sums import WAYS, Sums, Way, agree
from scorer.transfer.reading.turning import Table, ask_split, is_title
from scorer.transfer.reading.words import Word


class Entry(NamedTuple):
    """A line of figures."""

    line: Line
    label: Cell
    hands: list[Cell]
    number: int | None
    said: str

    @property
    def figures(self) -> list[int | None]:
        return [cell.score for cell in self.hands]

    @property
    def cell(self) -> Cell:
        return next((cell for cell in self.hands if cell.text), self.hands[0])

    @property
    def text(self) -> str:
        return quoted(self.label, *self.hands)


@dataclass
class Card:
    """One game's cells, and what its totals prove about them."""

    names: list[Cell]
    holes: list[Entry]
    turned: bool = False
    others: list[Entry] = field(default_factory=list)
    starts: list[Entry] = field(default_factory=list)
    proofs: list[list[Way]] = field(default_factory=list)
    """For each total, the ways of adding up that give it."""
    running: bool = False
    """Its total is its last line again."""
    doubtful: bool = False
    """Nothing says that its lines are holes."""

    @property
    def key(self) -> str:
        return self.holes[0].hands[0].id


class _Break(Enum):
    TITLE = auto()
    RESTART = auto()
    TOTAL = auto()
    GAP = auto()


def read_cards(table: Table, columns: Columns, players: list[int], inquiry: Inquiry) -> list[Card]:
    return _Walk(table, columns, players, inquiry).cards()


class _Walk:
    """One walk down a table. A place in it is the number of holes that came before."""

    def __init__(
        self, table: Table, columns: Columns, players: list[int], inquiry: Inquiry
    ) -> None:
        self.table, self.columns, self.players, self.inquiry = table, columns, players, inquiry
        self.holes: list[Entry] = []
        self.sums = Sums(len(players))
        self.breaks: dict[int, _Break] = {}
        self.starts = [0]
        """Where each game begins, as far as is known."""
        self.totalled = [0]
        self.spanned: set[int] = set()
        """Breaks across which the sheet adds up."""
        self.others: list[tuple[int, Entry, list[Way]]] = []

    def cards(self) -> list[Card]:
        entries = [self._entry(line) for line in self.table.body]
        scored = [entry for entry in entries if any(cell.is_figure for cell in entry.hands)]
        numbers = [entry.number for entry in scored if entry.number is not None]
        if len(numbers) > 1 and numbers != sorted(numbers) == list(range(1, len(numbers) + 1)):
            entries.sort(key=lambda entry: entry.number or len(numbers) + 1)
        self.numbered = bool(numbers)
        plain = [entry for entry in scored if entry.label.word not in _NO_HOLES]
        self.labelled = not numbers and 2 * sum(e.label.is_text for e in plain) > len(plain)
        self._walk(entries)
        return self._explain(self._games())

    def _entry(self, line: Line) -> Entry:
        columns, hands = self.columns, [line.cells[index] for index in self.players]
        where = [*([] if columns.numbers is None else [columns.numbers]), *columns.labels]
        labels = [line.cells[index] for index in where]
        labels += [
            line.cells[i] for i in columns.keys if line.cells[i].word not in (None, Word.GAME)
        ]
        label = next((cell for cell in labels if cell.text), Cell("", hands[0].at))
        counts = columns.numbers is not None and label is line.cells[columns.numbers]
        number = label.number if counts and label.word not in _NO_HOLES else None
        return Entry(
            line, label, hands, number, self.inquiry.role(hands[0], of_row=not self.table.turned)
        )

    def _walk(self, entries: Sequence[Entry]) -> None:
        keys: dict[int, str] = {}
        pending: _Break | None = None
        last = 0
        for index, entry in enumerate(entries):
            line, place = entry.line, len(self.holes)
            if line.gap:
                pending = pending or _Break.GAP
            written = all(cell.text and cell.kind is not Kind.DASH for cell in entry.hands)
            figures = sum(cell.is_figure for cell in entry.hands)
            titled = (
                entry.number is None and figures < 2 and is_title(line) and not self.table.turned
            )
            is_key = any(line.cells[i].text for i in self.columns.keys) and figures
            if (titled and not is_key) or not (figures or (entry.number and written)):
                if titled:
                    pending = _Break.TITLE
                elif entry.number is None and not self.table.turned:
                    pending = pending or _Break.GAP
                continue
            following = entries[index + 1] if index + 1 < len(entries) else None
            if not self._is_hole(entry, following, last):
                if self._is_total(entry) and not self.numbered and place:
                    pending = pending if pending is _Break.TITLE else _Break.TOTAL
                continue
            now = {i: line.cells[i].text for i in self.columns.keys if line.cells[i].text}
            if any(keys.get(i, text) != text for i, text in now.items()):
                pending = _Break.TITLE
            keys |= now
            if self.numbered:
                pending = self._counted(entry, last, pending)
                last = last + 1 if entry.number is None else entry.number
            if pending and place:
                self.breaks[place] = pending
                if pending is not _Break.GAP:
                    self.starts.append(place)
            pending = None
            self.holes.append(entry)
            self.sums.add(entry.hands)

    def _is_hole(self, entry: Entry, following: Entry | None, last: int) -> bool:
        if entry.said:
            return entry.said == Role.HOLE
        label, place = entry.label, len(self.holes)
        if self.numbered and entry.number is None:
            # A hole whose number was left out, or mistyped.
            return bool(following and following.number == last + 2 and label.word not in _NO_HOLES)
        if label.word in _NO_HOLES or (label.is_text and not (self.numbered or self.labelled)):
            return False
        if self.numbered:
            return True
        if all(cell.kind is Kind.FORMULA and cell.text[1].isalpha() for cell in entry.hands):
            return False
        if (
            self.totalled[-1] == place > 0
            and not entry.line.gap
            and None in entry.figures
            and all(c.is_figure for c in entry.hands)
        ):
            return False
        if sum(figure is not None for figure in entry.figures) < 2:
            return True
        return not any(
            place - start > 1
            and self.sums.ways(entry.figures, start, place)
            and any(entry.figures)
            and entry.figures != self.holes[-1].figures
            for start in self._spans()
        )

    def _spans(self) -> list[int]:
        """Where a total that stands here might begin."""
        gap = next(reversed(self.breaks), 0)
        return [
            self.starts[-1],
            self.totalled[-1],
            gap,
            *self.starts[-2:-1],
            *self.totalled[-2:-1],
            0,
        ]

    def _is_total(self, entry: Entry) -> bool:
        """Note a line that is no hole, with the ways in which the holes before add up to it."""
        place, ways = len(self.holes), []
        if any(figure is not None for figure in entry.figures) and entry.said in ("", Role.TOTAL):
            for start in self._spans():
                if ways := self.sums.ways(entry.figures, start, place):
                    self._total_from(start, place)
                    break
        self.others.append((place, entry, ways))
        return bool(ways) or entry.label.word is Word.TOTAL or entry.said == Role.TOTAL

    def _total_from(self, start: int, place: int) -> None:
        last = self.starts[-1]
        if start < last and start in self.starts[-2:]:
            if self.breaks[last] is _Break.TOTAL and self.totalled[-1] != place:
                # What looked like the end of a game was the total so far.
                del self.breaks[self.starts.pop()]
            elif self.breaks[last] is not _Break.TITLE:
                self.spanned.add(last)
        elif start > last and self.breaks.get(start) is _Break.GAP:
            self.breaks[start] = _Break.TOTAL
            self.starts.append(start)
        elif start == last:
            while self.breaks and next(reversed(self.breaks)) > last:
                self.breaks.popitem()
        if self.totalled[-1] != place:
            self.totalled.append(place)

    def _counted(self, entry: Entry, last: int, pending: _Break | None) -> _Break | None:
        """The break, if any, that this hole's number shows."""
        number, label = entry.number, entry.label
        if number == 1 and not (
            last == 1
            and pending is None
            and len(self.holes) == self.starts[-1] + 1
            and self.totalled[-1] != len(self.holes)
        ):
            return pending if pending is _Break.TITLE else _Break.RESTART
        if number is None or number == last + 1:
            changed = pending is _Break.TITLE and self.holes and label.word is not Word.GAME
            if not changed or self._is_list():
                return None
            cause = _("The holes are counted on, but the date or the title is new.")
            return _Break.TITLE if ask_split(label, cause, self.inquiry, likely=True) else None
        if not self.holes or number > last:
            text = _("Hole %(missing)d is missing before “%(text)s”.")
            text %= {"missing": last + 1, "text": quoted(label)}
            self.inquiry.ask(Topic.BLANK, label.id, label, text, {"none": _("Go on without it")})
            return pending if pending is _Break.TITLE else None
        cause = _("“%(text)s” comes after hole %(last)d.") % {"text": quoted(label), "last": last}
        return _Break.TITLE if ask_split(label, cause, self.inquiry, likely=False) else None

    def _is_list(self) -> bool:
        """Whether each line has a date of its own, as in a list of whole games."""
        lines = [line for line in self.table.body[:20] if line.figures]
        return any(
            len({line.cells[index].text for line in lines} - {""}) > max(1, 2 * len(lines) / 3)
            for index in self.columns.keys
        )

    def _games(self) -> list[int]:
        """Where each game begins, and where the last ends."""
        self.listed = self._is_list() and len(self.holes) > 1
        if self.listed and not (self.numbered and self.breaks):
            return [0, len(self.holes)]
        places, totalled = [0, *self.breaks, len(self.holes)], set(self.totalled)
        bounds = [0]
        for before, place, after in zip(places, places[1:], places[2:], strict=False):
            kind, cell = self.breaks[place], self.holes[place].cell
            if (place in self.spanned and len(self.spanned) == 1 == len(self.breaks)) or (
                place in self.spanned and after - place == 9 == place - before
            ):
                cause = _("The sheet adds up these holes together with those before.")
                splits = ask_split(cell, cause, self.inquiry, likely=False)
            elif kind is _Break.GAP:
                alike = (
                    after - place == place - before > 2 or min(after - place, place - before) > 6
                )
                splits = alike or (
                    min(after - place, place - bounds[-1]) > 1
                    and ask_split(cell, _("There is a gap."), self.inquiry, likely=False)
                )
            elif kind is _Break.TOTAL and after not in totalled and not self.holes[place].line.gap:
                cause = _("The line before is the total so far.")
                splits = ask_split(cell, cause, self.inquiry, likely=False)
            else:
                splits = True
            if splits:
                bounds.append(place)
        return [*bounds, len(self.holes)]

    def _explain(self, bounds: list[int]) -> list[Card]:
        if not self.holes:
            return []
        names = [self.table.heading[index] for index in self.players]
        cards = [Card(names, self.holes[a:b], self.table.turned) for a, b in pairwise(bounds)]
        for card in cards:
            label = card.holes[0].label
            heading = self.table.heading[self.columns.numbers or 0]
            of_games = self.numbered and Word.GAME in (label.word, heading.word)
            unknown = self.labelled and heading.word is not Word.HOLE
            card.doubtful = (
                of_games
                or unknown
                or (self.listed and len(cards) == 1 and heading.word is not Word.HOLE)
            )
        for place, entry, ways in self.others:
            index = max(0, bisect_left(bounds, place) - 1)
            # A line between two games may head the second.
            if not ways and place == bounds[index + 1] < bounds[-1]:
                ahead = self.sums.ways(entry.figures, place, bounds[index + 2])
                index += bool(ahead) or entry.label.word is Word.START
            self._account_for(entry, ways, cards[index], bounds[index], bounds[index + 1])
        for card, (start, end) in zip(cards, pairwise(bounds), strict=True):
            self._check_ends(card, start, end)
            self._check_running(card)
        return cards

    def _account_for(self, entry: Entry, ways: list[Way], card: Card, start: int, end: int) -> None:
        inquiry, figures, word = self.inquiry, entry.figures, entry.label.word
        known = [figure for figure in figures if figure is not None]
        sums = self.sums.between(start, end)
        earlier = [other.figures for other in card.others[-3:]]
        card.others.append(entry)
        role = entry.said
        if known and role in ("", Role.TOTAL) and word is not Word.START:
            ways = ways or self.sums.ways(figures, start, end)
            ways = ways or self.sums.ways(figures, 0, len(self.holes))
            is_last = end - start > 1 and len(known) > 1 and agree(figures, card.holes[-1].figures)
            with_extra = any(
                agree(figures, [a + (b or 0) for a, b in zip(sums, extra, strict=True)])
                for extra in earlier
            )
            if ways:
                card.proofs.append(ways)
            elif is_last and (entry.label.text or _rises(card)):
                card.running = _rises(card) or word is Word.TOTAL
            if ways or card.running or with_extra:
                role = Role.TOTAL
        if not role and (not known or (word is Word.TOTAL and not any(known))):
            role = (
                Role.TOTAL
                if word is not Word.ASIDE and entry.cell.kind is not Kind.FRACTION
                else Role.IGNORE
            )
        if (
            not role
            and word is not Word.START
            and _is_aside(entry, sums, end - start, bool(card.proofs))
        ):
            role = Role.IGNORE
        if not role and (word in (Word.TOTAL, Word.SCORE) or _is_near(figures, sums)):
            role = self._disagree(entry, sums, card)
        if not role:
            text = _("What is “%(text)s”?") % {"text": entry.text}
            roles = (Role.START, Role.IGNORE) if word is Word.START else (Role.IGNORE, Role.START)
            role = inquiry.ask_role(entry.label, entry.cell, text, *roles, Role.HOLE)
        if role == Role.HOLE:
            card.others.pop()
            at = bisect_left(card.holes, entry.hands[0].at, key=lambda hole: hole.hands[0].at)
            card.holes.insert(at, entry)
        elif role != Role.IGNORE:
            card.starts += [entry] * (role == Role.START)
            inquiry.mark([entry.label], Mark.LABEL)
            inquiry.mark(entry.hands, Mark.START if role == Role.START else Mark.TOTAL)

    def _disagree(self, entry: Entry, sums: list[int], card: Card) -> str:
        seat = next((s for s, f in enumerate(entry.figures) if f not in (sums[s], None)), 0)
        choices: dict[str, str] = {Role.TOTAL: _("Use the holes"), Role.HOLE: _("This is a hole")}
        return self._ask_total(entry.hands[seat], card.names[seat], sums[seat], choices)

    def _ask_total(self, cell: Cell, name: Cell, total: int, choices: dict[str, str]) -> str:
        text = _("The sheet gives %(name)s a total of “%(text)s”, but the holes add up to %(sum)d.")
        text %= {"name": quoted(name), "text": quoted(cell), "sum": total}
        return self.inquiry.ask(Topic.TOTAL, cell.id, cell, text, choices)

    def _check_ends(self, card: Card, start: int, end: int) -> None:
        """A first or last line that passed for a hole may be the total of the others."""
        if end - start < 3 or card.proofs or len(card.holes) != end - start:
            return
        first, last = card.holes[0], card.holes[-1]
        sums = self.sums.between(start, end - 1)
        if last.said or first.said or None in last.figures or not any(last.figures):
            return
        if agree(last.figures, sums) and end - start > 3:
            text = _("“%(text)s” is the sum of the holes before. Is it a hole?") % {
                "text": last.text
            }
            role = self.inquiry.ask_role(
                Cell("", last.cell.at), last.cell, text, Role.IGNORE, Role.HOLE
            )
        elif not self.numbered and _is_near(last.figures, sums) and not _rises(card):
            role = self._disagree(last, sums, card)
        elif (
            not self.numbered
            and end - start > 3
            and agree(first.figures, self.sums.between(start + 1, end))
        ):
            card.others.append(card.holes.pop(0))
            self.inquiry.mark(first.hands, Mark.TOTAL)
            return
        else:
            return
        if role != Role.HOLE:
            card.others.append(card.holes.pop())
            self.inquiry.mark(last.hands, Mark.TOTAL)

    def _check_running(self, card: Card) -> None:
        for seat, player in enumerate(self.players):
            if (column := self.columns.running.get(player)) is None:
                continue
            card.proofs.append(list(WAYS))
            total = 0
            for hole in card.holes:
                cell, hand = hole.line.cells[column], hole.hands[seat]
                total += hand.score or 0
                if (
                    cell.score not in (total, None)
                    and hand.score is not None
                    and hole is not card.holes[0]
                ):
                    self._ask_total(cell, card.names[seat], total, {Role.TOTAL: _("Use the holes")})
                total = total if cell.score is None else cell.score


_NO_HOLES = (Word.TOTAL, Word.ASIDE, Word.START, Word.DATE, Word.SCORE)


def _rises(card: Card) -> bool:
    steps = [
        b >= a
        for before, after in pairwise(card.holes)
        for a, b in zip(before.figures, after.figures, strict=True)
        if a is not None and b is not None
    ]
    return 4 * sum(steps) >= 3 * len(steps)


def _is_near(figures: Sequence[int | None], sums: Sequence[int]) -> bool:
    """Whether these look like totals with a slip in the adding up."""
    slips = [abs(a - b) for a, b in zip(figures, sums, strict=True) if a is not None]
    exact = slips.count(0)
    close = max(slips, default=0) <= 10 and 2 * exact >= len(slips)
    return len(slips) > 1 and (close or exact > 1 or 10 * sum(slips) <= sum(map(abs, sums)))


def _is_aside(entry: Entry, sums: list[int], holes: int, totalled: bool) -> bool:
    """Whether a line is a place, an average, a distance from the leader or a count of wins."""
    figures = entry.figures
    if entry.label.word in (Word.ASIDE, Word.DATE):
        return True
    if not (totalled or entry.label.text):
        return False
    places = [1 + sum(other < own for other in sums) for own in sums]
    behind = [own - min(sums) for own in sums]
    averages = [round(own / holes) for own in sums]
    if sum(f is not None for f in figures) > 1 and any(
        agree(figures, r) for r in (places, behind, averages)
    ):
        return True
    # Once the total is known to leave them out, small counts cannot belong to it.
    return (
        totalled
        and bool(entry.label.text)
        and all(0 <= (f or 0) <= holes for f in figures)
        and entry.label.word is None
    )
