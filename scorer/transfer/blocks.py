"""Finding the games on a page of cells: titles, names, holes and totals, across or down."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from django.utils.translation import gettext as _

from scorer.transfer.cells import Cell, Row, whole_number
from scorer.transfer.dates import find_date
from scorer.transfer.errors import BadFile

SAT_OUT = ("-", "–", "—")


class Kind(Enum):
    BLANK = auto()
    HAND = auto()
    HOLE = auto()
    """Such as "Hole 3"."""
    HOLES = auto()
    """The heading above hole numbers or names."""
    TOTAL = auto()
    ASIDE = auto()
    """The heading of a row or column that holds no hands."""
    DATE = auto()
    NAME = auto()


_HOLE = r"hole|loch|round|runde|hand|bahn|rd|rnd|nr|no|#|h|r|l"
_WORDS = {
    Kind.HOLES: r"holes?|l[oö]ch(er)?|rounds?|runden?|hand|bahn|nr|no|#|players?|spieler|names?"
    r"|(hole|loch|round|runde) ?(no|nr|#|number)"
    r"|\w+ ?[/\\] ?(hole|loch|round|runde|player|spieler)",
    Kind.TOTAL: r"(grand )?totals?|total \w+|sum|summe|gesamt\w*|σ|ergebnis|endstand|final|score"
    r"|punkte|points|=",
    Kind.ASIDE: r"date|datum|notes?|notiz(en)?|comments?|kommentar|bemerkung(en)?|dealer|geber|rank"
    r"|place|platz|rang|ort|winner|sieger|gewinner|average|avg|(durch)?schnitt|ø|game|spiel"
    r"|subtotal|zwischen\w+|out|in|(front|back) (9|nine)",
    Kind.HOLE: rf"({_HOLE})[. #]*\d+|\d+\. ?({_HOLE})",
    Kind.HAND: r"[-–—]|[-+−–]? ?[\d.,]+|((10|[2-9ajqktbd*])[cdhs♣♦♥♠]?[ ,;/]+){3,}\S+"
    r"|(?=.*[\d*])[\dajqktbd*/ ]{4,}",
}


def kind_of(text: str) -> Kind:
    return _kind_of(text[:120])


@lru_cache(maxsize=4096)
def _kind_of(text: str) -> Kind:
    if not text:
        return Kind.BLANK
    if whole_number(text) is not None:
        return Kind.HAND
    if (found := find_date(text)) and len(found.text) > len(text) / 2:
        return Kind.DATE
    word = text.lower().rstrip(".: ")
    return next((kind for kind, words in _WORDS.items() if re.fullmatch(words, word)), Kind.NAME)


@dataclass
class Block:
    """One game's cells, with the players across."""

    title: str
    names: Row
    holes: list[Row] = field(default_factory=list)
    totals: Row | None = None
    left_out: Row = ()
    """The headings of what held no hands at all, such as remarks."""


def find_blocks(rows: Sequence[Row], left_over: list[Row]) -> Iterator[Block]:
    """Rows of text after the last game are added to ``left_over``."""
    titles: list[Row] = []
    index = 0
    while index < len(rows):
        row, following = rows[index], rows[index + 1 : index + 3]
        end = index + 1
        if _starts_down(row, following):
            while end < len(rows) and _is_players_row(rows[end]):
                end += 1
            table = _turned(rows[index:end])
        elif _starts_across(row, following):
            while end < len(rows) and _is_holes_row(rows[end], row):
                end += 1
            table = list(rows[index:end])
        elif _count(row, Kind.HAND) > 1 and _first(row) not in (Kind.TOTAL, Kind.ASIDE):
            raise BadFile(
                _("Row %(number)d has scores, but no players’ names above or beside them.")
                % {"number": row[0].row}
            )
        else:
            titles.append(row)
            index = end
            continue
        title = ", ".join(cell.text for title in titles for cell in title if cell.text)
        yield from _split(title, table)
        titles, index = [], end
    left_over += titles


def _count(row: Row, *kinds: Kind) -> int:
    return sum(kind_of(cell.text) in kinds for cell in row)


def _first(row: Row) -> Kind:
    return next(kind_of(cell.text) for cell in row if cell.text)


def _number(cell: Cell) -> int | None:
    if kind_of(cell.text) is Kind.HOLE:
        return whole_number(re.sub(r"\D", "", cell.text))
    return whole_number(cell.text)


def _is_players_row(row: Row) -> bool:
    return _first(row) is Kind.NAME and _count(row, Kind.HAND) > 0


def _numbers_holes(row: Row) -> bool:
    numbers = [_number(cell) for cell in row if kind_of(cell.text) in (Kind.HAND, Kind.HOLE)]
    return bool(numbers) and numbers == list(range(1, len(numbers) + 1))


def _starts_down(row: Row, following: Sequence[Row]) -> bool:
    if _numbers_holes(row) and len(following) == 2 and all(map(_is_players_row, following)):
        return True
    return (
        _is_players_row(row)
        and _count(row, Kind.HAND) > 1
        and any(map(_is_players_row, following[:1]))
    )


def _starts_across(row: Row, following: Sequence[Row]) -> bool:
    if _count(row, Kind.NAME) < 2 or not following or _starts_down(following[0], following[1:]):
        return False
    is_title = _numbers_holes(following[0]) and any(map(_is_players_row, following[1:]))
    return _is_holes_row(following[0], row) and not is_title


def _is_holes_row(row: Row, names: Row) -> bool:
    under_names = [c for c, name in zip(row, names, strict=True) if kind_of(name.text) is Kind.NAME]
    if _count(under_names, Kind.HAND):
        return _count(row, Kind.HAND) > 1 or _first(row) is not Kind.NAME
    return _first(row) in (Kind.HAND, Kind.HOLE, Kind.TOTAL, Kind.ASIDE) and not _count(
        row, Kind.HOLES
    )


def _turned(rows: Sequence[Row]) -> list[Row]:
    columns = [column for column in zip(*rows, strict=True) if any(cell.text for cell in column)]
    has_heading = not _is_players_row(rows[0]) or (len(rows) > 2 and _numbers_holes(rows[0]))
    if has_heading:
        columns[0] = (Cell("#", rows[0][0].row), *columns[0][1:])
    return list(columns)


def _split(title: str, table: Sequence[Row]) -> Iterator[Block]:
    """A table holds several games if its hole numbers start again."""
    heading, *body = table
    label = _label_column(heading, body)
    columns = [column for column in range(len(heading)) if column != label]
    named = [c for c in columns if kind_of(heading[c].text) in (Kind.NAME, Kind.HOLE, Kind.HAND)]
    players = [column for column in named if _count([row[column] for row in body], Kind.HAND)]
    left_out = [heading[column] for column in named if column not in players]
    for cell in (row[column] for row in body for column in columns if not heading[column].text):
        if kind_of(cell.text) is Kind.HAND:
            raise BadFile(
                _("Row %(number)d has a score without a player’s name.") % {"number": cell.row}
            )

    block, last_number = None, 0
    for row in body:
        hands = [row[column] for column in players]
        tag = Cell("", 0) if label is None else row[label]
        kind, number = kind_of(tag.text), _number(tag)
        if kind is Kind.ASIDE or all(cell.text in ("", *SAT_OUT) for cell in hands):
            continue
        if kind is Kind.NAME and not _count(hands, Kind.HAND):
            left_out.append(tag)
            continue
        unlabelled_end = label is not None and kind is Kind.BLANK and row is body[-1]
        if block and (kind is Kind.TOTAL or (unlabelled_end and _adds_up(hands, block.holes))):
            block.totals = hands
            continue
        if block is None or (number == 1 and last_number == len(block.holes)):
            if block:
                yield block
            days = [cell.text for cell in row if kind_of(cell.text) is Kind.DATE]
            names = [heading[column] for column in players]
            block = Block(", ".join([*days, title]), names, left_out=left_out)
        elif number is not None and number <= last_number:
            raise BadFile(
                _("Row %(number)d: the holes are out of order here.") % {"number": tag.row}
            )
        block.holes.append(hands)
        block.totals, last_number = None, number or last_number
    if block:
        if label is None and len(block.holes) > 2 and _adds_up(block.holes[-1], block.holes[:-1]):
            block.totals = block.holes.pop()
        yield block


def _label_column(heading: Row, body: Sequence[Row]) -> int | None:
    """The column that numbers the holes, if there is one."""
    for column, cell in enumerate(heading):
        cells = [row[column] for row in body if row[column].text]
        if kind_of(cell.text) is Kind.HOLES or _count(cells, Kind.HOLE, Kind.TOTAL):
            return column
        if kind_of(cell.text) is not Kind.NAME and _numbers_holes(cells):
            return column
        if kind_of(cell.text) is Kind.NAME:
            counts_up = len(cells) > 2 and _numbers_holes(cells)
            return column if counts_up and _count(heading, Kind.NAME) > 2 else None
    return None


def _adds_up(row: Row, holes: Sequence[Row]) -> bool:
    return all(
        whole_number(total.text) == sum(whole_number(cell.text) or 0 for cell in column)
        for total, *column in zip(row, *holes, strict=True)
    )
