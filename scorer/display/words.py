"""What the interface calls the things that the rules define."""

from datetime import date, datetime, timedelta
from typing import Any

from django.utils import dateformat, timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext, gettext_lazy, ngettext_lazy, npgettext_lazy, pgettext

from scorer.models import Game
from scorer.rules import Hand, Rank, RuleError, Ruleset
from scorer.rules.cards import Card
from scorer.rules.errors import Phrase
from scorer.rules.games import GAMES
from scorer.rules.terms import Closing, Unit

GAME_CHOICES = [(name, gettext_lazy(standard.title)) for name, standard in GAMES.items()]
_COUNTS = {
    Unit.HOLE: ngettext_lazy("%(count)d hole", "%(count)d holes", "count"),
    Unit.ROUND: ngettext_lazy("%(count)d round", "%(count)d rounds", "count"),
}
_EXTRAS = {Unit.HOLE: gettext_lazy("Extra hole"), Unit.ROUND: gettext_lazy("Extra round")}
# As they follow "for", which in German takes another case than Django's own have.
_WAITS: dict[str, Any] = {
    "week": npgettext_lazy("waited", "%(num)d week", "%(num)d weeks", "num"),
    "day": npgettext_lazy("waited", "%(num)d day", "%(num)d days", "num"),
    "hour": npgettext_lazy("waited", "%(num)d hour", "%(num)d hours", "num"),
    "minute": npgettext_lazy("waited", "%(num)d minute", "%(num)d minutes", "num"),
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


def near_day(when: datetime | None) -> str:
    """A day as one speaks of it. Its year is left out while that is this one."""
    if when is None:
        return gettext("date unknown")
    local, today = timezone.localdate(when), timezone.localdate()
    if (today - local).days in (0, 1):
        return gettext("Today") if local == today else gettext("Yesterday")
    if local.year == today.year:
        return dateformat.format(local, pgettext("Django date format", "D j M"))
    return day(local)


def waited(since: datetime) -> str:
    """For how long, in its largest unit. Less than a minute is no wait, and comes back empty."""
    if timezone.now() - since < timedelta(minutes=1):
        return ""
    return timesince(since, time_strings=_WAITS, depth=1)


def game_title(ruleset: Ruleset) -> str:
    return ruleset.called or gettext(ruleset.title)


def house_rules(ruleset: Ruleset) -> list[str]:
    """Each of a game's house rules in a few words."""
    return [
        gettext(rule.words[text].label)
        if text in rule.words
        else gettext(rule.summary) % {"value": figure(text)}
        for rule in ruleset.takes
        if (text := ruleset.house_rules.get(rule.name)) and not rule.is_text
    ]


def full_title(ruleset: Ruleset) -> str:
    return " · ".join([game_title(ruleset), *house_rules(ruleset)])


def hole_title(ruleset: Ruleset, number: int) -> str:
    return ruleset.unit.numbered(number).translated(gettext)


def progress(game: Game, number: int) -> str:
    """How far a game is at that hole: "Hole 3 of 9 · to 100"."""
    parts = [hole_title(game.ruleset, number)]
    if game.hole_limit and number <= game.hole_limit:
        parts = [gettext("%(hole)s of %(limit)s") % {"hole": parts[0], "limit": game.hole_limit}]
    if game.target:
        parts.append(gettext("to %(target)s") % {"target": game.target})
    return " · ".join(parts)


def hole_count(ruleset: Ruleset, count: int) -> str:
    return str(_COUNTS[ruleset.unit] % {"count": count})


def length_in_words(ruleset: Ruleset) -> str:
    """How long the game is, unless the table says otherwise."""
    holes, target = ruleset.length.holes, ruleset.length.target
    if holes:
        return hole_count(ruleset, holes)
    if target:
        return gettext("until someone has %(target)d") % {"target": target}
    return gettext("until you end it")


def working_line(step: Phrase) -> str:
    return gettext(step.message) % {name: figure(str(its)) for name, its in step.params.items()}


def extra_hole(ruleset: Ruleset) -> str:
    return str(_EXTRAS[ruleset.unit])


def closing(ruleset: Ruleset) -> Closing:
    return Closing(*map(gettext, ruleset.closing))


def rank_label(rank: str) -> str:
    """What is printed on a card, or on its key."""
    match rank:
        case Rank.JACK:
            return pgettext("on a card", "J")
        case Rank.QUEEN:
            return pgettext("on a card", "Q")
        case Rank.JOKER:
            return "★"
    return figure(str(rank))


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
    return Phrase(error.message, **params).translated(gettext)
