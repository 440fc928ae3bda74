"""Reading JSON that anyone may have written."""

from typing import Any, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from scorer.transfer.errors import BadFile

T = TypeVar("T")


class Fields:
    """One JSON object. A key that is missing is read as null."""

    def __init__(self, written: Any) -> None:
        if not isinstance(written, dict):
            raise BadFile(_("This is not laid out as Golfscore’s export is."))
        self.written = written

    def get(self, key: str, kind: type[T]) -> T | None:
        value = self.written.get(key)
        # Not isinstance, for which true is a number.
        if value is not None and type(value) is not kind:
            raise self.wrong(key)
        return value

    def flag(self, key: str) -> bool:
        return bool(self.get(key, bool))

    def number(self, key: str, low: int, high: int) -> int | None:
        value = self.get(key, int)
        if value is not None and not low <= value <= high:
            raise self.wrong(key)
        return value

    def text(self, key: str, longest: int) -> str:
        value = self.get(key, str) or ""
        if len(value) > longest or not storable(value):
            raise self.wrong(key)
        return value

    def uid(self, key: str) -> UUID | None:
        try:
            return UUID(text) if (text := self.text(key, 40)) else None
        except ValueError:
            raise self.wrong(key) from None

    def items(self, key: str, kind: type, most: int) -> list[Any]:
        """A list whose items are of this kind, or null."""
        values = self.get(key, list) or []
        if len(values) > most or any(type(v) is not kind and v is not None for v in values):
            raise self.wrong(key)
        return values

    def wrong(self, key: str) -> BadFile:
        words = {"key": key, "value": repr(self.written.get(key))[:40]}
        return BadFile(_("“%(key)s” cannot be %(value)s.") % words)


def storable(text: str) -> bool:
    """No database takes half a surrogate pair, and PostgreSQL takes no NUL."""
    return "\0" not in text and text == text.encode(errors="ignore").decode()
