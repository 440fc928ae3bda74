"""Cabo, second edition: a few number cards, a call, and a total that may drop."""

from dataclasses import dataclass

from scorer.rules.charges import Charges, Sweep
from scorer.rules.errors import gettext_noop
from scorer.rules.games.grid import CLOSER_PENALTY
from scorer.rules.games.numbered import NumberGame
from scorer.rules.house_rule import Choice, HouseRule, Preset
from scorer.rules.standings import Drop, Length
from scorer.rules.terms import Closing, Unit

ZERO_FOR = HouseRule(
    "zero_for",
    gettext_noop("The lowest hand gets no points"),
    {
        "caller": Choice("caller", gettext_noop("Only if it called")),
        "lowest": Choice("lowest", gettext_noop("Every lowest hand gets 0")),
    },
)


@dataclass(frozen=True, kw_only=True)
class Cabo(NumberGame):
    game = "cabo"
    title = gettext_noop("Cabo")
    blurb = gettext_noop("Few cards, remember and call")
    unit = Unit.ROUND
    closing = Closing(
        verb=gettext_noop("Called"),
        prompt=gettext_noop("Tap the player who called Cabo. If nobody did, just save."),
        nobody=gettext_noop("Nobody called"),
        held=gettext_noop("%(name)s called with the lowest hand."),
        failed=gettext_noop("%(name)s called too soon."),
        missing=gettext_noop("This game’s rules need to know who called."),
    )
    length = Length(holes=None, target=101)
    drop = Drop(at=100, to=50)
    takes = (CLOSER_PENALTY, ZERO_FOR)
    presets = {
        "first_cabo": Preset(
            gettext_noop("Calls as in the first edition"), "closer_penalty=5 zero_for=lowest"
        )
    }
    takes_points = True
    deck = dict.fromkeys(range(14), 4) | {0: 2, 13: 2}
    example_hand = "0 3 7 1"
    rows = 1
    hand_sizes = range(1, 9)
    # A round can also end because the stock runs out.
    needs_closer = False
    asks_closer = True

    layout: int = 8
    closer_penalty: int = 10
    zero_for: str = "caller"

    @property
    def charges(self) -> Charges:
        sweep = Sweep(("12", "12", "13", "13"), others_get=50)
        return Charges(closer_penalty=self.closer_penalty, zero_for=self.zero_for, sweep=sweep)


STANDARD = Cabo()
