"""Sets of house rules that many tables play by. ``scorer.display.words`` names them."""

from types import MappingProxyType

from scorer.rules.ruleset import read_ruleset

PRESETS = MappingProxyType(
    {
        name: read_ruleset(rules)
        for name, rules in {
            "last_turn": "golf last_turn=on",
            "family": "golf last_turn=on flip=may jokers=-2",
            "eight": "golf layout=8 last_turn=on flip=must jokers=-5 four_of_a_kind=-10",
            "nine": "golf layout=9 last_turn=on",
            "quick": "golf layout=4 last_turn=on",
            "risky_knock": "husarengolf closer_penalty=10",
            "kind_kings": "husarengolf king=0 jokers=-2",
        }.items()
    }
)
