"""Work that takes long enough to be felt: bots' thinking, reviews and statistics.

It is done once for all who ask at the same time, and it pauses while a hole is being saved.
Python runs one thread at a time, and a save gives up its turn at every row that it reads: beside
a thread that only computes, it would wait 5 ms each time to get the turn back.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from sys import getswitchinterval
from threading import Condition
from time import monotonic, sleep
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

# Saves that take longer are waiting for something else, or never let up. Other work then goes on.
LONGEST_PAUSE_SECONDS = 0.5
REST_SECONDS = 0.0001

_under_way: dict[Hashable, Future[Any]] = {}


def once(key: Hashable, work: Callable[[], T]) -> T:
    """Do the work, or share the result of whoever is doing it now. Nothing is kept afterwards.

    The key names all that the result depends on. Treat the result as read-only.
    """
    mine: Future[T] = Future()
    shared: Future[T] = _under_way.setdefault(key, mine)
    if shared is mine:
        try:
            mine.set_result(work())
        except BaseException as error:
            mine.set_exception(error)
        finally:
            del _under_way[key]
    return shared.result()


class _Saves:
    def __init__(self) -> None:
        self.ended = Condition()
        self.count = 0
        self.since = 0.0


_saves = _Saves()


@contextmanager
def saving() -> Iterator[None]:
    """Have other work give way for this long. The server puts it around each save of a hole."""
    with _saves.ended:
        if not _saves.count:
            _saves.since = monotonic()
        _saves.count += 1
    try:
        yield
    finally:
        with _saves.ended:
            _saves.count -= 1
            if not _saves.count:
                _saves.ended.notify_all()


def give_way() -> None:
    """Call this between steps of a few milliseconds. With no save under way, it costs nothing."""
    # A transaction may hold the very lock that the save is waiting for.
    if _saves.count and not connection.in_atomic_block:
        with _saves.ended:
            if _saves.count:
                _saves.ended.wait(_saves.since + LONGEST_PAUSE_SECONDS - monotonic())


def giving_way(steps: Iterable[T]) -> Iterator[T]:
    rested = monotonic()
    for step in steps:
        # Steps that drop the turn and take it straight back, as making a random id does, are never
        # made to hand it on. Without a rest, a save could not even say that it has begun.
        if monotonic() > rested + getswitchinterval():
            sleep(REST_SECONDS)
            rested = monotonic()
        give_way()
        yield step
