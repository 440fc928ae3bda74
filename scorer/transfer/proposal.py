"""What importing a file would do to a club, for the page and the command alike."""

from collections import Counter
from collections.abc import Mapping
from hashlib import sha256

from scorer.models import Club
from scorer.services.errors import Refused
from scorer.services.imports import FOR_ALL, Arrival, Outcome, compare
from scorer.transfer.errors import BadFile
from scorer.transfer.files import Opened, read_contents

VERSION = "version"
"""The answer that says which version of a game counts: of all, or with ``.KEY`` of one."""


class Proposal:
    def __init__(self, club: Club, opened: Opened, name: str, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.contents = read_contents(opened, name, answers)
        self.arrivals: list[Arrival] = []
        # A guess is not worth comparing.
        if not self.contents.questions:
            try:
                self.arrivals = compare(club, self.contents.drafts.values(), _choices(answers))
            except Refused as error:
                raise BadFile(str(error)) from error
        self.doubts = [arrival for arrival in self.arrivals if arrival.outcome is Outcome.ASK]
        self.counts = Counter(arrival.outcome for arrival in self.arrivals)
        self.new_nights = self.contents.nights.lacking_in(club)

    @property
    def is_settled(self) -> bool:
        return not (self.contents.questions or self.doubts)

    @property
    def changes(self) -> int:
        return self.counts[Outcome.ADD] + self.counts[Outcome.UPDATE] + self.counts[Outcome.RESTORE]

    @property
    def digest(self) -> str:
        """With the same file, the same digest means that the same would be stored."""
        outcomes = [
            (each.outcome, each.outcome != Outcome.LEAVE and each.key) for each in self.arrivals
        ]
        return sha256(ascii((sorted(self.answers.items()), outcomes)).encode()).hexdigest()[:16]


def _choices(answers: Mapping[str, str]) -> dict[str, str]:
    parted = ((key.partition("."), value) for key, value in answers.items())
    return {key or FOR_ALL: value for (topic, _dot, key), value in parted if topic == VERSION}
