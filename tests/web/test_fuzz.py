"""Seeded nonsense for every parser and every form. A refusal is fine; any other error is not."""

import json
import os
from contextlib import suppress
from random import Random

import pytest
from django.db import transaction

from scorer.bots import LEVELS, choose
from scorer.rules import GOLF, RuleError, read_hand, score_hand
from scorer.rules.games import HOUSE_RULES
from scorer.rules.moves import read_move
from scorer.rules.protocol import read_view, write_view
from scorer.rules.view import view_of
from scorer.services.imports import add_games
from scorer.transfer.errors import BadFile
from scorer.transfer.exports import FORMATS, export
from scorer.transfer.files import read_file
from scorer.transfer.sheets import Reading
from tests.support.markup import form_data
from tests.support.playouts import play
from tests.support.routes import ACCESS, FIELDS, url_for
from tests.transfer.test_read_sheet import SHEETS

ROUNDS = int(os.environ.get("GOLFSCORE_FUZZ", "1"))
SCRAPS = [
    *[
        "0",
        "1",
        "2",
        "9",
        "10",
        "-1",
        "−4",
        "99",
        "201",
        "32768",
        "1e9",
        "8,0",
        "nan",
        "²",
        "٣",
        "A",
        "K",
        "*",
        "?",
        "/",
        ",",
        ";",
        "|",
        '"',
        "'",
        "=",
        "-",
        "#",
        "on",
        "off",
        "golf",
    ],
    *("open", "take 9", "next", "bot:", "Total", "Hole 1", "1900-01-01", "2199-12-31", "31.2.2025"),
    *("", " ", "\t", "\n", "\r", "\0", "\ufeff", "\u202e", "%s", "9" * 30, "x" * 300),
]
VALUES = [
    *SCRAPS,
    None,
    True,
    -1,
    0,
    1,
    7,
    200,
    2**40,
    1.5,
    [],
    [None],
    [[]],
    {},
    {"a": 1},
    "\ud800",
]


def scrambled(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice(SCRAPS) + text[at + random.choice([0, 1, 1, 4]) :]
    return text


def with_one_change(tree, random):
    tree = node = json.loads(json.dumps(tree))
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key]) or random.random() < 0.15:
            break
        node = node[key]
    is_text = isinstance(node[key], str) and random.random() < 0.4
    node[key] = scrambled(node[key], random) if is_text else random.choice(VALUES)
    return tree


def test_hands_and_moves():
    random = Random(0)
    for _ in range(5000 * ROUNDS):
        with suppress(RuleError):
            hand = read_hand(scrambled(random.choice(["A 2 K 10 5 K", "12"]), random), GOLF)
            assert score_hand(hand, GOLF) in GOLF.score_range
        with suppress(RuleError):
            move = read_move(scrambled("open 0 3", random))
            assert read_move(str(move)) == move


def test_views():
    random = Random(0)
    states = play(GOLF, [lambda view: random.choice(view.legal)] * 2).states[:-1]
    views = [write_view(view_of(state, state.to_move[0])) for state in states]
    for _ in range(1500 * ROUNDS):
        with suppress(RuleError):
            view = read_view(with_one_change(random.choice(views), random))
            assert choose(random.choice(LEVELS), view) in view.legal


def test_imports(club, played, deal, neighbour):
    played(["A 2 3 4", 9], [9, 8], game="husarengolf", king=0)
    deal(holes=2).finish_hole()
    tree, rows = json.loads("".join(export(club, "json"))), "".join(export(club, "csv"))
    club.games.all().delete()
    random, stored = Random(0), 0
    for attempt in range(1500 * ROUNDS):
        if attempt % 3:
            text = scrambled(random.choice([rows, *SHEETS.values()]), random)
        else:
            text = json.dumps(with_one_change(tree, random))
        with suppress(BadFile), transaction.atomic():
            drafts = read_file(
                text.encode(), "file", Reading(random.choice(["", "husarengolf"]))
            ).drafts
            if attempt % 4 == 0:
                stored += len(add_games(club, drafts))
                assert all("".join(export(club, format)) for format in FORMATS)
            transaction.set_rollback(True)
    assert stored > 50


@pytest.mark.parametrize("digital", [False, True])
def test_forms(organiser, member, played, deal, digital):
    game = deal("Ana", "Ben", hints="on").game if digital else played([1, 2], holes=9)
    random, unseen = Random(0), ["move", "number", "position", "top", "after", *HOUSE_RULES]
    for name, access in ACCESS.items():
        url, browser = url_for(name, game), member if digital else organiser
        page = browser.get(url)
        fields = FIELDS | (form_data(page) if "html" in page["Content-Type"] else {})
        for send in [browser.get] * bool(access.get) * 4 * ROUNDS + [browser.post] * bool(
            access.post
        ) * 10 * ROUNDS:
            keys = random.sample([*fields, *random.sample(unseen, 3)], 2)
            odd = {key: random.choices(SCRAPS, k=random.randint(1, 3)) for key in keys}
            with transaction.atomic():
                assert send(url, fields | odd).status_code < 500, (name, odd)
                transaction.set_rollback(True)
