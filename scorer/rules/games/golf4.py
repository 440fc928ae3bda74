"""Four-card Golf: four cards to remember and a knock, and each hand's score is its points."""

from dataclasses import dataclass

from scorer.rules.errors import gettext_noop
from scorer.rules.games.grid import CARD_VALUES, CLOSER_RULES, GridGame
from scorer.rules.games.husarengolf import Husarengolf
from scorer.rules.house_rule import Choice, HouseRule, Preset
from scorer.rules.terms import KNOCKING

PAIRS = HouseRule(
    "pairs",
    gettext_noop("Two equal cards"),
    {
        "off": Choice("off", gettext_noop("Count their values")),
        "column": Choice("column", gettext_noop("Pairs in a column")),
        "any": Choice("any", gettext_noop("Pairs anywhere")),
    },
)


@dataclass(frozen=True, kw_only=True)
class FourCardGolf(GridGame):
    game = "golf4"
    title = gettext_noop("Four-card Golf")
    blurb = gettext_noop("Face down, a knock, kings are 0")
    closing = KNOCKING
    face_up = False
    knocking = True
    talk = Husarengolf.talk
    takes = (PAIRS, *CARD_VALUES, *CLOSER_RULES)
    presets = {
        "any_pairs": Preset(gettext_noop("With pairs"), "pairs=any"),
        "bold_knock": Preset(gettext_noop("Bold knock"), "closer_penalty=5 closer_doubles=on"),
    }

    layout: int = 4
    king: int = 0


STANDARD = FourCardGolf()
