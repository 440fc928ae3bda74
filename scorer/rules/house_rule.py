"""What it takes for a field of ``Ruleset`` to be a house rule."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scorer.rules.errors import RuleError, gettext_noop

_NUMBER = re.compile(r"[+-]?[0-9]{1,4}")


@dataclass(frozen=True, kw_only=True)
class HouseRule:
    """The values that a rule can take, and how they are written."""

    words: Mapping[str, object] = field(default_factory=dict)
    numbers: range = range(0)
    needs: str = ""
    """The field of ``Ruleset`` that must be true for the rule to mean anything."""
    scores: bool = True
    """Whether the same cards can score differently under it."""

    def field(self, **options: Any) -> Any:
        return field(metadata={"house_rule": self}, **options)

    def read(self, name: str, typed: str) -> object:
        text = "".join(unicodedata.normalize("NFKC", typed).lower().split())
        text = text.replace("−", "-").replace("–", "-")
        if text in self.words:
            return self.words[text]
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
            name=name,
            text=typed.strip()[:20],
            words=", ".join(self.words),
            low=self.numbers.start,
            high=self.numbers.stop - 1,
        )

    def write(self, value: object) -> str:
        return next((word for word, meant in self.words.items() if meant == value), str(value))
