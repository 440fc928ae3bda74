"""Bringing every table into one shape: a column for each player, and a line for each hole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark, Role, Topic
from scorer.transfer.reading.words import Word


@dataclass
class Table:
    heading: Sequence[Cell]
    body: list[Line]
    turned: bool = False
    """Its lines are the worksheet's columns."""


def is_name(cell: Cell) -> bool:
    # "No" and "H" may be names. "Player 1" is one.
    return cell.is_text and (
        cell.word is None
        or (cell.word is Word.HOLE and len(cell.text) < 3 and cell.text.isalpha())
        or (cell.word is Word.PLAYER and cell.kind is Kind.COUNTER)
    )


def is_pairs(line: Line) -> bool:
    """Whether it reads like "Hole 1: Ana 7, Ben 12"."""
    cells = line.filled
    cells = cells[len(cells) % 2 :]
    names, hands = cells[::2], cells[1::2]
    return len(names) > 1 and all(map(is_name, names)) and all(c.is_entry for c in hands)


def is_title(line: Line) -> bool:
    """Whether a line without scores announces another game."""
    return any(cell.kind is Kind.DATE or cell.word is Word.GAME for cell in line.cells)


def ask_split(cell: Cell, cause: str, inquiry: Inquiry, *, likely: bool) -> bool:
    choices = {"yes": _("A new game begins here"), "no": _("The same game goes on")}
    text = f"{cause} {_('Does a new game begin here?')}"
    ordered = choices if likely else dict(reversed(choices.items()))
    return inquiry.ask(Topic.SPLIT, cell.id, cell, text, ordered) == "yes"


def turn(heading: Line | None, body: list[Line], names: int, inquiry: Inquiry) -> Iterator[Table]:
    """A table for each group of players, who have a row each."""
    for title, players in _groups(heading, body, names, inquiry):
        labels = list(heading.cells) if heading else [Cell("", c.at) for c in players[0].cells]
        if title and not heading and len(players[0].figures) == 1:
            labels[players[0].figures[0]] = title
        columns = list(zip(labels, *(line.cells for line in players), strict=True))
        corner, *named = columns.pop(names)
        inquiry.mark([corner], Mark.LABEL)
        if not heading:
            columns = [c for i, c in enumerate(columns) if i >= names or not _counts(c[1:])]
        yield Table([Cell("", corner.at), *named], [Line(c) for c in columns], turned=True)


def _counts(cells: Sequence[Cell]) -> bool:
    return all(cell.number == n for n, cell in enumerate(cells, 1))


def _groups(
    heading: Line | None, body: list[Line], names: int, inquiry: Inquiry
) -> Iterator[tuple[Cell | None, list[Line]]]:
    """Each game's rows, with the title above them if it names a hole or their total."""
    keys = heading.where(lambda c: c.kind is Kind.TEXT and c.word is Word.GAME) if heading else []
    group: list[Line] = []
    seen: set[str] = set()
    marks: dict[int, str] = {}
    title = next_title = None
    gaps: list[int] = []
    announced = paused = False

    def finish(lines: list[Line]) -> Iterator[tuple[Cell | None, list[Line]]]:
        start = 0
        for gap in gaps:
            if start + 1 < gap < len(lines) - 1:
                cause = _("Other players follow after a gap.")
                if ask_split(lines[gap].cells[names], cause, inquiry, likely=True):
                    yield title, lines[start:gap]
                    start = gap
        if lines:
            yield title, lines[start:]

    for line in body:
        name = line.cells[names]
        entries = [cell for cell in line.cells[names + 1 :] if cell.is_entry]
        if not entries or (name.word in (Word.GAME, Word.DATE) and len(entries) == 1):
            label = line.filled[0]
            if label.word in (Word.HOLE, Word.TOTAL) or label.kind is Kind.COUNTER:
                next_title = label
            announced, paused = announced or is_title(line) or label is next_title, True
            continue
        now = {
            index: cell.text
            for index, cell in enumerate(line.cells)
            if cell.text and (cell.kind is Kind.DATE or index in keys)
        }
        key = name_key(name.text)
        repeated = key in seen and is_name(name) and group[-1].cells[names].text != name.text
        changed = any(marks.get(index, text) != text for index, text in now.items())
        if announced or changed or repeated or (key in seen and line.gap):
            # Whoever came after the last gap belongs to the new game.
            cut = gaps.pop() if gaps and not (announced or changed or paused or line.gap) else None
            yield from finish(group[:cut])
            group, gaps = group[cut:] if cut else [], []
            seen = {name_key(other.cells[names].text) for other in group}
            title, next_title = next_title, None
        elif group and (paused or line.gap):
            gaps.append(len(group))
        group.append(line)
        seen.add(key)
        marks |= now
        announced = paused = False
    yield from finish(group)


def pivot(heading: Line | None, body: list[Line], names: int, inquiry: Inquiry) -> Iterator[Table]:
    """A table for each game in a list of hands, each with its player's name beside it."""
    games: dict[object, dict[object, dict[str, Cell]]] = {}
    labels: dict[object, Cell] = {}
    players: dict[object, dict[str, Cell]] = {}
    again: Counter[object] = Counter()
    turns: Counter[object] = Counter()
    entries = _listed(heading, body, names, inquiry) if heading else _paired(body, inquiry)
    for occasion, label, name, hand in entries:
        player = name_key(name.text)
        turns[occasion, player] += 1
        hole = label.text or turns[occasion, player]
        if player in games.get((occasion, again[occasion]), {}).get(hole, {}):
            again[occasion] += 1
        game = occasion, again[occasion]
        games.setdefault(game, {}).setdefault(hole, {})[player] = hand
        labels.setdefault((game, hole), label)
        players.setdefault(game, {}).setdefault(player, name)
        inquiry.mark([name], Mark.PLAYER)
        inquiry.mark([label], Mark.LABEL)
    for key, holes in games.items():
        lines = []
        for hole_key, hands in holes.items():
            label = labels[key, hole_key]
            # A hand that is missing has no cell, so it is given one past the row's end.
            spare = (label.at._replace(column=body[0].cells[-1].at.column + n) for n in count(1))
            cells = [hands.get(player) or Cell("", next(spare)) for player in players[key]]
            lines.append(Line([label, *cells]))
        yield Table([Cell("", lines[0].cells[0].at), *players[key].values()], lines)


_Entries = Iterator[tuple[object, Cell, Cell, Cell]]
"""What tells one game from another, and a hole's label, a name and a hand."""


def _paired(body: list[Line], inquiry: Inquiry) -> _Entries:
    game = 0
    for line in body:
        cells = line.filled
        if is_pairs(line):
            label = cells.pop(0) if len(cells) % 2 else Cell("", cells[0].at)
            for name, hand in zip(cells[::2], cells[1::2], strict=True):
                yield game, label, name, hand
        elif len(line.figures) > 1 or (line.figures and cells[0].word is Word.HOLE):
            text = _("What is “%(text)s”?") % {"text": quoted(*cells)}
            inquiry.ask_role(Cell("", cells[0].at), cells[0], text, Role.IGNORE)
        else:
            game += is_title(line)


def _listed(heading: Line, body: list[Line], names: int, inquiry: Inquiry) -> _Entries:
    scored = [line for line in body if line.figures]
    first, words = scored[0].cells, [cell.word for cell in heading.cells]
    keys = [i for i, c in enumerate(first) if c.kind is Kind.DATE or words[i] is Word.GAME]
    numeric = [i for i, c in enumerate(first) if c.is_entry or c.kind is Kind.COUNTER]
    others = [index for index in numeric if index not in keys and index != names]
    holes = [i for i in others if words[i] is Word.HOLE] or [
        i for i in others[:-1] if first[i].number == 1
    ]
    scores = [index for index in others if index not in holes[:1]]
    said = [i for i in scores if inquiry.role(first[i], of_row=False) in (Role.HOLE, Role.PLAYER)]
    scores = said or sorted(scores, key=lambda i: (words[i] is not Word.SCORE, bool(words[i])))
    if not scores:
        return
    for index in scores[1:]:
        if not words[index] and words[scores[0]] is not Word.SCORE:
            text = _("What is “%(text)s”?") % {"text": quoted(heading.cells[index])}
            inquiry.ask_role(heading.cells[index], heading.cells[index], text, Role.IGNORE)
    inquiry.mark([heading.cells[index] for index in (names, *holes[:1], scores[0])], Mark.LABEL)
    # A date or a hole's number is often written only beside its first hand.
    last = {index: first[index] for index in (*keys, *holes[:1], names)}
    titles = 0
    for line in body:
        if not (line.cells[scores[0]].text and (line.cells[names].text or line.figures)):
            titles += is_title(line) and not line.cells[names].text
            if not (line.cells[names].text and holes and line.cells[holes[0]].text):
                continue
        last |= {index: line.cells[index] for index in last if line.cells[index].text}
        label = last[holes[0]] if holes else Cell("", line.cells[names].at)
        occasion = titles, *(last[index].text for index in keys)
        yield occasion, label, last[names], line.cells[scores[0]]


def joined(tables: Sequence[Table]) -> list[Table]:
    """Join a table to the one before it, if it has the same players and counts their holes on."""
    result: list[Table] = []
    for table in tables:
        before = result[-1] if result else None
        keys = [name_key(cell.text) for cell in table.heading[1:]]
        known = [name_key(cell.text) for cell in before.heading[1:]] if before else []
        same = keys == known or (sorted(keys) == sorted(known) and len(set(keys)) == len(keys))
        if before and same and before.turned == table.turned and _goes_on(before, table):
            order = range(len(keys)) if keys == known else [keys.index(key) for key in known]
            before.body += [
                Line([line.cells[0], *(line.cells[index + 1] for index in order)], line.gap)
                for line in table.body
            ]
        else:
            result.append(table)
    return result


def _goes_on(before: Table, table: Table) -> bool:
    labels = [line.cells[0] for line in table.body if line.figures]
    if len(labels) == 1 and labels[0].word is Word.TOTAL:
        return True
    first = next((cell.number for cell in labels if cell.number is not None), 0)
    earlier = (line.cells[0] for line in reversed(before.body) if line.figures)
    last = next((c.number for c in earlier if c.number and c.word is not Word.TOTAL), -2)
    is_label = not table.heading[0].text or table.heading[0].word is not None or len(labels) > 1
    counts = [cell.number for cell in labels[:2]] in ([first], [first, first + 1]) or table.turned
    return first == last + 1 and is_label and counts
