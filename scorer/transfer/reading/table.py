"""The one shape of every layout: a column for each player, and a line for each hole."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.lines import Line
from scorer.transfer.reading.words import Word


@dataclass
class Table:
    heading: Sequence[Cell]
    body: list[Line]
    turned: bool = False
    """Its lines are the worksheet's columns."""
    titled: Sequence[int] = ()
    """The numbers of the columns under titles such as "Game 1" and "Game 2"."""

    @property
    def keys(self) -> list[str]:
        return [name_key(cell.text) for cell in self.heading[1:]]


def joined(tables: Iterable[Table]) -> list[Table]:
    """Join a table to the one before it, if it has the same players and goes on with their game."""
    result: list[Table] = []
    for table in tables:
        if result and (order := _order(result[-1], table)) and _goes_on(result[-1], table):
            result[-1].body += [
                Line([line.cells[index] for index in order], line.gap) for line in table.body
            ]
        else:
            result.append(table)
    return result


def _order(before: Table, table: Table) -> list[int]:
    """Where each column of the table before is found in this one."""
    known, keys = before.keys, table.keys
    if before.turned != table.turned or sorted(known) != sorted(keys):
        return []
    if known == keys:
        return list(range(len(table.heading)))
    return [0, *(keys.index(key) + 1 for key in known)] if len(set(keys)) == len(keys) else []


def _goes_on(before: Table, table: Table) -> bool:
    labels = [line.cells[0] for line in table.body if line.figures]
    if [label.word for label in labels] == [Word.TOTAL]:
        return True
    if any(line.names_a_half for line in before.body[-3:]):
        return not any(line.names_a_half for line in before.body[-30:-9] if line.figures)
    earlier = (line.cells[0] for line in reversed(before.body) if line.figures)
    last = next((cell.count for cell in earlier if cell.count), None)
    counts = [cell.count for cell in labels if cell.count is not None][:2]
    if last is None or (len(counts) < 2 and table.heading[0].is_name):
        return False
    return counts in ([last + 1], [last + 1, last + 2])
