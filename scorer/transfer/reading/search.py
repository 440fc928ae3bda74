"""Searching the worksheets for the cards of games, each with its caption."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.services.slow_work import giving_way
from scorer.transfer.reading.captions import Caption, caption_of, read_captions
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.columns import read_columns
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.layouts import find_tables
from scorer.transfer.reading.leftovers import leftovers
from scorer.transfer.reading.lines import Line, strips
from scorer.transfer.reading.results import Mark, Position
from scorer.transfer.reading.rows import Walk
from scorer.transfer.reading.rulesets import card_scorer
from scorer.transfer.reading.summaries import Summaries, settle
from scorer.transfer.reading.table import Table, joined
from scorer.transfer.reading.totals import Audit
from scorer.transfer.reading.words import NO_HOLES
from scorer.transfer.reading.worksheets import Worksheet

_EVENING = 12
"""How many games under headings of their own a grand total is looked for across."""


class _Strip(NamedTuple):
    lines: list[Line]
    cards: list[Card]
    labelled: set[Position]
    """The cells of tables whose every line says that it is no hole, as in a list of wins."""


def find_cards(
    worksheets: Sequence[Worksheet], file_name: str, inquiry: Inquiry
) -> Iterator[tuple[Card, Caption]]:
    found = [(sheet, _search(sheet, inquiry)) for sheet in worksheets]
    summaries = Summaries([card for _s, parts in found for part in parts for card in part.cards])
    for sheet, parts in found:
        captioned = []
        taken = {at for part in parts for card in part.cards for at in card.positions}
        for lines, cards, labelled in parts:
            kept = [game for card in cards for game in _games_in(card, summaries, inquiry)]
            for card in kept:
                _mark(card, inquiry)
            captioned += read_captions(kept, lines, inquiry)
            for cells in leftovers(lines, taken | labelled, summaries.games_played):
                inquiry.ask_stray(cells)
        if sheet.rows and not captioned and len(worksheets) > 1:
            inquiry.note(_("The worksheet “%(name)s” holds no game.") % {"name": sheet.name})
        # A heading holds until the next, and beats the worksheet's name, which beats the file's.
        nowhere = Position(sheet.index, 0, 0)
        before = caption_of([Cell(name, nowhere)] for name in (sheet.name, file_name))
        for card, caption in sorted(captioned, key=lambda pair: pair[0].holes[0].hands[0].at):
            before = caption.or_else(before)
            before.title = caption.title or sheet.name
            yield card, before


def _search(sheet: Worksheet, inquiry: Inquiry) -> list[_Strip]:
    parts = [_Strip(lines, [], set()) for lines in strips(sheet, inquiry, card_scorer(inquiry))]
    tables = [(table, part) for part in parts for table in find_tables(part.lines, inquiry)]
    # The back nine may stand beside the front nine.
    tables.sort(key=lambda pair: pair[0].heading[-1].at.row)
    whole = {id(table) for table in joined(table for table, _part in tables)}
    for table, part in giving_way(tables):
        if id(table) in whole:
            _read_table(table, part.cards, inquiry)
            if all(line.cells[0].word in NO_HOLES for line in table.body if line.figures):
                part.labelled.update(cell.at for line in table.body for cell in line.filled)
    return parts


def _read_table(table: Table, cards: list[Card], inquiry: Inquiry) -> None:
    """Add its games to ``cards``."""
    asked, known = len(inquiry.questions), len(cards)
    columns = read_columns(table, inquiry)
    for players in columns.games:
        running = {s: columns.running[p] for s, p in enumerate(players) if p in columns.running}
        for card in Walk(table, columns, players, inquiry).cards() if players[1:] else []:
            audit = Audit(card, cards[-_EVENING:], inquiry)
            audit.check_running(running)
            audit.check_others()
            cards += [card] * bool(card.holes)
    if columns.numbers is not None and table.heading[columns.numbers].word and cards[known:]:
        inquiry.mark([table.heading[columns.numbers]], Mark.LABEL)
    figure = next((cell for line in table.body for cell in line.cells[1:] if cell.score), None)
    if figure and not cards[known:]:
        if columns.numbers is None and not any(columns.games):
            # With neither holes nor players, it is something like a list of the cards' values.
            del inquiry.questions[asked:]
        text = _("“%(text)s” and the figures near it are no game, and were left out.")
        inquiry.note(text % {"text": quoted(figure)}, figure)


def _games_in(card: Card, summaries: Summaries, inquiry: Inquiry) -> list[Card]:
    if summaries.explains(card):
        inquiry.note(_("This table is no game of its own, and was left out."), card.holes[0].cell)
        inquiry.dropped |= card.positions
        return []
    return settle(card, inquiry, alone=not summaries.sure)


def _mark(card: Card, inquiry: Inquiry) -> None:
    inquiry.mark(card.names, Mark.PLAYER)
    for hole in card.holes:
        inquiry.mark([hole.label] * (hole.number is not None), Mark.LABEL)
        inquiry.mark(hole.hands, Mark.HOLE)
