"""Which columns of a table are players, and what explains each of the others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Mark, Role
from scorer.transfer.reading.turning import Table, is_name
from scorer.transfer.reading.words import Word, word_of

_SAMPLE = 24
"""How many holes it takes to see what a column is."""
_NEIGHBOURS = 16
_SMALL = 8
"""A place, a dealer's seat or a par is no larger."""

Figures = Sequence[int | None]


@dataclass
class Columns:
    numbers: int | None = None
    """The column that numbers the holes."""
    keys: list[int] = field(default_factory=list)
    """Those that tell one game from the next: dates and games' numbers."""
    labels: list[int] = field(default_factory=list)
    games: list[list[int]] = field(default_factory=list)
    """The players' columns, for each game that stands beside another."""
    running: dict[int, int] = field(default_factory=dict)
    """The column of a player's running total, by that of their hands."""


def read_columns(table: Table, inquiry: Inquiry) -> Columns:
    found = Columns()
    scored = [line for line in table.body if line.figures]
    said = [inquiry.role(cell, of_row=table.turned) for cell in table.heading]
    candidates = []
    for index, heading in enumerate(table.heading):
        cells = [line.cells[index] for line in scored]
        kinds = Counter(cell.kind for cell in cells if cell.text)
        entries = sum(cell.is_entry for cell in cells)
        is_counter = said[index] == Role.NUMBERS or (
            not said[index] and not candidates and _numbers_holes(heading, cells, table, inquiry)
        )
        if said[index] == Role.PLAYER:
            candidates.append(index)
        elif is_counter:
            # Of two such columns, the first counts games, or just the rows.
            found.numbers = index
        elif (
            2 * kinds[Kind.DATE] > kinds.total()
            or (heading.word is Word.DATE and not candidates)
            or (not candidates and _numbers_games(heading, cells))
        ):
            found.keys.append(index)
        elif table.turned and index == 0:
            found.labels.append(index)
        elif entries and (3 * entries > kinds.total() or sum(c.is_figure for c in cells) > 1):
            candidates.append(index)
        elif not candidates:
            found.labels.append(index)
    holes = [
        line.cells
        for line in scored
        if found.numbers is None or line.cells[found.numbers].number is not None
        if not any(cell.word in (Word.TOTAL, Word.ASIDE) for cell in line.cells[:1])
    ]
    _choose_players(table, holes, candidates, said, found, inquiry)
    return found


def _numbers_holes(heading: Cell, cells: Sequence[Cell], table: Table, inquiry: Inquiry) -> bool:
    numbers = [cell.number for cell in cells if cell.number is not None]
    if not numbers or any(cell.kind in (Kind.HAND, Kind.PAIR) for cell in cells):
        return False
    steps = [b - a if b != 1 or a == 1 or a == 2 else 1 for a, b in pairwise(numbers)]
    counts = 2 * max(steps.count(1), steps.count(-1) * (numbers[-1] == 1)) > len(steps)
    if 2 * sum(cell.kind is Kind.COUNTER for cell in cells) > len(numbers):
        stems = {cell.stem for cell in cells if cell.number is not None}
        is_sparse = len(numbers) < len(cells) / 2 and cells[0].word is Word.GAME
        named = any(cell.word is Word.HOLE for cell in cells)
        return named or (
            not is_sparse and (counts or len(numbers) == len(stems) == 1 == numbers[0])
        )
    if heading.word is Word.HOLE and not is_name(heading):
        return True
    if not is_name(heading) or heading.word:
        is_sparse = heading.word is Word.GAME and 2 * len(numbers) < len(cells)
        begins = numbers[0] == 1 and not heading.text and 0 not in steps
        return not is_sparse and (counts or begins or (numbers == [1] and len(cells) < 3))
    if 1 not in numbers or not counts or sum(cell.is_text for cell in table.heading) < 3:
        return False
    if numbers[:3] == [1, 2, 3] or steps.count(1) > 3 or steps.count(-1) > 3:
        return True
    if numbers[0] != 1 and numbers != [3, 2, 1]:
        return False
    text = _("Is “%(text)s” a player?") % {"text": quoted(heading)}
    return inquiry.ask_role(heading, heading, text, Role.NUMBERS, Role.PLAYER) == Role.NUMBERS


def _numbers_games(heading: Cell, cells: Sequence[Cell]) -> bool:
    if heading.word is Word.GAME or any(cell.word is Word.GAME for cell in cells[:1]):
        return True
    numbers = [cell.number for cell in cells if cell.number is not None]
    steps = [b - a for a, b in pairwise(numbers)]
    return len(steps) > 3 and numbers[0] == 1 and set(steps) <= {0, 1}


def _choose_players(
    table: Table,
    holes: Sequence[Sequence[Cell]],
    candidates: list[int],
    said: Sequence[str],
    found: Columns,
    inquiry: Inquiry,
) -> None:
    used = [index for index in candidates if any(hole[index].is_entry for hole in holes)]
    figures = {index: [hole[index].score for hole in holes[:_SAMPLE]] for index in used}
    keys = {index: name_key(table.heading[index].text) for index in used}
    repeated = Counter(keys.values())
    players: list[int] = []
    found.games.append(players)
    for index in candidates:
        heading, cells = table.heading[index], [hole[index] for hole in holes]
        if index not in used:
            continue
        owner = next((p for p in players if _belongs(keys[index], keys[p])), None)
        plain = is_name(heading) and owner is None and repeated[keys[index]] == 1
        at = used.index(index)
        near = used[max(0, at - _NEIGHBOURS) : at][::-1] + used[at + 1 : at + _NEIGHBOURS]
        if said[index] == Role.PLAYER:
            role: str = Role.PLAYER
        elif said[index]:
            role = Role.TOTAL
        elif (source := _source(figures, index, near, plain, holes, found.numbers)) is not None:
            found.running[source], role = index, Role.TOTAL
        elif _is_derived(figures, index, players, owner, plain) or (
            owner is not None and _scores_cards([hole[owner] for hole in holes], cells)
        ):
            role = Role.TOTAL
        elif found.numbers is not None and _repeats(
            cells, [hole[found.numbers] for hole in holes], heading
        ):
            role = Role.NUMBERS
        elif (
            owner is not None
            and keys[index] == keys[owner]
            and _begins_game(index, owner, players, table)
        ):
            found.games.append(players := [])
            role = Role.PLAYER
        else:
            role = _by_label(heading, cells, owner is not None, table, index, inquiry)
        if role == Role.PLAYER:
            players.append(index)
        elif role != Role.IGNORE:
            inquiry.mark([heading], Mark.LABEL)
            mark = Mark.TOTAL if role == Role.TOTAL else Mark.LABEL
            inquiry.mark((line.cells[index] for line in table.body if line.figures), mark)


def _belongs(key: str, player: str) -> bool:
    """Whether a heading is the player's again, or something like "Ana total"."""
    rest = key.replace(player, "", 1).strip(" ()-_:'s") if player and player in key else None
    return key == player or bool(rest and word_of(rest) in (Word.TOTAL, Word.SCORE, Word.ASIDE))


def _begins_game(index: int, owner: int, players: list[int], table: Table) -> bool:
    """Whether the names start over here, rather than one being there twice."""
    names = [cell for cell in table.heading[index:] if is_name(cell)]
    return (
        len(players) > 1
        and len({name_key(cell.text) for cell in names}) > 1
        and table.heading[index] is not table.heading[owner]
    )


def _repeats(cells: Sequence[Cell], numbers: Sequence[Cell], heading: Cell) -> bool:
    same = all(a.number in (b.number, None) for a, b in zip(cells, numbers, strict=True))
    return same and (not is_name(heading) or (all(cell.text for cell in cells) and len(cells) > 3))


def _source(
    figures: dict[int, list[int | None]],
    index: int,
    near: Sequence[int],
    plain: bool,
    holes: Sequence[Sequence[Cell]],
    numbers: int | None,
) -> int | None:
    """The column of which this one is the running total."""
    totals = figures[index]
    for other in near:
        hits = telling = before = 0
        for total, hand, hole in zip(totals, figures[other], holes, strict=False):
            may_start = numbers is None or hole[numbers].number == 1
            if total == before + (hand or 0):
                hits, telling = hits + 1, telling + bool(before and hand)
            else:
                hits += may_start and total == hand
            before = total or 0
        filled = len(totals) - totals.count(None)
        if plain and telling > 1 and hits > 2 and 4 * hits >= 3 * len(totals):
            return other
        if not plain and 2 * hits > filled and (telling or (other == index - 1 and hits == filled)):
            return other
    return None


_ACROSS: list[Callable[[list[int]], int]] = [
    sum,
    min,
    max,
    lambda row: max(row) - min(row),
    lambda row: row[0] - row[1],
    lambda row: row[1] - row[0],
    lambda row: sorted(row)[1] - min(row),
    lambda row: round(sum(row) / len(row)),
]


def _is_derived(
    figures: dict[int, list[int | None]],
    index: int,
    players: list[int],
    owner: int | None,
    plain: bool,
) -> bool:
    """Whether the column follows from the players': their sum, a lead, or someone's penalty."""
    column = figures[index]
    if len(players) < 2 or (plain and len(set(column) - {None}) < 3):
        return False
    rows = [[f or 0 for f in row] for row in zip(*(figures[p] for p in players), strict=True)]
    totals = list(accumulate(rows, lambda a, b: [x + y for x, y in zip(a, b, strict=True)]))
    readings = [[work(row) for row in source] for work in _ACROSS for source in (rows, totals)]
    if plain and len(column) < 6:
        # A player can well tie with the best or the worst for a few holes.
        del readings[2:6], readings[-2:]
    if owner is not None:
        penalties = [row[players.index(owner)] - min(row) for row in rows]
        readings += [penalties, list(accumulate(penalties))]
    return any(all(a in (b, None) for a, b in zip(column, r, strict=True)) for r in readings)


def _scores_cards(cards: Sequence[Cell], cells: Sequence[Cell]) -> bool:
    return all(a.score == b.score for a, b in zip(cards, cells, strict=True))


def _by_label(
    heading: Cell, cells: Sequence[Cell], owned: bool, table: Table, index: int, inquiry: Inquiry
) -> str:
    """Arithmetic explains nothing here, so the column is a player's unless something is odd."""
    scores = [cell.score for cell in cells if cell.score is not None]
    small = all(0 <= score <= _SMALL for score in scores)
    if not any(cell.is_figure for cell in cells):
        return Role.PLAYER if is_name(heading) and not owned else Role.IGNORE
    fractions = 2 * sum(cell.kind is Kind.FRACTION for cell in cells) > len(cells)
    constant = len(set(scores)) == 1 and len(scores) > 2 and scores[0] != 0
    if not is_name(heading) and (
        not scores or fractions or (heading.word is Word.ASIDE and (small or constant))
    ):
        return Role.IGNORE
    if not heading.text:
        text = _("“%(text)s” has no player’s name. Type the name, or leave these figures out.")
        text %= {"text": quoted(*cells[:5]) or quoted(*cells)}
        return inquiry.ask_role(heading, heading, text, Role.IGNORE)
    unsummed = (
        any(
            line.cells[0].word is Word.TOTAL
            and len(line.figures) > 1
            and not line.cells[index].text
            for line in table.body[-3:]
        )
        and cells[-1].is_figure
    )
    if is_name(heading) and not (owned or constant or fractions or unsummed):
        return Role.PLAYER
    text = _("Is “%(text)s” a player?") % {"text": quoted(heading)}
    return inquiry.ask_role(heading, heading, text, Role.IGNORE, Role.PLAYER)
