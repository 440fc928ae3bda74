"""Errors that say what is wrong, in words that a caller can translate."""

from collections.abc import Callable


class Phrase:
    """``str(phrase)`` is English. ``message`` is for a catalogue, and ``params`` fill it in."""

    def __init__(self, message: str, /, **params: object) -> None:
        self.message, self.params = message, params

    def __str__(self) -> str:
        return self.message % self.params

    def translated(self, gettext: Callable[[str], str]) -> str:
        return gettext(self.message) % {
            name: value.translated(gettext) if isinstance(value, Phrase) else value
            for name, value in self.params.items()
        }


class RuleError(Phrase, ValueError):
    """Something that the rules do not allow."""


class HandError(RuleError):
    """Text that is no hand in this game."""


class MoveError(RuleError):
    """A move that cannot be made."""


class OutOfTurn(MoveError):
    """A move by a seat that has nothing to do."""


class Outdated(RuleError):
    """A change that was meant for the scorecard as it no longer is. ``code`` says in what way."""

    def __init__(self, message: str, code: str = "", /, **params: object) -> None:
        super().__init__(message, **params)
        self.code = code


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. The rules themselves know no language."""
    return message
