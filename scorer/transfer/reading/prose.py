"""Scores written in a notes app, where spaces and colons part the cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Kind, classify
from scorer.transfer.reading.dates import find_date
from scorer.transfer.reading.words import Word, word_of
from scorer.transfer.reading.worksheets import MAX_CELLS, Row, Worksheet, collect

_SAMPLE = 200
_LONGEST_LINE = 2000
_WITH_TOTAL = re.compile(r"-?\d+ ?\(-?\d+\)")
_TOKEN = re.compile(rf"(?i){_WITH_TOTAL.pattern}|\d+\.\d+|n/a|[^\s,;|/:=+]+|[,;|/:]|\s\s+")
_HAND = re.compile(r"([^\W\d]+):? (-?\d+):?")
_BULLET = re.compile(r"^([•*·#>]+|[-–]) +(?=[^\W\d])")
_NAME_AND_DASH = re.compile(r"^(\D+?) [-–—] (?=-?\d)")
_REMARK = re.compile(r"(?:[^\W\d]+ ){2,}\d+ (?!p(?:oin)?ts?\b|punkte?\b|pkt\b)[^\W\d]{2}\D*")
"""Such as "Loser buys 2 beers"."""


def as_table(sheet: Worksheet) -> Worksheet:
    """Split the lines into cells, unless the worksheet is a table already."""
    if not _is_prose(sheet.rows[:_SAMPLE]):
        return sheet
    texts = [_BULLET.sub("", ", ".join(filter(None, row.cells))) for row in sheet.rows]
    # A dash after every name is punctuation. After only some, it is a hole that was sat out.
    if 2 * sum(bool(_NAME_AND_DASH.match(t)) for t in texts) > sum(
        map(_has_scores, map(_cells, texts))
    ):
        texts = [_NAME_AND_DASH.sub(r"\1: ", text) for text in texts]
    lines = _beside_their_names([_cells(text) for text in _months_that_play(texts)])
    lines = list(_under_their_names(lines))
    below: list[str] = []
    for index in reversed(range(len(lines))):
        line = lines[index]
        if _has_scores(line):
            lines[index] = [""] * _lacks_label(
                line, lines[index - 1] if index else [], below
            ) + line
            below = line
        elif line:
            lines[index] = _as_heading(line, below) or [texts[index]]
    lines = _with_a_column_for_labels(lines)
    typed = ((row.number, enumerate(line, 1)) for row, line in zip(sheet.rows, lines, strict=True))
    return replace(collect([(sheet.name, sheet.hidden, typed)], MAX_CELLS)[0], index=sheet.index)


def _is_prose(rows: Sequence[Row]) -> bool:
    tabular, run_on = 0, set[object]()
    for row in rows:
        first, *others = filter(None, row.cells)
        kind, _number, _word, stem = classify(first)
        is_whole = others and kind not in (Kind.TEXT, Kind.COUNTER)
        if not is_whole and _has_scores(_cells(first)) and (not others or not first.isdigit()):
            # "Mano 1;7;12" and "Mano 2;4;0" are rows of a table, unlike "Ana 7, 4" and "Ben 9, 0".
            is_label = kind is Kind.COUNTER and ":" not in first
            is_row = is_label and others and classify(others[0]).kind is not Kind.COUNTER
            run_on.add(stem if is_row else row.number)
        else:
            tabular += any(re.search(r"\d", cell) for cell in others)
    is_split = any(sum(map(bool, row.cells)) > 1 for row in rows)
    return len(run_on) > max(is_split, tabular)


def _has_scores(line: list[str]) -> bool:
    return any(classify(cell).kind is Kind.NUMBER or _WITH_TOTAL.match(cell) for cell in line)


def _cells(line: str) -> list[str]:
    if len(line) > _LONGEST_LINE or _REMARK.fullmatch(line):
        return [line]
    if not (found := find_date(line, year=2000)):
        return _words(line)
    before, _date, after = line.partition(found.text)
    if re.search(r"[^\W\d]{3}", found.text) and not re.search(r"\d{4}", found.text):
        # "May 12 30 0" and "Ana 7, Jan 14" are players.
        others = re.sub(r"\d+:\d\d|\d+[^\W\d]+", "", f"{before} {after}")
        if re.search(r"\d", others) or re.fullmatch(r"\w+ \d+ \d+", found.text):
            return _words(line)
    if not re.search(r"\d\D+\d+\D+\d|\d [-\d]", after):
        return [line]
    return [*_words(before), found.text, *_words(after)]


def _months_that_play(texts: list[str]) -> list[str]:
    """Take "May 12" for a hand if such lines all follow another hand, or a hole's number."""
    months: dict[str, bool] = {}
    for before, text in pairwise(["", *texts]):
        if (hand := _HAND.fullmatch(text)) and classify(text).kind is Kind.DATE:
            follows = bool(_HAND.fullmatch(before)) and classify(before).word is not Word.GAME
            months[hand[1]] = months.get(hand[1], True) and follows
    hands = map(_HAND.fullmatch, texts)
    return [
        f"{h[1]}: {h[2]}" if h and months.get(h[1]) else t
        for h, t in zip(hands, texts, strict=True)
    ]


def _words(line: str) -> list[str]:
    """Words that belong together stay so: "Mary Jo" before her figures, and "Hole 3"."""
    line = re.sub(r"\((-?\d+)\)$", r"\1", line) if line.count("(") == 1 else line
    line = re.sub(r"(?<=\d) \(\D{3,}\)$", "", line)  # A remark.
    if "+" in line:
        line = re.sub(r"(?<=\d)(?=-\d)", " ", line)  # A sum: 5+12-2.
    elif not re.search(r"\d,? +-?\d", line):
        line = re.sub(r"(?<=\d)-(?=-?\d)", " ", line)  # Nothing else parts 5-12-2.
    tokens = _TOKEN.findall(line)
    parted = _has_scores(tokens) or any(token in ",;|/" or token.isspace() for token in tokens)
    is_ruler = [token for token in tokens if token.isdigit()][:3] == ["1", "2", "3"]
    cells: list[str] = []
    joins = False
    for token in tokens:
        kind = classify(token).kind
        counts = len(cells) == 1 and word_of(cells[0]) in (Word.HOLE, Word.GAME)
        counts = (
            counts
            and kind is Kind.NUMBER
            and (":" in tokens or not (is_ruler or len(cells[0]) < 3))
        )
        if token in ",;|/:" or token.isspace():
            joins = False
        elif joins and (counts or kind is Kind.TEXT):
            cells[-1] += f" {token}"
            joins = not counts
        else:
            cells.append(token)
            joins = kind is Kind.TEXT and parted
    return cells


def _beside_their_names(lines: list[list[str]]) -> list[list[str]]:
    """Where each name has a line to itself and its figures follow, move them up beside it."""
    moved, owners = [list(line) for line in lines], set()
    owner = None
    for index, line in enumerate(lines):
        if not _has_scores(line):
            owner = index if len(line) == 1 and classify(line[0]).word is None else None
        elif (
            owner is None or classify(line[0]).kind is Kind.TEXT or (line[1:] and index > owner + 1)
        ):
            return lines
        else:
            moved[owner] += line
            moved[index] = []
            owners.add(owner)
    return moved if len(owners) > 1 else lines


def _under_their_names(lines: list[list[str]]) -> Iterator[list[str]]:
    """Below a table, "Wins: Ben 2, Ana 1" is a row of it, with each figure in its own column."""
    heading: list[str] = []
    for before, line in pairwise([[], *lines]):
        if not _has_scores(line):
            yield line
        elif heading and (row := _as_row(line, heading)):
            yield row
        else:
            if before[1:] and not _has_scores(before):
                is_row = all(classify(cell).kind is Kind.NUMBER for cell in line[1:])
                heading = before if is_row else []
            yield line


def _as_row(line: list[str], heading: list[str]) -> list[str] | None:
    """A label and the figures in the heading's order, if each has one of its names before it."""
    label, cells = line[: len(line) % 2], line[len(line) % 2 :]
    figures = dict(zip(map(name_key, cells[::2]), cells[1::2], strict=True))
    names = [name_key(name) for name in heading[-len(figures) :]]
    if len(names) < 2 or sorted(names) != sorted(figures):
        return None
    return [*(label or [" ".join(line)]), *(figures[name] for name in names)]


def _with_a_column_for_labels(lines: list[list[str]]) -> list[list[str]]:
    """Where only the totals have a label, as "Total 90 54" under "10 4", the rest move right."""
    scores = [line for line in lines if _has_scores(line)]
    bare = {len(line) for line in scores if classify(line[0]).kind is Kind.NUMBER}
    labelled = {len(line) - 1 for line in scores if classify(line[0]).kind is Kind.TEXT}
    if len(bare) != 1 or not bare <= labelled or bare == {1}:
        return lines
    return [[""] * (len(line) in bare) + line for line in lines]


def _as_heading(line: list[str], below: list[str]) -> list[str] | None:
    """The words, each above its figures, if there is one for each."""
    if len(line) == 1 and line[0].count("-") + 1 == len(below):
        line = line[0].split("-")
    if len(line) < 2 or not below:
        return None
    label = classify(below[0])
    if label.kind is Kind.TEXT and word_of(line[0]) is not Word.PLAYER:
        return None
    if len(line) + 1 == len(below) and label.number == 1 and word_of(line[0]) is not Word.HOLE:
        return ["", *line]
    return line if len(line) == len(below) or word_of(line[0]) else None


def _lacks_label(line: list[str], before: list[str], below: list[str]) -> bool:
    """Whether this is a ruler, or a row of totals, that leaves out the labels' column."""
    if len(line) < 2 or any(classify(cell).kind is not Kind.NUMBER for cell in line[:2]):
        return False
    if len(below) == len(line) + 1 and classify(below[0]).kind is Kind.TEXT:
        return line[:2] == ["1", "2"]
    last = classify(before[0]).number if len(before) == len(line) + 1 else None
    return last is not None and classify(line[0]).number not in (1, last + 1)
