"""Reviews that nobody has to ask for. They are worked out while no request is being answered."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from django import db
from django.core.exceptions import ObjectDoesNotExist
from django.core.signals import request_finished, request_started

from scorer.bots.playouts import MOST
from scorer.services import practice, reviews
from scorer.services.slow_work import LONGEST_PAUSE_SECONDS, give_way

logger = logging.getLogger(__name__)

LOOK_SECONDS, AFTER_A_BUG_SECONDS = 5, 600


class Stopped(Exception):
    pass


class Reviewer:
    def __init__(self) -> None:
        self.stopped = threading.Event()
        self.answering: set[int] = set()
        """The threads that have a request."""

    def request_began(self, **signal: object) -> None:
        self.answering.add(threading.get_ident())

    def request_ended(self, **signal: object) -> None:
        self.answering.discard(threading.get_ident())

    def pause(self) -> None:
        """A server that is never idle still gets on, a few milliseconds at a time."""
        give_way()
        until = monotonic() + LONGEST_PAUSE_SECONDS
        while self.answering and monotonic() < until and not self.stopped.wait(0.01):
            pass
        if self.stopped.is_set():
            raise Stopped

    def work_off(self) -> None:
        """All reviews come before any puzzle."""
        while True:
            self.pause()
            if deal := reviews.unreviewed().first():
                reviews.review_people(deal, self.pause)
            elif mistake := practice.untried_of_learners().first():
                practice.try_out(mistake, MOST, self.pause)
            else:
                return

    def run(self) -> None:
        while not self.stopped.wait(LOOK_SECONDS):
            try:
                # A full disk, or a game that was deleted meanwhile, is for the next look.
                with suppress(Stopped, db.OperationalError, ObjectDoesNotExist):
                    self.work_off()
            except Exception:
                logger.exception("A review has failed.")
                self.stopped.wait(AFTER_A_BUG_SECONDS)
            finally:
                db.connection.close()


@contextmanager
def reviewing() -> Iterator[None]:
    """For as long as the server runs."""
    reviewer = Reviewer()
    request_started.connect(reviewer.request_began)
    request_finished.connect(reviewer.request_ended)
    thread = threading.Thread(target=reviewer.run, name="reviews", daemon=True)
    thread.start()
    try:
        yield
    finally:
        reviewer.stopped.set()
        thread.join()
