"""Scores written in a notes app, where spaces and colons part the cells."""

import re
from dataclasses import replace

from scorer.transfer.reading.cells import Kind, classify, whole_number
from scorer.transfer.reading.dates import find_date
from scorer.transfer.reading.words import Word, word_of
from scorer.transfer.reading.worksheets import MAX_CELLS, Row, Worksheet, collect

_SAMPLE = 200
_COUNTED = (Word.HOLE, Word.GAME)
_TOKEN = re.compile(r"\d+[.,]\d+(?![.,]\d)(?= |$)|[^\s,;|:=+]+|[,;|:]|\s{2,}")


def as_table(sheet: Worksheet) -> Worksheet:
    """Split the lines into cells, unless the worksheet is a table already."""
    if not _is_prose(sheet.rows[:_SAMPLE]):
        return sheet
    lines = [_cells(", ".join(filter(None, row.cells))) for row in sheet.rows]
    for index, line in enumerate(lines):
        if _lacks_corner(line, lines[index - 1] if index else [], lines[index + 1 : index + 2]):
            line.insert(0, "")
    typed = ((row.number, enumerate(line, 1)) for row, line in zip(sheet.rows, lines, strict=True))
    return replace(collect([(sheet.name, sheet.hidden, typed)], MAX_CELLS)[0], index=sheet.index)


def _is_prose(rows: tuple[Row, ...]) -> bool:
    tabular, run_on, stems = 0, 0, set()
    for row in rows:
        first, *others = filter(None, row.cells)
        kind, _number, stem = classify(first[:200])
        words = _cells(first[:200])
        has_figure = len(words) > 1 and any(whole_number(word) is not None for word in words)
        if has_figure and not (others and kind in (Kind.HAND, Kind.PAIR)):
            run_on += 1
            stems.add(stem if others and kind is Kind.COUNTER and ":" not in first else row.number)
        elif others and any(re.search(r"\d", cell) for cell in others):
            tabular += 1
    # "Mano 1;7;12" and "Mano 2;4;0" are rows of a table, unlike "Ana 7, 4" and "Ben 12, 0".
    return run_on > tabular and len(stems) > max(1, tabular)


def _cells(line: str) -> list[str]:
    line = re.sub(r"^([•*·#>]+|[-–]) +(?=[^\W\d])", "", line)
    if found := find_date(line):
        before, _date, after = line.partition(found.text)
        if not re.search(r"\d+\D+\d", after):
            return [line]
        return [*filter(None, [before.strip()]), found.text, *_words(after)]
    return _words(line)


def _words(line: str) -> list[str]:
    tokens = _TOKEN.findall(re.sub(r"(?<=\d) ?\+ ?(?=-)|(?<=\d)(?=-\d)", " ", line))
    parted = any(token in ",;|" or token.isspace() for token in tokens)
    has_figures = any(whole_number(token) is not None for token in tokens[2:] or tokens)
    cells: list[str] = []
    joins = False
    for token in tokens:
        if token in ",;|:" or token.isspace():
            joins = False
            continue
        kind = classify(token[:200])[0]
        counts = kind is Kind.NUMBER and len(cells) == 1 and word_of(cells[0]) in _COUNTED
        if joins and (_is_counter(tokens) if counts else kind is Kind.TEXT):
            cells[-1] += f" {token}"
            joins = not counts
        else:
            cells.append(token)
            # In a line of names, a single space parts them unless something else does.
            joins = kind is Kind.TEXT and (parted or has_figures)
    if len(cells) > 1 and re.search(r"\(-?\d+\)$", line) and line.count("(") == 1:
        cells[-1] = cells[-1].strip("()")
    return cells


def _is_counter(tokens: list[str]) -> bool:
    """Whether the line begins "Hole 1", rather than heading the holes 1, 2, 3."""
    return [token for token in tokens if token.isdigit()][:3] != ["1", "2", "3"] or ":" in tokens


def _lacks_corner(line: list[str], before: list[str], following: list[list[str]]) -> bool:
    """Whether this is a heading, or a row of totals, that leaves out the labels' column."""
    if len(line) < 2:
        return False
    kinds = {classify(cell[:200])[0] for cell in line}
    if following and len(following[0]) == len(line) + 1:
        kind, number, _stem = classify(following[0][0][:200])
        if kinds == {Kind.TEXT}:
            return number == 1 and word_of(line[0]) is not Word.HOLE
        return kind is Kind.TEXT and line[:2] == ["1", "2"] and len(before) != len(line)
    if len(before) == len(line) + 1 and kinds == {Kind.NUMBER}:
        number = classify(before[0][:200])[1]
        return number is not None and whole_number(line[0]) not in (1, number + 1)
    return False
