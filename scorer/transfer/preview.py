"""A proposal laid out for its page. Each long list is shown a page at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.display.sheet import Sheet
from scorer.rules import Ruleset
from scorer.services.imports import Arrival, Draft, Outcome
from scorer.transfer import wording
from scorer.transfer.forms import SettingsForm
from scorer.transfer.marked_sheet import MarkedSheet, place_of
from scorer.transfer.proposal import VERSION, Proposal
from scorer.transfer.reading import Choice, Game, Question, Topic

# With these, a form stays within the 1,000 fields that the server takes.
QUESTIONS = 100
DOUBTS = 10
GAMES = 10
PAGES = ("questions", "answered", "doubts", "games", "sheet", "rows")


@dataclass(frozen=True)
class Comparison:
    """The club's version of a game beside the file's."""

    name: str
    text: str
    choices: Sequence[Choice]
    answer: str
    ours: Sheet
    theirs: Sheet
    url: str


@dataclass(frozen=True)
class ShownGame:
    """An export's game has no ``read``. One that is left out, or unreadable, has no ``draft``."""

    draft: Draft | None
    read: Game | None
    arrival: Arrival | None
    answers: Mapping[str, str]

    @cached_property
    def sheet(self) -> Sheet | None:
        arrival = self.arrival
        if arrival and arrival.versions and arrival.outcome is not Outcome.ADD:
            return Sheet(arrival.card or arrival.versions.theirs)
        return Sheet(self.draft.card) if self.draft else None

    @property
    def ruleset(self) -> Ruleset | None:
        if self.sheet:
            return self.sheet.card.ruleset
        return self.read.ruleset if self.read else None

    @property
    def day(self) -> str:
        if not self.draft:
            return wording.day_or_unknown(self.read.day if self.read else None)
        day, arrival = self.draft.game.played_at, self.arrival
        if arrival and arrival.versions and arrival.outcome is not Outcome.ADD:
            day = day or arrival.versions.ours.game.played_at
        return wording.day_or_unknown(day)

    @property
    def outcome(self) -> str:
        if self.arrival:
            return str(wording.OUTCOMES[self.arrival.outcome])
        return _("A guess, until the questions are answered") if self.draft else ""

    @property
    def comparison(self) -> Comparison | None:
        """So that a person can overrule what was found without a question."""
        if not self.arrival or self.arrival.outcome in (Outcome.ASK, Outcome.RESTORE):
            return None
        return compared(self.arrival)

    @property
    def settings(self) -> SettingsForm | None:
        return SettingsForm(self.read.key, self.read.ruleset, self.answers) if self.read else None

    @property
    def is_left_out(self) -> bool:
        return self.read is not None and self.answers.get(f"skip.{self.read.key}") == "yes"


class Preview:
    def __init__(
        self, proposal: Proposal, answers: Mapping[str, str], pages: Mapping[str, Any]
    ) -> None:
        """``pages`` has the page to show of each list in ``PAGES``."""
        self.proposal, self.answers, self.pages = proposal, answers, pages
        self.contents, self.reading = proposal.contents, proposal.contents.reading
        self._arrivals = {arrival.draft.game.uid: arrival for arrival in proposal.arrivals}

    @property
    def summary(self) -> str:
        return wording.summary(self.proposal)

    @cached_property
    def question_page(self) -> "Page[Question]":
        return self._page("questions", self.contents.questions, QUESTIONS)

    @property
    def questions(self) -> Iterator[tuple[Question, str]]:
        """Each with the pages on which its cell is."""
        for question in self.question_page:
            at = question.position
            yield question, place_of(self.contents.worksheets, at) if at and at.row else ""

    @cached_property
    def answered(self) -> "Page[Question]":
        """With the cells that were corrected, about which the reader no longer asks."""
        corrected = [
            Question(key, Topic.CELL, _cell_name(key), (), None, free=True, answer=text)
            for key, text in self.answers.items()
            if key.startswith("cell.")
        ]
        questions = self.reading.answered if self.reading else ()
        return self._page("answered", [*questions, *corrected], QUESTIONS)

    @cached_property
    def doubt_page(self) -> "Page[Arrival]":
        return self._page("doubts", self.proposal.doubts, DOUBTS)

    @property
    def doubts(self) -> list[Comparison | None]:
        return [compared(arrival) for arrival in self.doubt_page]

    @property
    def choices_for_all(self) -> list[Choice]:
        return [Choice(choice, str(label)) for choice, label in wording.CHOICES.items()]

    @cached_property
    def marked(self) -> MarkedSheet | None:
        if not (self.reading and any(sheet.rows for sheet in self.contents.worksheets)):
            return None
        return MarkedSheet(self.contents.worksheets, self.reading, self.answers, self.pages)

    @property
    def settings(self) -> SettingsForm | None:
        """For all games at once."""
        if not (self.reading and self.reading.games and len(self._as_read) > 1):
            return None
        return SettingsForm("", self.reading.games[0].ruleset, self.answers)

    @cached_property
    def game_page(self) -> "Page[str]":
        return self._page("games", list(self._as_read or self.contents.drafts), GAMES)

    @property
    def games(self) -> Iterator[ShownGame]:
        for key in self.game_page:
            draft, read = self.contents.drafts.get(key), self._as_read.get(key)
            arrival = self._arrivals.get(draft.game.uid) if draft else None
            yield ShownGame(draft, read, arrival, self.answers)

    @cached_property
    def _as_read(self) -> dict[str, Game]:
        """One that is left out keeps its place."""
        games = (*self.reading.games, *self.reading.left_out) if self.reading else ()
        return {game.key: game for game in sorted(games, key=lambda game: game.first)}

    def _page(self, name: str, items: Sequence[Any], size: int) -> "Page[Any]":
        return Paginator(items, size).get_page(self.pages.get(name))


def compared(arrival: Arrival) -> Comparison | None:
    if not (versions := arrival.versions):
        return None
    return Comparison(
        f"{VERSION}.{arrival.key}",
        wording.doubt(arrival),
        [Choice(choice, str(wording.CHOICES[choice])) for choice in arrival.choices],
        arrival.choice or "",
        Sheet(versions.ours.card),
        Sheet(versions.theirs),
        versions.ours.game.get_absolute_url(),
    )


def _cell_name(key: str) -> str:
    return _("Cell %(cell)s") % {"cell": key.rpartition(".")[2]}
