"""Choose the newcomers' puzzles: ``python -m scorer.bots.training.starters``.

An easy one is a costly slip of the easy bot, and a fair one a smaller slip, which the medium bot
would not make. A hard one is a mistake of the medium bot.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import Any

from scorer.bots import choose, medium
from scorer.bots.playouts import gain_in_playout, holds_up
from scorer.bots.puzzles import STARTERS, Kind, Puzzle
from scorer.rules import GOLF, HUSARENGOLF
from scorer.rules.cards import Card
from scorer.rules.games.grid import GridGame
from scorer.rules.record import Record
from scorer.rules.state import Phase
from scorer.rules.view import view_of

PER_GRADE, PER_KIND = 15, 6
EASY_LOSS = 4


def mistakes(ruleset: GridGame, level: str, seed: str) -> Iterator[tuple[Record, Puzzle]]:
    """Those worth asking that this level makes against the medium bot, at most one of a hole."""
    random = Random(seed)

    def shuffle(cards: Sequence[Card]) -> list[Card]:
        return random.sample(cards, len(cards))

    for hole in count():
        record, own, moves = Record.begin(ruleset, 2, 1, shuffle), hole % 2, []
        while record.state.to_move:
            seat = record.state.to_move[0]
            move = choose(level if seat == own else "medium", view_of(record.state, seat))
            if seat == own and record.state.phase is not Phase.OPEN:
                moves.append((record, Puzzle(record.state, move)))
            record = record.after(seat, move, shuffle)
        random.shuffle(moves)
        yield from islice((each for each in moves if each[1].is_worth_asking), 1)


def is_sound(puzzle: Puzzle) -> bool:
    gains: list[float] = []
    while (verdict := holds_up(gains)) is None:
        gains.append(gain_in_playout(puzzle.state, puzzle.best, puzzle.played, len(gains)))
    return verdict


def _grade(puzzle: Puzzle) -> int:
    if not puzzle.accepts(medium.choose(puzzle.view)):
        return 2
    return 0 if puzzle.loss_of(puzzle.played) >= EASY_LOSS else 1


def _chosen(ruleset: GridGame, grade: int) -> list[tuple[Record, Puzzle]]:
    chosen: list[tuple[Record, Puzzle]] = []
    kinds: Counter[Kind] = Counter()
    for record, puzzle in mistakes(ruleset, "medium" if grade == 2 else "easy", f"starter {grade}"):
        if _grade(puzzle) == grade and kinds[puzzle.kind] < PER_KIND and is_sound(puzzle):
            kinds[puzzle.kind] += 1
            chosen.append((record, puzzle))
            if len(chosen) == PER_GRADE:
                break
    return sorted(chosen, key=lambda each: -each[1].loss_of(each[1].played))


def _written(ruleset: GridGame) -> Iterator[dict[str, Any]]:
    for grade in range(3):
        for number, (record, puzzle) in enumerate(_chosen(ruleset, grade), grade * PER_GRADE + 1):
            yield {
                "key": f"{ruleset.game}-{number}",
                "game": ruleset.game,
                "grade": grade,
                "orders": [" ".join(map(str, order)) for order in record.orders],
                "moves": ", ".join(f"{each.seat} {each.move}" for each in record.state.log),
                "played": str(puzzle.played),
            }


if __name__ == "__main__":
    lines = [json.dumps(one) for ruleset in (GOLF, HUSARENGOLF) for one in _written(ruleset)]
    STARTERS.write_text("[\n" + ",\n".join(lines) + "\n]\n")
