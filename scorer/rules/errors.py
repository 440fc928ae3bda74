"""Errors that say what is wrong, in words that a caller can translate."""


class RuleError(ValueError):
    """Something that the rules do not allow.

    ``str(error)`` is an English sentence. To translate it, look ``error.message`` up in a
    catalogue and fill in ``error.params``.
    """

    def __init__(self, message: str, /, **params: object) -> None:
        super().__init__(message % params)
        self.message = message
        self.params = params


class HandError(RuleError):
    """Text that is no hand in this game."""


class MoveError(RuleError):
    """A move that cannot be made."""


class OutOfTurn(MoveError):
    """A move by a seat that has nothing to do."""


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. The rules themselves know no language."""
    return message
