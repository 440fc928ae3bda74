"""What tells players apart at a glance: a colour, a mark of two letters, and a short name."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

COLOURS = 10
SHORT_NAME_LENGTH = 7
_JOINER = "\u200d"


def free_colour(taken: Iterable[int]) -> int:
    """The first of those that are used least."""
    return min(range(COLOURS), key=Counter(taken).__getitem__)


def free_mark(name: str, taken: Collection[str]) -> str:
    """The most telling mark for this name that nobody has, in small letters or in capitals."""
    folded = {mark.casefold() for mark in taken}
    return next(mark for mark in _marks(name) if mark.casefold() not in folded)


def short_names(names: Sequence[str]) -> list[str]:
    """Each name as it fits a narrow column. Those that begin alike keep their ends."""
    plain = [_shorten(name, tail=0) for name in names]
    with_ends = [
        _shorten(name, tail=2) if plain.count(short) > 1 else short
        for name, short in zip(names, plain, strict=True)
    ]
    return [
        name if with_ends.count(short) > 1 else short
        for name, short in zip(names, with_ends, strict=True)
    ]


def _shorten(name: str, tail: int) -> str:
    letters = _letters(name)
    if len(letters) <= SHORT_NAME_LENGTH:
        return name
    head = "".join(letters[: SHORT_NAME_LENGTH - 1 - tail]).rstrip()
    return f"{head}…{''.join(letters[len(letters) - tail :]).lstrip()}"


def _marks(name: str) -> Iterator[str]:
    words = [[one for one in _letters(word) if one[0].isalnum()] for word in name.split()]
    words = [word for word in words if word] or [_letters(name)[:1] or ["?"]]
    first, *rest = (letter for word in words for letter in word)
    initial = first.upper() if len(first.upper()) == len(first) else first
    if len(words) > 1:
        yield initial + words[-1][0]
    if not rest or unicodedata.east_asian_width(first[0]) in "WF":
        yield initial
    yield from (initial + letter for letter in (*rest[:1], *rest[-1:], *rest))
    yield from (f"{initial}{number}" for number in count(2))


def _letters(text: str) -> list[str]:
    """What a reader takes for single letters: an accent or a joined emoji stays with its base."""
    letters: list[str] = []
    for character in text:
        clings = character == _JOINER or unicodedata.category(character) in {"Mn", "Mc", "Me", "Sk"}
        if letters and (clings or letters[-1].endswith(_JOINER)):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
