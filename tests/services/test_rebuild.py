"""Whatever a table does, the derived fields equal a rebuild from what was entered."""

import random
from contextlib import suppress

import pytest

from scorer.models import Game
from scorer.rules import GOLF, HUSARENGOLF, tally
from scorer.services import holes, seats
from scorer.services.errors import Refused


def random_hands(chance, card, number):
    ranks = list(card.ruleset.values)
    return [
        chance.choice(
            [None, chance.randint(4, 40), " ".join(chance.choices(ranks, k=card.ruleset.layout))]
        )
        for _ in card.seats_in(number)
    ]


def random_edit(chance, table):
    card, game = table.card, table.game
    seat = chance.choice(card.seats)
    name = chance.choice("ABCDEFGHIJ")
    start = chance.choice([None, -5, 30])
    edits = [
        lambda: seats.add_player(game, name, after=seat.id, start=start),
        lambda: seats.edit_seat(game, seat.id, name, start, respell=True),
        lambda: seats.withdraw(game, seat.id),
        lambda: seats.bring_back(game, seat.id),
        lambda: holes.end_early(game),
    ]
    edits += [lambda: holes.play_on(game, card.next_hole)] * 3
    edits += [lambda: table.record(card.next_hole, *random_hands(chance, card, card.next_hole))] * 6
    if card.holes:
        number = chance.choice(card.holes).number
        edits += [table.undo, lambda: table.correct(number, *random_hands(chance, card, number))]
    if earlier := game.earlier_cards.values_list("pk", flat=True):
        edits += [lambda: holes.put_back(game, chance.choice(earlier))]
    chance.choice(edits)()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", [GOLF, HUSARENGOLF], ids=lambda ruleset: ruleset.game)
def test_derived_fields_agree_with_a_rebuild(sit_down, ruleset, seed):
    chance = random.Random(f"{ruleset.game} {seed}")
    table = sit_down("A", "B", "C", ruleset=ruleset, holes=6, target=90)
    for _ in range(60):
        with suppress(Refused):
            random_edit(chance, table)

        card, game = table.card, Game.objects.get(pk=table.game.pk)
        rows = list(game.seats.all())
        scores = [hole.entry.score(ruleset) for hole in card.holes]
        rebuilt = tally([score.points for score in scores], [row.stay for row in rows], game.length)
        assert [hole.score for hole in card.holes] == scores
        assert [(row.total, row.rank, row.out) for row in rows] == [
            (standing.total, standing.rank, standing.out) for standing in rebuilt.standings
        ]
        assert (game.finished, game.holes_counted) == (rebuilt.finished, rebuilt.holes_counted)
        assert game.finished == bool(game.finished_at)
        assert [row.position for row in rows] == list(range(len(rows)))
        assert sum(row.deals_first for row in rows) == 1
        for number, hole in enumerate(card.holes, 1):
            assert hole.number == number
            for row, hand in zip(rows, hole.entry.hands, strict=True):
                assert row.stay.includes(number) or not hand
    assert table.game.receipts.count() >= 3
