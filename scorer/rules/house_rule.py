"""A house rule: the values that it takes, how they are written, and what it is called."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.typed import plain

_NUMBER = re.compile(r"[+-]?[0-9]{1,4}")


class Choice(NamedTuple):
    value: object
    label: str
    """The rule in force, in a few words."""


class Preset(NamedTuple):
    """House rules that many tables play by."""

    title: str
    rules: str


@dataclass(frozen=True)
class HouseRule:
    name: str
    """In forms and files. The game's ruleset has a field of this name."""
    question: str
    """What a form calls it."""
    words: Mapping[str, Choice] = field(default_factory=dict)
    numbers: range = range(0)
    summary: str = ""
    """The rule in force, where its ``%(value)s`` is a number."""
    scores: bool = True
    """Whether the same cards can score differently under it."""

    def read(self, typed: str) -> object:
        text = "".join(plain(typed).lower().split())
        if text in self.words:
            return self.words[text].value
        if _NUMBER.fullmatch(text) and int(text) in self.numbers:
            return int(text)
        if not self.numbers:
            message = gettext_noop("%(name)s cannot be “%(text)s”. Choose one of: %(words)s.")
        elif self.words:
            message = gettext_noop(
                "%(name)s cannot be “%(text)s”. It is %(words)s, "
                "or a whole number from %(low)d to %(high)d."
            )
        else:
            message = gettext_noop(
                "%(name)s cannot be “%(text)s”. It is a whole number from %(low)d to %(high)d."
            )
        raise RuleError(
            message,
            name=self.name,
            text=typed.strip()[:20],
            words=", ".join(self.words),
            low=self.numbers.start,
            high=self.numbers.stop - 1,
        )

    def write(self, value: object) -> str:
        return next((word for word, its in self.words.items() if its.value == value), str(value))
