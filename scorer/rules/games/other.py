"""Any other game, by its totals and under the table's own name for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NoReturn

from scorer.rules.errors import HandError, gettext_noop
from scorer.rules.house_rule import Choice, HouseRule, TitleRule
from scorer.rules.ruleset import Ruleset
from scorer.rules.standings import Length
from scorer.rules.terms import Unit

TITLE = TitleRule("title", gettext_noop("Name of the game"), basic=True, kept_as="called")
WINS = HouseRule(
    "wins",
    gettext_noop("Who wins"),
    {
        "lowest": Choice(False, gettext_noop("The lowest total wins")),
        "highest": Choice(True, gettext_noop("The highest total wins")),
    },
    basic=True,
    kept_as="highest_wins",
)


@dataclass(frozen=True, kw_only=True)
class OtherGame(Ruleset):
    game = "other"
    title = gettext_noop("Another game")
    blurb = gettext_noop("Any game, by its totals")
    unit = Unit.ROUND
    length = Length(holes=None)
    takes = (TITLE, WINS)
    values: ClassVar[Mapping[str, int]] = {}
    example = hand_sizes = ()
    score_range = range(-9999, 10000)

    layout: int = 0

    def copies(self, card: str, players: int) -> int:
        return 0

    def read_cards(self, text: str) -> NoReturn:
        raise HandError(gettext_noop("Enter a whole number, or a sum such as 20+5."))


STANDARD = OtherGame()
