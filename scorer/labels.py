"""What the interface calls the things that the rules define."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from scorer.rules import RuleError, Ruleset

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


def game_title(ruleset: Ruleset) -> str:
    return str(WORDS[ruleset.game].title)


def hole_title(ruleset: Ruleset, number: int) -> str:
    return str(WORDS[ruleset.game].hole) % {"number": number}


def hole_count(ruleset: Ruleset, count: int) -> str:
    return str(WORDS[ruleset.game].holes % {"count": count})


def explain(error: RuleError) -> str:
    """An error from the rules, in the visitor's language."""
    return gettext(error.message) % error.params
