"""What the interface calls the things that the rules define."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING

from django.utils import dateformat, timezone
from django.utils.translation import gettext, gettext_lazy, ngettext_lazy, pgettext

from scorer.rules import Hand, Rank, RuleError, Ruleset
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


@dataclass(frozen=True)
class RuleWords:
    question: "StrPromise"
    """What the form calls the rule."""
    summary: "StrPromise | str" = ""
    """The rule in force, if its value is a number."""
    choices: "Mapping[str, StrPromise]" = field(default_factory=dict)
    """The rule in force, for each value that is a word."""


RULE_WORDS = {
    "layout": RuleWords(
        gettext_lazy("Cards in a hand"),
        choices={
            "4": gettext_lazy("Four cards"),
            "6": gettext_lazy("Six cards"),
            "8": gettext_lazy("Eight cards"),
            "9": gettext_lazy("Nine cards"),
        },
    ),
    "last_turn": RuleWords(
        gettext_lazy("When someone goes out"),
        choices={
            "off": gettext_lazy("The hole ends at once"),
            "on": gettext_lazy("A last turn for the others"),
        },
    ),
    "flip": RuleWords(
        gettext_lazy("After discarding a drawn card"),
        choices={
            "never": gettext_lazy("No card is turned"),
            "may": gettext_lazy("May flip after a discard"),
            "must": gettext_lazy("Must flip after a discard"),
        },
    ),
    "jokers": RuleWords(
        gettext_lazy("Jokers count"),
        gettext_lazy("Jokers %(value)s"),
        {"off": gettext_lazy("none")},
    ),
    "two": RuleWords(gettext_lazy("Twos count"), gettext_lazy("Twos %(value)s")),
    "ten": RuleWords(gettext_lazy("Tens count"), gettext_lazy("Tens %(value)s")),
    "jack": RuleWords(gettext_lazy("Jacks count"), gettext_lazy("Jacks %(value)s")),
    "queen": RuleWords(gettext_lazy("Queens count"), gettext_lazy("Queens %(value)s")),
    "king": RuleWords(gettext_lazy("Kings count"), gettext_lazy("Kings %(value)s")),
    "negative_pairs": RuleWords(
        gettext_lazy("A pair of minus cards"),
        choices={
            "cancel": gettext_lazy("Scores 0, like any pair"),
            "keep": gettext_lazy("Minus pairs keep their value"),
        },
    ),
    "four_of_a_kind": RuleWords(
        gettext_lazy("Two pairs of one rank add"), gettext_lazy("Four of a kind %(value)s")
    ),
    "closer_penalty": RuleWords(
        gettext_lazy("Closing without the lowest hand costs"),
        gettext_lazy("Closing too soon costs %(value)s"),
    ),
    "decks": RuleWords(
        gettext_lazy("Decks"),
        choices={
            "auto": gettext_lazy("As many as needed"),
            "1": gettext_lazy("One deck"),
            "2": gettext_lazy("Two decks"),
            "3": gettext_lazy("Three decks"),
        },
    ),
}
PRESET_NAMES = {
    "last_turn": gettext_lazy("One last turn"),
    "family": gettext_lazy("Family, with jokers"),
    "eight": gettext_lazy("Eight-card Golf"),
    "nine": gettext_lazy("Nine-card Golf"),
    "quick": gettext_lazy("Quick four"),
    "risky_knock": gettext_lazy("Risky knock"),
    "kind_kings": gettext_lazy("Kind kings"),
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


def figure(number: int | str | None) -> str:
    """A score with a true minus sign, which is as wide as a digit."""
    return "" if number is None else str(number).replace("-", "−")


def day(when: date | None) -> str:
    local = timezone.localtime(when) if isinstance(when, datetime) else when
    return dateformat.format(local, pgettext("Django date format", "j M Y")) if local else ""


def game_title(ruleset: Ruleset) -> str:
    return str(WORDS[ruleset.game].title)


def house_rules(ruleset: Ruleset) -> list[str]:
    """Each of a game's house rules in a few words."""
    return [
        str(
            RULE_WORDS[name].choices.get(text) or RULE_WORDS[name].summary % {"value": figure(text)}
        )
        for name, text in ruleset.house_rules.items()
    ]


def full_title(ruleset: Ruleset) -> str:
    return " · ".join([game_title(ruleset), *house_rules(ruleset)])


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


def hand_label(hand: Hand | None) -> str:
    return "–" if hand is None else " ".join(map(rank_label, hand.cards)) or figure(hand.total)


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
    params = {key: rank_label(v) if isinstance(v, Rank) else v for key, v in error.params.items()}
    return gettext(error.message) % params
