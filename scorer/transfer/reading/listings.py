"""Lists of hands, each with its player's name beside it, gathered into tables."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.results import Mark, Role
from scorer.transfer.reading.table import Table
from scorer.transfer.reading.words import Word


class _Listed(NamedTuple):
    occasion: Hashable
    """What tells its game from others."""
    label: Cell
    name: Cell
    hand: Cell


@dataclass
class _Gathered:
    players: dict[str, Cell] = field(default_factory=dict)
    holes: dict[str | int, tuple[Cell, dict[str, Cell]]] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)

    def table(self, spare: int) -> Table:
        """A hand that is missing has no cell, so it is given one from the ``spare`` column on."""
        lines = []
        for label, hands in self.holes.values():
            at = next(iter(hands.values())).at
            seats = enumerate(self.players, spare)
            cells = [hands.get(player) or Cell("", at._replace(column=n)) for n, player in seats]
            lines.append(Line([label, *cells]))
        return Table([Cell("", lines[0].cells[0].at), *self.players.values()], lines)


def pivot(heading: Line | None, body: list[Line], names: int, inquiry: Inquiry) -> Iterator[Table]:
    occasions: dict[Hashable, list[_Gathered]] = defaultdict(lambda: [_Gathered()])
    listed = _in_rows(heading, body, names, inquiry) if heading else _in_pairs(body, inquiry)
    for occasion, label, name, hand in listed:
        player, games = name_key(name.text), occasions[occasion]
        if label.text in games[-1].holes and player in games[-1].holes[label.text][1]:
            games.append(_Gathered())
        game = games[-1]
        game.turns[player] += 1
        game.holes.setdefault(label.text or game.turns[player], (label, {}))[1][player] = hand
        game.players.setdefault(player, name)
        inquiry.mark([name], Mark.PLAYER)
        inquiry.mark([label] * (label.count is not None), Mark.LABEL)
    spare = body[0].cells[-1].at.column + 1
    return (game.table(spare) for games in occasions.values() for game in games)


def _in_pairs(body: list[Line], inquiry: Inquiry) -> Iterator[_Listed]:
    titles = 0
    for line in body:
        cells = list(line.filled)
        if line.is_pairs:
            label = cells.pop(0) if len(cells) % 2 else Cell("", cells[0].at)
            for name, hand in zip(cells[::2], cells[1::2], strict=True):
                yield _Listed(titles, label, name, hand)
        elif line.is_title:
            titles += 1
        elif line.figures:
            inquiry.ask_stray(cells)


def _in_rows(heading: Line, body: list[Line], names: int, inquiry: Inquiry) -> Iterator[_Listed]:
    first = next(line.cells for line in body if line.figures)
    words = [cell.word for cell in heading.cells]
    keys = [i for i, cell in enumerate(first) if cell.kind is Kind.DATE or words[i] is Word.GAME]
    numeric = [i for i, cell in enumerate(first) if cell.is_entry or cell.count is not None]
    numeric = [index for index in numeric if index not in (*keys, names)]
    counters = [i for i in numeric[:-1] if first[i].count == 1 and not words[i]]
    # Of two counters, the first counts games.
    counters = [*counters, *(i for i in numeric[:-1] if words[i] is Word.HOLE)][:3]
    hole = counters.pop() if counters else None
    keys += counters
    scores = [index for index in numeric if index not in (*keys, hole)]
    if not scores:
        return
    said = {i for i in scores if inquiry.role(first[i], of_row=False) in (Role.HOLE, Role.PLAYER)}
    score = min(scores, key=lambda i: (i not in said, words[i] is not Word.SCORE, bool(words[i])))
    for index in scores:
        if index != score and not (said or words[index] or words[score] is Word.SCORE):
            inquiry.ask_stray([heading.cells[index], first[index]])
    labels = [names, *([] if hole is None else [hole])]
    inquiry.mark([heading.cells[index] for index in (*labels, score)], Mark.LABEL)
    # A date, a name or a hole's number is often written only beside its first hand.
    last = {index: first[index] for index in (*keys, *labels)}
    titles = 0
    for line in body:
        if not (line.cells[score].text or all(line.cells[index].text for index in labels[-2:])):
            titles += line.is_title
            continue
        last |= {index: line.cells[index] for index in last if line.cells[index].text}
        label = Cell("", line.cells[names].at) if hole is None else last[hole]
        occasion = titles, *(last[index].mark for index in keys)
        yield _Listed(occasion, label, last[names], line.cells[score])
