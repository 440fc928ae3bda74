"""Why a write changed nothing. The message is for the person who tried it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext

from scorer.rules.errors import Outdated, RuleError


class Refused(Exception):
    """The request makes no sense for this game."""

    status = 422


class Forbidden(Refused):
    """It is for somebody else to decide."""

    status = 403


class Conflict(Refused):
    """The request answers a state that is no longer the current one. ``code`` says in what way."""

    status = 409

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def by_the_rules() -> Iterator[None]:
    """Turn what the rules refuse into a refusal in the visitor's language."""
    try:
        yield
    except Outdated as error:
        raise Conflict(error.translated(gettext), error.code) from error
    except RuleError as error:
        raise Refused(error.translated(gettext)) from error
