"""Skyjo: twelve number cards, columns that are cleared, and a closer who may be doubled."""

from dataclasses import dataclass

from scorer.rules.charges import Charges
from scorer.rules.errors import gettext_noop
from scorer.rules.games.numbered import NumberGame
from scorer.rules.standings import Length
from scorer.rules.terms import PAIRS, Unit


@dataclass(frozen=True, kw_only=True)
class Skyjo(NumberGame):
    game = "skyjo"
    title = gettext_noop("Skyjo")
    blurb = gettext_noop("Twelve cards, columns are cleared")
    unit = Unit.ROUND
    matching = PAIRS._replace(column=gettext_noop("cleared"))
    length = Length(holes=None, target=100)
    takes_points = True
    deck = dict.fromkeys(range(-2, 13), 10) | {-2: 5, 0: 15}
    example_hand = "7 1 -2 0 / 7 2 12 0 / 7 3 5 -1"
    rows = 3
    # With every column cleared, a hand is the total 0.
    hand_sizes = (3, 6, 9, 12)
    charges = Charges(closer_doubles=True, closer_loses_ties=True)

    layout: int = 12
    pairs: str = "column"


STANDARD = Skyjo()
