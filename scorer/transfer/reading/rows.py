"""Which lines of a table are holes, and where one game ends and the next begins."""

from bisect import bisect_left
from enum import Enum, auto
from itertools import pairwise, zip_longest

from django.utils.translation import gettext as _

from scorer.rules.standings import STANDARD_HOLES
from scorer.transfer.reading.cards import Card, Entry, Other
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.columns import Columns
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Role, Topic
from scorer.transfer.reading.sums import Sums, is_near
from scorer.transfer.reading.table import Table
from scorer.transfer.reading.words import NO_HOLES, Word


class _Break(Enum):
    """What lies between two holes, from the weakest sign of a new game to the strongest."""

    GAP = auto()
    TOTAL = auto()
    RESTART = auto()
    TITLE = auto()


class Walk:
    """One walk down a table. A place in it is the number of holes that came before."""

    def __init__(
        self, table: Table, columns: Columns, players: list[int], inquiry: Inquiry
    ) -> None:
        self.table, self.columns, self.players, self.inquiry = table, columns, players, inquiry
        self.entries = _in_order([self._entry(line) for line in table.body])
        scored = [e for e in self.entries if e.known and e.label.word not in NO_HOLES]
        self.numbered = any(entry.number is not None for entry in scored)
        self.labelled = not self.numbered and 2 * sum(e.label.is_text for e in scored) > len(scored)
        """Its lines are told apart by words."""
        self.dated = any(
            len({e.line.cells[key].mark for e in scored} - {""}) > max(1, 2 * len(scored) / 3)
            for key in columns.keys
        )
        """Each line has a date of its own, as in a list of whole games."""
        self.holes: list[Entry] = []
        self.others: list[Other] = []
        self.newcomers: list[tuple[int, int, Cell]] = []
        """The place and seat of each lone word that could be another player's name."""
        self.sums = Sums(len(players))
        self.breaks: dict[int, _Break] = {}
        self.starts = [0]
        """Where each game begins, as far as is known."""
        self.totalled = [0]
        self.spanned: set[int] = set()
        """The breaks across which the sheet adds up."""

    def cards(self) -> list[Card]:
        self._walk()
        if not self.holes:
            return []
        bounds = [0, *self._splits(), len(self.holes)]
        names = [self.table.heading[index] for index in self.players]
        cards = [Card(names, self.holes[start:end]) for start, end in pairwise(bounds)]
        for place, seat, cell in self.newcomers:
            if place < len(self.holes) and self._takes_over(cell, place in bounds):
                for card in cards[bounds.index(place) :]:
                    card.names = [*card.names[:seat], cell, *card.names[seat + 1 :]]
        corner = self.table.heading[self.columns.numbers or 0].word
        for card in cards:
            counts_games = self.numbered and Word.GAME in (corner, card.holes[0].label.word)
            unknown = self.labelled or (self.dated and len(cards) == 1)
            are_names = any(cell.kind is not Kind.COUNTER or cell.word for cell in names)
            card.doubtful = counts_games or (unknown and not (corner is Word.HOLE and are_names))
        for place, entry, ways in self.others:
            index = max(0, bisect_left(bounds, place) - 1)
            # A line between two games may head the second.
            if not ways and place == bounds[index + 1] < bounds[-1]:
                ahead = self.sums.ways(entry.figures, place, bounds[index + 2])
                index += bool(ahead) or entry.label.word is Word.START
            cards[index].others.append(Other(place - bounds[index], entry, ways))
        return cards

    def _takes_over(self, cell: Cell, between_games: bool) -> bool:
        if not (cell.is_name and cell.text.isalpha() and cell.text.istitle()):
            return False
        roles = (Role.IGNORE, Role.PLAYER) if between_games else (Role.IGNORE,)
        return self.inquiry.ask_player(cell, *roles) == Role.PLAYER

    def _entry(self, line: Line) -> Entry:
        columns, hands = self.columns, [line.cells[index] for index in self.players]
        counter = [] if columns.numbers is None else [line.cells[columns.numbers]]
        # Under "Dealer" or "Date", only a word such as "Total" says what the line is.
        labels = counter + [
            line.cells[index]
            for index in (*columns.labels, *columns.keys)
            if line.cells[index].word in NO_HOLES
            or (index in columns.labels and self.table.heading[index].word is not Word.ASIDE)
        ]
        label = next((cell for cell in labels if cell.text), Cell("", hands[0].at))
        number = label.count if label in counter else None
        said = self.inquiry.role(hands[0], of_row=not self.table.turned)
        return Entry(line, label, hands, [cell.score for cell in hands], number, said)

    def _walk(self) -> None:
        occasion: dict[int, str] = {}
        signs: set[_Break] = set()
        last, is_half = 0, False
        for entry, following in zip_longest(self.entries, self.entries[1:]):
            line, place = entry.line, len(self.holes)
            signs |= {_Break.GAP} if line.gap else set()
            is_half = is_half or line.names_a_half
            if not self._has_scores(entry) and not self._is_spelled_out(entry):
                if place and line.filled == [entry.cell] != entry.hands[:1]:
                    self.newcomers.append((place, entry.hands.index(entry.cell), entry.cell))
                if (
                    entry.number is None
                    and not self.table.turned
                    and line.filled[0].kind is not Kind.DASH
                ):
                    signs.add(_Break.TITLE if line.is_title else _Break.GAP)
                continue
            if not self._is_hole(entry, following, last):
                signs |= {_Break.TOTAL} if self._note_other(entry) else set()
                continue
            now = {i: line.cells[i].mark for i in self.columns.keys if line.cells[i].text}
            if any(occasion.get(index, mark) != mark for index, mark in now.items()):
                signs.add(_Break.TITLE)
            sign = max(signs, key=lambda sign: sign.value, default=None)
            if self.numbered:
                sign = self._counted(entry, last, sign)
                last = last + 1 if entry.number is None else entry.number
            if sign and place:
                self.breaks[place] = sign
                self.starts += [place] * (sign is not _Break.GAP)
                self.spanned |= {place} if is_half and sign is not _Break.TITLE else set()
            occasion, signs, is_half = occasion | now, set(), False
            self.holes.append(entry)
            self.sums.add(entry.hands)

    def _has_scores(self, entry: Entry) -> bool:
        if entry.number is not None:
            return any(cell.text and cell.kind is not Kind.DASH for cell in entry.hands)
        is_keyed = any(entry.line.cells[index].text for index in self.columns.keys)
        # The figure in "Game, 2" is no score.
        spare = entry.line.is_title and not (is_keyed or self.table.turned)
        return sum(cell.is_figure for cell in entry.hands) > spare

    def _is_spelled_out(self, entry: Entry) -> bool:
        """Whether a word for each player, straight under a hole, is a hole too."""
        names = {cell.text for cell in self.table.heading}
        is_under = len(self.holes) > self.totalled[-1] and not (entry.line.gap or entry.label.text)
        if self.numbered or entry.said or not is_under:
            return entry.said == Role.HOLE
        if not all(cell.is_name and cell.text not in names for cell in entry.hands):
            return False
        return self.inquiry.ask_what(entry.label, entry.hands, Role.IGNORE, Role.HOLE) == Role.HOLE

    def _is_hole(self, entry: Entry, following: Entry | None, last: int) -> bool:
        label, place = entry.label, len(self.holes)
        if entry.said or label.word in NO_HOLES:
            return entry.said == Role.HOLE
        if self.numbered:
            # A hole's number may have been left out, or mistyped.
            return entry.number is not None or bool(following and following.number == last + 2)
        if label.is_text and not self.labelled:
            return False
        if not place and following and entry.is_signed and not following.is_signed:
            return False  # Handicaps.
        if all(cell.kind is Kind.FORMULA and cell.text[1].isalpha() for cell in entry.hands):
            return False
        if self.totalled[-1] == place > 0 and any(c.kind is Kind.FRACTION for c in entry.hands):
            return False
        if len(entry.known) < 2 or not any(entry.known) or place < 2:
            return True
        if self._is_slip(entry) or self._ranks(entry):
            return False
        spans = (start for start in self._spans() if place - start > 1)
        adds_up = any(self.sums.ways(entry.figures, start, place) for start in spans)
        return not adds_up or entry.figures == self.holes[-1].figures

    def _is_slip(self, entry: Entry) -> bool:
        """Whether a line is nearly the total of the holes since the last one."""
        start, place = max(self.starts[-1], self.totalled[-1]), len(self.holes)
        if self.numbered or self.dated or place - start < 3:
            return False
        return is_near(entry.figures, self.sums.between(start, place))

    def _ranks(self, entry: Entry) -> bool:
        """Whether a line under a total gives the places, or the gaps to the leader."""
        place = len(self.holes)
        is_under = self.totalled[-1] == place and not entry.line.gap
        return is_under and entry.figures in self.sums.standings(self.starts[-1], place)[:2]

    def _spans(self) -> list[int]:
        """Where a total that stands here might begin."""
        gap = next(reversed(self.breaks), 0)
        nearest = [self.starts[-1], self.totalled[-1], gap]
        return list(dict.fromkeys([*nearest, *self.starts[-2:-1], *self.totalled[-2:-1], 0]))

    def _note_other(self, entry: Entry) -> bool:
        """Keep a line that is no hole for later, and tell whether it is a total."""
        place, ways = len(self.holes), []
        if entry.known and entry.said in ("", Role.TOTAL):
            for start in self._spans():
                if ways := self.sums.ways(entry.figures, start, place):
                    self._learn_from_total(start, place)
                    break
        self.others.append(Other(place, entry, ways))
        is_named = entry.label.word is Word.TOTAL or entry.said == Role.TOTAL
        return bool(ways) or is_named or self._is_slip(entry)

    def _learn_from_total(self, start: int, place: int) -> None:
        last = self.starts[-1]
        if start == last:
            # The gaps that it adds up across were none between games.
            while next(reversed(self.breaks), 0) > last:
                self.breaks.popitem()
        elif start > last and self.breaks.get(start) is _Break.GAP:
            self.breaks[start] = _Break.TOTAL
            self.starts.append(start)
        elif start in self.starts[-2:] and self.breaks[last] is not _Break.TITLE:
            if self.breaks[last] is _Break.TOTAL and self.totalled[-1] != place:
                # What looked like the end of a game was the total so far.
                del self.breaks[self.starts.pop()]
            elif len(self.starts) == 2 or place - last == STANDARD_HOLES:
                self.spanned.add(last)
        self.totalled += [place] * (self.totalled[-1] != place)

    def _counted(self, entry: Entry, last: int, sign: _Break | None) -> _Break | None:
        """The break, if any, that this hole's number shows."""
        number, label = entry.number, entry.label
        title = sign if sign is _Break.TITLE else None
        if number == 1 and (last != 1 or sign):
            return title or _Break.RESTART
        if number is None or number == last + 1:
            if not (title and self.holes) or self.dated or label.word is Word.GAME:
                return None
            cause = _("The holes are counted on, but the date or the title is new.")
            return title if self.inquiry.ask_split(label, cause, likely=True) else None
        if number > last:
            text = _("Hole %(missing)d is missing before “%(text)s”.")
            text %= {"missing": last + 1, "text": quoted(label)}
            self.inquiry.ask(Topic.MISSING, label.id, label, text, {"skip": _("Go on without it")})
            return title
        if not self.holes:
            text = _("What is “%(text)s”?") % {"text": quoted(label, *entry.hands)}
            self.inquiry.ask(Topic.MISSING, label.id, label, text, {"hole": _("A hole")})
            return None
        cause = _("“%(text)s” comes after hole %(last)d.") % {"text": quoted(label), "last": last}
        return _Break.TITLE if self.inquiry.ask_split(label, cause, likely=bool(title)) else None

    def _splits(self) -> list[int]:
        """The breaks at which a new game begins."""
        if self.dated and not (self.numbered and self.breaks):
            return []
        places, totalled, splits = [0, *self.breaks, len(self.holes)], set(self.totalled), [0]
        for before, place, after in zip(places, places[1:], places[2:], strict=False):
            sign, first, cause = self.breaks[place], self.holes[place], ""
            shorter = min(after - place, place - before)
            # Nine holes are also written in threes.
            is_even = after - place == place - before > 2 and len(self.holes) != STANDARD_HOLES
            if place in self.spanned:
                cause = _("These holes may be the second half of those before.")
            elif sign is _Break.GAP and min(after - place, place - splits[-1]) < 2:
                continue
            elif sign is _Break.GAP and not (is_even or shorter > 6):
                cause = _("There is a gap.")
            elif sign is _Break.TOTAL and after not in totalled and not first.line.gap:
                cause = _("The line before is the total so far.")
            if not cause or self.inquiry.ask_split(first.cell, cause, likely=False):
                splits.append(place)
        return splits[1:]


def _in_order(entries: list[Entry]) -> list[Entry]:
    """Holes that were sorted in some other way are put back."""
    numbers = [entry.number for entry in entries if entry.number is not None]
    if numbers != sorted(numbers) == list(range(1, len(numbers) + 1)):
        return sorted(entries, key=lambda entry: entry.number or len(numbers) + 1)
    return entries
