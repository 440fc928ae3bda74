"""A house rule: the values that it takes, how they are written, and what it is called."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.names import name_key, tidy_name
from scorer.rules.typed import plain

MAX_TITLE_LENGTH = 40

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
    is_text: ClassVar[bool] = False

    name: str
    """In forms and files."""
    question: str
    """What a form calls it."""
    words: Mapping[str, Choice] = field(default_factory=dict)
    numbers: range = range(0)
    summary: str = ""
    """The rule in force, where its ``%(value)s`` is a number."""
    scores: bool = True
    """Whether the same cards can score differently under it."""
    basic: bool = False
    """Whether it says which game this is, so that a form shows it from the start."""
    kept_as: str = ""

    @property
    def attribute(self) -> str:
        """The field of the game's ruleset that holds it."""
        return self.kept_as or self.name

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

    def compared(self, value: object) -> object:
        """What two values have in common that statistics count together."""
        return value


class TitleRule(HouseRule):
    """Its value is any short text."""

    is_text = True

    def read(self, typed: str) -> str:
        title = tidy_name(typed[: 10 * MAX_TITLE_LENGTH])
        if len(title) > MAX_TITLE_LENGTH:
            message = gettext_noop("A title has at most %(limit)d characters.")
            raise RuleError(message, limit=MAX_TITLE_LENGTH)
        return title

    def compared(self, value: object) -> str:
        return tidy_name(name_key(str(value))[:MAX_TITLE_LENGTH])


def write_rules(rules: Mapping[str, str]) -> str:
    """On one line, quoted as in a shell: ``title='Crazy Eights' wins=highest``."""
    return " ".join(f"{name}={shlex.quote(text)}" for name, text in rules.items())


def read_rules(text: str) -> dict[str, str]:
    try:
        return dict(rule.partition("=")[::2] for rule in shlex.split(text))
    except ValueError as error:
        message = gettext_noop("The house rules have a quotation mark that is never closed.")
        raise RuleError(message) from error
