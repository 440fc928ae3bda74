"""Play Nine: eight number cards, and a bonus for several pairs of one number."""

from dataclasses import dataclass

from scorer.rules.errors import gettext_noop
from scorer.rules.games.numbered import NumberGame
from scorer.rules.terms import PAIRS

BONUSES = {2: -10, 3: -15, 4: -20}


@dataclass(frozen=True, kw_only=True)
class PlayNine(NumberGame):
    game = "playnine"
    title = gettext_noop("Play Nine")
    blurb = gettext_noop("Eight cards, a bonus for equal pairs")
    matching = PAIRS._replace(bonus=gettext_noop("Pairs of one number: %(bonus)s."))
    deck = {-5: 4} | dict.fromkeys(range(13), 8)
    example_hand = "7 7 -5 12 / 7 7 3 4"

    layout: int = 8
    pairs: str = "column"
    negative_pairs: str = "keep"

    def bonus_for(self, matches: int) -> int:
        return BONUSES.get(matches, 0)


STANDARD = PlayNine()
