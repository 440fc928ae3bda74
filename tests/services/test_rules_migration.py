from importlib import import_module

import pytest

from scorer.rules import ruleset_for

migration = import_module("scorer.migrations.0004_rules_as_written")

RELEASED_FIELDS = {
    **{"layout": 8, "last_turn": True, "flip": "must", "jokers": -5, "two": -2, "ten": 10},
    **{"jack": 11, "queen": 10, "king": 0, "negative_pairs": "keep", "four_of_a_kind": -10},
    **{"closer_penalty": 5, "decks": None},
}


@pytest.mark.parametrize("game", migration.RULES)
def test_every_stored_field_keeps_its_value(game):
    names = migration.RULES[game]
    ruleset = ruleset_for(game, {n: migration.written(n, RELEASED_FIELDS[n]) for n in names})
    assert {n: getattr(ruleset, n) for n in names} == {n: RELEASED_FIELDS[n] for n in names}
