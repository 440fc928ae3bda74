"""From a file, or pasted text, to games, questions and a mark for every cell. Nothing is stored.

    worksheets = read_worksheets(content)
    reading = read_games(worksheets, answers, file_name)

Both raise ``BadFile``. ``answers`` maps text to text, so a form or a command line can carry it.
An empty value is no answer. The keys:

| Key                | Values                                                            |
|--------------------|-------------------------------------------------------------------|
| a question's id    | one of its choices; any text if the question is ``free``          |
| game               | a game's name                                                     |
| rules              | house rules, as in ``jokers=-2 king=0``                           |
| date               | ``2025-07-12``, or ``unknown``                                    |
| figures            | ``hands`` or ``points``                                           |
| running            | ``yes`` or ``no``: whether the figures are running totals         |
| dash               | ``zero`` or ``absent``                                            |
| order              | ``day`` or ``month``: which comes first in 03/04/2025             |
| skip.KEY           | ``yes`` leaves out the game with this key                         |
| sheet.S            | ``skip``, or ``read`` for a hidden one; S is a worksheet's index  |
| row.S.N column.S.N | a ``Role``; N is the row's or column's number, from 1             |
| cell.S.C3          | what the cell should say                                          |

``game``, ``rules``, ``date``, ``figures``, ``running`` and ``dash`` hold for every game, and with
``.KEY`` after them for one. docs/sheets.md has the method.
"""

from scorer.transfer.reading.cells import column_letters, whole_number
from scorer.transfer.reading.dates import Found, find_date
from scorer.transfer.reading.files import decode, read_worksheets
from scorer.transfer.reading.games import read_games
from scorer.transfer.reading.results import (
    Choice,
    Game,
    Hole,
    Mark,
    Position,
    Question,
    Reading,
    Role,
    Topic,
)
from scorer.transfer.reading.worksheets import MAX_CELLS, Row, Worksheet

__all__ = [
    "MAX_CELLS",
    "Choice",
    "Found",
    "Game",
    "Hole",
    "Mark",
    "Position",
    "Question",
    "Reading",
    "Role",
    "Row",
    "Topic",
    "Worksheet",
    "column_letters",
    "decode",
    "find_date",
    "read_games",
    "read_worksheets",
    "whole_number",
]
