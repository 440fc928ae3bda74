"""Random games, laid out in random ways under random labels, give those games or a question."""

import csv
import io
from itertools import accumulate, zip_longest
from random import Random

from scorer.transfer.reading import read_games, read_worksheets

SHEETS = 300
NAMES = ["Zoë", "Ben", "Cy", "No", "Max", "May", "Mary Jo", "Opa", "J", "Li", "Par", "Sum", "Tag"]


def label(random, *usual):
    return random.choice([*usual, "".join(random.choices("bfglmpvwzeiou", k=7)).title()])


def invent(random):
    """Games of the same players, as each one's hands, and the rows of a sheet that holds them."""
    names = random.sample(NAMES[: random.choice([10, 10, 13])], random.randint(2, 6))
    holes = random.choice([3, 4, 5, 9, 9, 9, 18])
    games = [
        {name: [round(random.triangular(-6, 40, 6)) for _ in range(holes)] for name in names}
        for _ in range(random.choice([1, 1, 2, 3]))
    ]
    if random.random() < 0.1:
        return games, listing(random, games)
    if random.random() < 0.1:
        return games, notes(random, games)
    style = Style(random)
    blocks = [style.block(game) for game in games]
    if random.random() < 0.35:
        blocks = [[list(line) for line in zip(*block, strict=True)] for block in blocks]
    if style.counter and random.random() < 0.15:
        return games, [
            [cell for part in row for cell in (*part, "")] for row in zip(*blocks, strict=True)
        ]
    rows = [[label(random, "Golf", "1 May 2025")]] * random.randint(0, 1)
    heads, between = random.random() < 0.6, random.choice([[[]], [["Game 2"]], [[], ["8.5.2025"]]])
    for index, block in enumerate(blocks):
        is_ruler = any(name not in block[0] for name in names) and style.counter
        is_heading = is_ruler or all(name in block[0] for name in names)
        rows += between * bool(index) + block[bool(index and is_heading and not heads) :]
    return games, rows


class Style:
    """One family's way to keep a game, with the players across."""

    def __init__(self, random):
        self.counter = random.choice(["", "{}", "{}", "{}.", "Hole {}", label(random) + " {}"])
        self.corner = label(random, "", "Hole", "#") if self.counter else ""
        self.total = random.choice([None, label(random, "", "Total"), label(random, "", "Summe")])
        self.on_top = self.counter and random.random() < 0.15
        self.half = random.choice([None, None, None, label(random, "", "Sub-total")])
        self.extra = random.choice(
            [None, None, None, "running", "sum", "par", "cumulative", "stake"]
        )
        self.stakes = random.choices([1, 2], k=18)
        self.slip = random.choice([0] * 9 + [1])
        self.places = random.choice([None, None, None, label(random, "", "Rank")])
        self.extra_label = label(random, "Total")

    def block(self, game):
        columns = []
        for name, hands in game.items():
            running = list(accumulate(hands))
            columns.append([name, *(running if self.extra == "cumulative" else hands)])
            if self.extra == "running":
                columns.append([self.extra_label, *running])
        holes = list(zip(*game.values(), strict=True))
        if self.extra == "sum":
            columns.append([self.extra_label, *map(sum, holes)])
        if self.extra == "par":
            columns.insert(0, [self.extra_label, *[5] * len(holes)])
        if self.extra == "stake" and len(holes) > 5:
            columns.append([self.extra_label, *self.stakes[: len(holes)]])
        labels = [self.corner, *(self.counter.format(n + 1) for n in range(len(holes)))]
        rows = [list(row) for row in zip(labels, *columns, strict=True)]

        def sums(label, end):
            return [label, *(sum(game[c[0]][:end]) if c[0] in game else "" for c in columns)]

        if self.half is not None and len(holes) > 5 and self.extra != "cumulative":
            rows.insert(len(holes) // 2 + 1, sums(self.half, len(holes) // 2))
        if self.total is not None:
            rows.insert(1 if self.on_top else len(rows), sums(self.total, len(holes)))
            rows[1 if self.on_top else -1][[c[0] in game for c in columns].index(True) + 1] += (
                self.slip
            )
        if self.total is not None and self.places is not None and not self.on_top:
            order = sorted(map(sum, game.values()))
            places = {name: order.index(sum(hands)) + 1 for name, hands in game.items()}
            rows.append([self.places, *(places.get(column[0], "") for column in columns)])
        return rows


def listing(random, games):
    order = random.sample(range(2), 2)
    rows = [[label(random, "Hole"), label(random, "Player"), label(random, "Score")]]
    for game in games:
        for number, hole in enumerate(zip(*game.values(), strict=True), 1):
            rows += [[number, name, hand] for name, hand in zip(game, hole, strict=True)]
    return [[row[order[0]], row[order[1]], row[2]] for row in rows]


def notes(random, games):
    """Lines as they are typed on a phone: one for each player, or one for each hole."""
    colon, comma = random.choice(["", ":"]), random.choice([" ", ", ", " / "])
    by_hole, hole_label = random.random() < 0.5, random.choice(["Hole {}: ", "{}. ", "R{} "])
    lines = []
    for number, game in enumerate(games, 1):
        lines += ["", f"Game {number}"]
        if by_hole:
            for index, hole in enumerate(zip(*game.values(), strict=True), 1):
                pairs = (f"{name}{colon} {hand}" for name, hand in zip(game, hole, strict=True))
                lines.append(hole_label.format(index) + comma.join(pairs))
        else:
            lines += [f"{name}{colon} {comma.join(map(str, game[name]))}" for name in game]
    return [line.split(",") for line in lines]


def attempt(seed):
    random = Random(seed)
    games, rows = invent(random)
    padded = zip(*zip_longest(*rows, fillvalue=""), strict=True)
    csv.writer(text := io.StringIO(), delimiter=random.choice(",;\t")).writerows(padded)
    reading = read_games(read_worksheets(text.getvalue()))
    found = [
        {n: [int(h.hands[seat] or 999) for h in game.holes] for seat, n in enumerate(game.players)}
        for game in reading.games
    ]
    return text.getvalue(), found == games, reading.questions


def test_a_random_sheet_is_read_right_or_asked_about():
    asked = 0
    for seed in range(SHEETS):
        sheet, is_right, questions = attempt(seed)
        assert is_right or questions, f"seed {seed}\n{sheet}"
        asked += bool(questions)
    # Asking about everything would pass too. A third of the sheets are meant to be in doubt.
    assert asked < SHEETS * 0.4
