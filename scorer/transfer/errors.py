"""Why a file cannot be imported."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorer.display.words import explain
from scorer.rules import RuleError


class BadFile(Exception):
    """The message names the place in the file and the cause, for the person who chose it."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the place before whatever is found to be wrong there."""
    try:
        yield
    except RuleError as error:
        raise BadFile(f"{place}: {explain(error)}") from error
    except BadFile as error:
        raise BadFile(f"{place}: {error}") from error
