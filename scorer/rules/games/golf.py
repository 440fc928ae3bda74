"""Six-card Golf: cards lie face up, and a column of one rank scores nothing."""

from dataclasses import dataclass

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import CARD_VALUES, CLOSER_RULES, DECKS, VALUE, GridGame
from scorer.rules.house_rule import Choice, HouseRule, Preset
from scorer.rules.terms import TableTalk

SECOND_DECK_FROM = 5

LAYOUT = HouseRule(
    "layout",
    gettext_noop("Cards in a hand"),
    {
        "4": Choice(4, gettext_noop("Four cards, face up")),
        "6": Choice(6, gettext_noop("Six cards")),
        "8": Choice(8, gettext_noop("Eight cards")),
        "9": Choice(9, gettext_noop("Nine cards")),
        "10": Choice(10, gettext_noop("Ten cards")),
    },
)
MATCHED_ROWS = HouseRule(
    "matched_rows",
    gettext_noop("With nine cards, a row of one rank"),
    {
        "off": Choice(False, gettext_noop("Counts its cards")),
        "on": Choice(True, gettext_noop("Rows match too")),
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
        *(NEGATIVE_PAIRS, FOUR_OF_A_KIND, MATCHED_ROWS, *CLOSER_RULES, DECKS),
    )
    presets = {
        "last_turn": Preset(gettext_noop("One last turn"), "last_turn=on"),
        "family": Preset(gettext_noop("Family, with jokers"), "last_turn=on flip=may jokers=-2"),
        "eight": Preset(
            gettext_noop("Eight-card Golf"),
            "layout=8 last_turn=on flip=must jokers=-5 four_of_a_kind=-10",
        ),
        "nine": Preset(gettext_noop("Nine-card Golf"), "layout=9 last_turn=on"),
        "quick": Preset(gettext_noop("Two by two, face up"), "layout=4 last_turn=on"),
    }

    layout: int = 6
    two: int = -2
    king: int = 0
    pairs: str = "column"

    def __post_init__(self) -> None:
        if self.matched_rows and self.layout != 9:
            raise RuleError(gettext_noop("Rows can match only in a hand of nine cards."))

    @property
    def rows(self) -> int:
        return 3 if self.layout == 9 else 2

    def decks_for(self, players: int) -> int:
        return self.decks or max(super().decks_for(players), 1 + (players >= SECOND_DECK_FROM))

    def bonus_for(self, matches: int) -> int:
        return self.four_of_a_kind * (matches // 2)


STANDARD = GOLF = Golf()
