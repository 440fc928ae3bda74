"""Husarengolf: four cards to remember, a knock, and points for lying above the lowest hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scorer.rules.charges import Charges
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import CARD_VALUES, CLOSER_RULES, DECKS, GridGame
from scorer.rules.house_rule import Preset
from scorer.rules.terms import KNOCKING, TableTalk, Unit


@dataclass(frozen=True, kw_only=True)
class Husarengolf(GridGame):
    game = "husarengolf"
    title = gettext_noop("Husarengolf")
    blurb = gettext_noop("Four cards, remember and knock")
    unit = Unit.ROUND
    closing = KNOCKING
    takes_points = True
    face_up = False
    knocking = True
    talk = TableTalk(
        opening=gettext_noop("Tap %(count)d cards to look at them."),
        opened=gettext_noop("looked at %(place)s"),
        closed=gettext_noop("%(name)s has knocked. One last turn."),
        keeping=gettext_noop("Keep low cards, and remember where they lie."),
        ending=gettext_noop(
            "Think your hand is the lowest? Knock, and the others get one last turn."
        ),
    )
    takes = (*CARD_VALUES, *CLOSER_RULES, DECKS)
    presets = {
        "risky_knock": Preset(gettext_noop("Risky knock"), "closer_penalty=10"),
        "kind_kings": Preset(gettext_noop("Kind kings"), "king=0 jokers=-2"),
    }

    layout: int = 4

    @property
    def charges(self) -> Charges:
        return replace(super().charges, less_lowest=True)

    def check_points(self, points: Mapping[int, int], closer: int | None) -> None:
        if closer is None and self.needs_closer:
            raise RuleError(self.closing.missing)
        if 0 not in points.values():
            raise RuleError(
                gettext_noop("The lowest hand gets 0 penalty points, but nobody has 0.")
            )

    def scores_behind(self, points: Mapping[int, int], closer: int | None) -> Mapping[int, int]:
        if closer is None or points[closer] <= self.closer_penalty:
            return points
        above, odd = divmod(points[closer] - self.closer_penalty, 1 + self.closer_doubles)
        return super().scores_behind(points, closer) if odd else {**points, closer: above}


STANDARD = HUSARENGOLF = Husarengolf()
