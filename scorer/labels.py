"""What the interface calls the things that the rules define."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext, gettext_lazy, ngettext_lazy, pgettext

from scorer.rules import Rank, RuleError, Ruleset
from scorer.rules.cards import Card

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


@dataclass(frozen=True)
class Words:
    title: "StrPromise"
    blurb: "StrPromise"
    hole: "StrPromise"
    holes: "StrPromise"


WORDS = {
    "golf": Words(
        title=gettext_lazy("Golf"),
        blurb=gettext_lazy("Six cards, pairs cancel"),
        hole=gettext_lazy("Hole %(number)d"),
        holes=ngettext_lazy("%(count)d hole", "%(count)d holes", "count"),
    ),
    "husarengolf": Words(
        title=gettext_lazy("Husarengolf"),
        blurb=gettext_lazy("Four cards, remember and knock"),
        hole=gettext_lazy("Round %(number)d"),
        holes=ngettext_lazy("%(count)d round", "%(count)d rounds", "count"),
    ),
}

LEVEL_NAMES = {
    "easy": gettext_lazy("Easy bot"),
    "medium": gettext_lazy("Medium bot"),
    "expert": gettext_lazy("Expert bot"),
}
_RANK_NAMES = {
    Rank.ACE: gettext_lazy("ace"),
    Rank.JACK: gettext_lazy("jack"),
    Rank.QUEEN: gettext_lazy("queen"),
    Rank.KING: gettext_lazy("king"),
    Rank.JOKER: gettext_lazy("joker"),
}
_SUITED = {
    "c": gettext_lazy("%(rank)s of clubs"),
    "d": gettext_lazy("%(rank)s of diamonds"),
    "h": gettext_lazy("%(rank)s of hearts"),
    "s": gettext_lazy("%(rank)s of spades"),
}


def game_title(ruleset: Ruleset) -> str:
    return str(WORDS[ruleset.game].title)


def hole_title(ruleset: Ruleset, number: int) -> str:
    return str(WORDS[ruleset.game].hole) % {"number": number}


def hole_count(ruleset: Ruleset, count: int) -> str:
    return str(WORDS[ruleset.game].holes % {"count": count})


def rank_label(rank: str) -> str:
    """What is printed on a card, or on its key."""
    match rank:
        case Rank.JACK:
            return pgettext("on a card", "J")
        case Rank.QUEEN:
            return pgettext("on a card", "Q")
        case Rank.JOKER:
            return "★"
    return str(rank)


def rank_name(rank: Rank) -> str:
    return str(_RANK_NAMES.get(rank, rank))


def card_name(card: Card | None) -> str:
    if card is None:
        return gettext("face down")
    name = rank_name(card.rank)
    return _SUITED[card.suit] % {"rank": name} if card.suit else name


def place_name(ruleset: Ruleset, position: int) -> str:
    row, column = divmod(position, ruleset.width)
    if row == 0:
        name = gettext("top %(column)d")
    elif row == ruleset.rows - 1:
        name = gettext("bottom %(column)d")
    else:
        name = gettext("middle %(column)d")
    return name % {"column": column + 1}


def explain(error: RuleError) -> str:
    """An error from the rules, in the visitor's language."""
    return gettext(error.message) % error.params
