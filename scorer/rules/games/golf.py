"""Six-card Golf: cards lie face up, and a column of one rank scores nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from scorer.rules.errors import gettext_noop
from scorer.rules.games.grid import CARD_VALUES, CLOSER_PENALTY, DECKS, VALUE, GridGame
from scorer.rules.house_rule import Choice, HouseRule, Preset
from scorer.rules.terms import TableTalk

SECOND_DECK_FROM = 5

LAYOUT = HouseRule(
    "layout",
    gettext_noop("Cards in a hand"),
    {
        "4": Choice(4, gettext_noop("Four cards")),
        "6": Choice(6, gettext_noop("Six cards")),
        "8": Choice(8, gettext_noop("Eight cards")),
        "9": Choice(9, gettext_noop("Nine cards")),
    },
)
LAST_TURN = HouseRule(
    "last_turn",
    gettext_noop("When someone goes out"),
    {
        "off": Choice(False, gettext_noop("The hole ends at once")),
        "on": Choice(True, gettext_noop("A last turn for the others")),
    },
    scores=False,
)
FLIP = HouseRule(
    "flip",
    gettext_noop("After discarding a drawn card"),
    {
        "never": Choice("never", gettext_noop("No card is turned")),
        "may": Choice("may", gettext_noop("May flip after a discard")),
        "must": Choice("must", gettext_noop("Must flip after a discard")),
    },
    scores=False,
)
NEGATIVE_PAIRS = HouseRule(
    "negative_pairs",
    gettext_noop("A pair of minus cards"),
    {
        "cancel": Choice("cancel", gettext_noop("Scores 0, like any pair")),
        "keep": Choice("keep", gettext_noop("Minus pairs keep their value")),
    },
)
FOUR_OF_A_KIND = HouseRule(
    "four_of_a_kind",
    gettext_noop("Two pairs of one rank add"),
    numbers=VALUE,
    summary=gettext_noop("Four of a kind %(value)s"),
)


@dataclass(frozen=True, kw_only=True)
class Golf(GridGame):
    game = "golf"
    title = gettext_noop("Golf")
    blurb = gettext_noop("Six cards, pairs cancel")
    has_pairs = True
    face_up = True
    knocking = False
    talk = TableTalk(
        opening=gettext_noop("Tap %(count)d cards to turn them up."),
        opened=gettext_noop("turned up %(place)s"),
        closed=gettext_noop("%(name)s is out. One last turn."),
        keeping=gettext_noop("Keep low cards. A column of one rank scores nothing."),
        ending=gettext_noop("The hole ends when someone has all their cards face up."),
    )
    takes = (
        *(LAYOUT, LAST_TURN, FLIP, *CARD_VALUES),
        *(NEGATIVE_PAIRS, FOUR_OF_A_KIND, CLOSER_PENALTY, DECKS),
    )
    presets = {
        "last_turn": Preset(gettext_noop("One last turn"), "last_turn=on"),
        "family": Preset(gettext_noop("Family, with jokers"), "last_turn=on flip=may jokers=-2"),
        "eight": Preset(
            gettext_noop("Eight-card Golf"),
            "layout=8 last_turn=on flip=must jokers=-5 four_of_a_kind=-10",
        ),
        "nine": Preset(gettext_noop("Nine-card Golf"), "layout=9 last_turn=on"),
        "quick": Preset(gettext_noop("Quick four"), "layout=4 last_turn=on"),
    }

    layout: int = 6
    two: int = -2
    king: int = 0
    negative_pairs: str = "cancel"

    @property
    def rows(self) -> int:
        return 3 if self.layout == 9 else 2

    def decks_for(self, players: int) -> int:
        return self.decks or max(super().decks_for(players), 1 + (players >= SECOND_DECK_FROM))

    def score_column(self, column: Sequence[str]) -> int:
        value = super().score_column(column)
        kept = value < 0 and self.negative_pairs == "keep"
        return 0 if self.is_matched(column) and not kept else value

    def bonus(self, columns: Iterable[Sequence[str]]) -> int:
        if not self.four_of_a_kind:
            return 0
        matched = Counter(column[0] for column in columns if self.is_matched(column))
        return self.four_of_a_kind * sum(count // 2 for count in matched.values())

    @property
    def score_range(self) -> range:
        return _score_range(self)


# It tries thousands of grids, which would take longer than all the rest of a save.
@lru_cache(maxsize=256)
def _score_range(golf: Golf) -> range:
    columns = sorted(combinations_with_replacement(golf.values, golf.rows), key=golf.score_column)
    loose = [column for column in columns if not golf.is_matched(column)]
    # Only matched columns earn a bonus, so of the others the two extremes will do.
    telling = [loose[0], loose[-1], *filter(golf.is_matched, columns)]
    scores = list(map(golf.score_columns, combinations_with_replacement(telling, golf.width)))
    return range(min(scores), max(scores) + 1)


GOLF = Golf()
