"""The rules of Golf and its relatives: pure Python, with no Django, no I/O and no clock.

>>> golf = ruleset_for("golf")
>>> score_hole([read_hand("5 K 9 5 2 9", golf), read_hand("12", golf)], golf).points
(-2, 12)

The names here are the public ones; docs/library.md describes them.
"""

from scorer.rules.cards import Rank
from scorer.rules.errors import HandError, RuleError
from scorer.rules.games import ruleset_for
from scorer.rules.games.golf import GOLF
from scorer.rules.games.husarengolf import HUSARENGOLF
from scorer.rules.hand import Hand
from scorer.rules.notation import read_hand
from scorer.rules.ruleset import Ruleset
from scorer.rules.scoring import HoleScore, deck_warning, score_hand, score_hole
from scorer.rules.standings import Length, Stay, Tally, tally

__all__ = [
    "GOLF",
    "HUSARENGOLF",
    "Hand",
    "HandError",
    "HoleScore",
    "Length",
    "Rank",
    "RuleError",
    "Ruleset",
    "Stay",
    "Tally",
    "deck_warning",
    "read_hand",
    "ruleset_for",
    "score_hand",
    "score_hole",
    "tally",
]
