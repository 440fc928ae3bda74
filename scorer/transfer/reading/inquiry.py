"""The answers that were given, and the questions, notes and marks that a reading gathers."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from types import MappingProxyType

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.results import (
    Choice,
    Game,
    Mark,
    Position,
    Question,
    Reading,
    Role,
    Topic,
)
from scorer.transfer.reading.worksheets import Worksheet


class Inquiry:
    def __init__(self, worksheets: Sequence[Worksheet], answers: Mapping[str, str]) -> None:
        self.worksheets = worksheets
        self.answers = {key: text.strip() for key, text in answers.items() if text.strip()}
        self.questions: list[Question] = []
        self.notes: dict[str, None] = {}
        self.marks: dict[Position, Mark] = {}
        self.dropped: set[Position] = set()
        """The cells of what was left out, about which nothing needs asking."""

    def answer(self, topic: str, key: str) -> str:
        """What was said about this one, or else about all."""
        return self.answers.get(f"{topic}.{key}") or self.answers.get(topic, "")

    def role(self, cell: Cell, *, of_row: bool) -> str:
        """What the cell's row or column was said to be."""
        sheet, row, column = cell.at
        return self.answers.get(f"row.{sheet}.{row}" if of_row else f"column.{sheet}.{column}", "")

    def ask(self, topic: Topic, key: str, cell: Cell, text: str, choices: Mapping[str, str]) -> str:
        """Return the answer. Until there is one, the reading goes on with the first choice."""
        answer = self.answer(topic, key)
        self.questions.append(
            Question(
                f"{topic}.{key}" if key else topic,
                topic,
                f"{self.place(cell)}: {text}",
                tuple(Choice(str(value), label) for value, label in choices.items()),
                cell.at,
                answer=answer if answer in choices else "",
            )
        )
        return answer if answer in choices else next(iter(choices))

    def ask_role(self, label: Cell, cell: Cell, text: str, *roles: Role) -> str:
        """Ask what a row or column is: once for all that have this label."""
        labels = {
            Role.NAMES: _("The players’ names"),
            Role.PLAYER: _("A player"),
            Role.NUMBERS: _("The holes’ numbers"),
            Role.HOLE: _("A hole"),
            Role.START: _("Points to start on"),
            Role.IGNORE: _("Leave it out"),
        }
        digest = sha256(f"{roles}{name_key(label.text)}".encode()).hexdigest()[:6]
        choices: dict[str, str] = {role: labels[role] for role in roles}
        return self.ask(Topic.LINE, digest if label.text else cell.id, cell, text, choices)

    def ask_what(self, label: Cell, cells: Sequence[Cell], *roles: Role) -> str:
        text = _("What is “%(text)s”?") % {"text": quoted(label, *cells)}
        return self.ask_role(label, next((c for c in cells if c.text), cells[0]), text, *roles)

    def ask_player(self, name: Cell, *roles: Role) -> str:
        text = _("Is “%(text)s” a player?") % {"text": quoted(name)}
        return self.ask_role(name, name, text, *roles)

    def ask_stray(self, cells: Sequence[Cell]) -> None:
        text = _("“%(text)s” looks like scores, but fits no player or hole.")
        text %= {"text": quoted(*cells)}
        self.ask_role(Cell("", cells[0].at), cells[0], text, Role.IGNORE)

    def ask_split(self, cell: Cell, cause: str, *, likely: bool) -> bool:
        choices = [("yes", _("A new game begins here")), ("no", _("The same game goes on"))]
        text = " ".join([cause, _("Does a new game begin here?")])
        ordered = dict(choices if likely else reversed(choices))
        return self.ask(Topic.SPLIT, cell.id, cell, text, ordered) == "yes"

    def ask_cell(self, topic: Topic, cell: Cell, text: str, choices: Iterable[Choice] = ()) -> None:
        """Ask what a cell should say."""
        text = f"{self.place(cell)}: {text}"
        question = Question(f"cell.{cell.id}", topic, text, tuple(choices), cell.at, free=True)
        self.questions.append(question)

    def note(self, text: str, cell: Cell | None = None) -> None:
        self.notes[f"{self.place(cell)}: {text}" if cell else text] = None

    def mark(self, cells: Iterable[Cell], mark: Mark) -> None:
        self.marks.update((cell.at, mark) for cell in cells if cell.text)

    def place(self, cell: Cell) -> str:
        if not cell.at.row:
            return cell.text[:80]  # The name of a worksheet or of the file.
        place = _("Cell %(cell)s") % {"cell": cell.name}
        return f"{self.worksheets[cell.at.sheet].name}, {place}" if self.worksheets[1:] else place

    def conclude(self, games: list[Game], left_out: list[Game]) -> Reading:
        questions: dict[str, Question] = {}
        for question in self.questions:
            if question.position not in self.dropped:
                questions.setdefault(question.id, question)
        still_open = [question for question in questions.values() if not question.answer]
        if not (games or left_out or still_open):
            text = _("No scores were found. A sheet needs the players’ names and their scores.")
            still_open.append(Question(Topic.NOTHING, Topic.NOTHING, text, (), None))
        marks = {at: mark for at, mark in self.marks.items() if at not in self.dropped}
        return Reading(
            games=tuple(games),
            left_out=tuple(left_out),
            questions=tuple(still_open),
            answered=tuple(question for question in questions.values() if question.answer),
            notes=tuple(self.notes),
            marks=MappingProxyType(marks),
        )


def quoted(*cells: Cell) -> str:
    """The cells as they were typed, cut short."""
    text = " ".join(", ".join(cell.text[:80] for cell in cells if cell.text).split())
    return text if len(text) <= 60 else f"{text[:59]}…"
