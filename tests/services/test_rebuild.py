"""Whatever a table does, the derived fields equal a rebuild from what was entered."""

import random
from contextlib import suppress

import pytest

from scorer.rules import GOLF, HUSARENGOLF, tally
from scorer.services import games, seats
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
        lambda: seats.add_player(game, name, after=seat.pk, start=start),
        lambda: seats.edit_seat(game, seat.pk, name, start, respell=True),
        lambda: seats.withdraw(game, seat.pk),
        lambda: seats.bring_back(game, seat.pk),
        lambda: games.end_early(game),
    ]
    edits += [lambda: games.play_on(game, card.next_hole)] * 3
    edits += [lambda: table.record(card.next_hole, *random_hands(chance, card, card.next_hole))] * 6
    if card.holes:
        number = chance.choice(card.holes).number
        edits += [table.undo, lambda: table.correct(number, *random_hands(chance, card, number))]
    chance.choice(edits)()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", [GOLF, HUSARENGOLF], ids=lambda ruleset: ruleset.game)
def test_derived_fields_agree_with_a_rebuild(sit_down, ruleset, seed):
    chance = random.Random(f"{ruleset.game} {seed}")
    table = sit_down("A", "B", "C", ruleset=ruleset, holes=6, target=90)
    for _ in range(60):
        with suppress(Refused):
            random_edit(chance, table)

        card = table.card
        scores = [hole.entry.score(card.seats, ruleset) for hole in card.holes]
        stays = [seat.stay for seat in card.seats]
        rebuilt = tally([score.points for score in scores], stays, card.game.length)
        assert [hole.score for hole in card.holes] == scores
        assert [(seat.total, seat.rank) for seat in card.seats] == [
            (standing.total, standing.rank) for standing in rebuilt.standings
        ]
        assert card.game.finished == rebuilt.finished
        assert card.game.holes_counted == rebuilt.holes_counted
        assert [seat.position for seat in card.seats] == list(range(len(card.seats)))
        assert sum(seat.deals_first for seat in card.seats) == 1
        for number, hole in enumerate(card.holes, 1):
            assert hole.number == number
            assert hole.entry.seat_ids <= {seat.pk for seat in card.seats_in(number)}
    assert table.game.receipts.count() >= 3
