"""Moves ranked and holes reviewed as the expert sees them, from what the seat could know."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from scorer.bots.evaluation.move_values import MoveValues
from scorer.rules.moves import Move
from scorer.rules.record import Record
from scorer.rules.scoring import score_hole
from scorer.rules.state import Phase
from scorer.rules.view import SeatView, view_of


class Advice(NamedTuple):
    move: Move
    own: float
    """The expected score of the seat's hand at the end of the hole."""
    others: float
    loss: float
    """What the move gives away against the best one, in points of lead."""
    is_good: bool
    """Whether that is too little to tell."""


class Grade(Enum):
    BEST = auto()
    """Every other move was clearly worse."""
    AMONG_BEST = auto()
    NO_MATTER = auto()
    """No move was clearly worse than the best."""
    MISTAKE = auto()


@dataclass(frozen=True)
class Decision:
    step: int
    """How many moves had been made before it."""
    view: SeatView
    played: Move
    grade: Grade
    best: Move
    loss: float
    """0 unless it was a mistake."""


@dataclass(frozen=True)
class Review:
    decisions: Sequence[Decision]
    lead: float
    """By how much the seat beat the others' average."""
    others_loss: float

    @property
    def loss(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def play(self) -> float:
        return self.others_loss - self.loss

    @property
    def luck(self) -> float:
        return self.lead - self.play

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        return sorted((d for d in self.decisions if d.loss), key=lambda decision: -decision.loss)


def rank_moves(view: SeatView) -> list[Advice]:
    """Every legal move after the opening, the best first."""
    values = MoveValues(view)
    ranked = values.ranked()
    least = ranked[0][1].cost
    return [
        Advice(
            move, value.own, value.others, value.cost - least, value.cost - least <= values.noise
        )
        for move, value in ranked
    ]


def decisions_of(
    record: Record,
    seat: int,
    skip: Container[int] = (),
    pause: Callable[[], None] = lambda: None,
) -> list[Decision]:
    """Grade a seat's moves, but for the steps to ``skip``. ``pause`` is called before each."""
    decisions = []
    for step, logged in enumerate(record.state.log):
        if logged.seat == seat and step not in skip:
            view = view_of(record.states[step], seat)
            if view.phase is not Phase.OPEN and len(view.legal) > 1:
                pause()
                decisions.append(_grade(step, view, logged.move))
    return decisions


def review(
    record: Record, skip: Container[int] = (), pause: Callable[[], None] = lambda: None
) -> list[Review]:
    """Go over a finished hole, for each seat."""
    seats = range(len(record.state.grids))
    return sum_up(record, [decisions_of(record, seat, skip, pause) for seat in seats])


def sum_up(record: Record, decisions: Sequence[Sequence[Decision]]) -> list[Review]:
    """From each seat's graded moves."""
    end = record.state
    result = score_hole(end.hands, end.ruleset, end.closer, may_run_out=True)
    points = [each or 0 for each in result.points]
    losses = [sum(decision.loss for decision in own) for own in decisions]

    def of_others(figures: Sequence[float], seat: int) -> float:
        return fmean([*figures[:seat], *figures[seat + 1 :]])

    return [
        Review(own, of_others(points, seat) - points[seat], of_others(losses, seat))
        for seat, own in enumerate(decisions)
    ]


def _grade(step: int, view: SeatView, played: Move) -> Decision:
    advice = rank_moves(view)
    good = [each.move for each in advice if each.is_good]
    if played not in good:
        loss = next(each.loss for each in advice if each.move == played)
        return Decision(step, view, played, Grade.MISTAKE, advice[0].move, loss)
    if len(good) == len(advice):
        grade = Grade.NO_MATTER
    else:
        grade = Grade.BEST if len(good) == 1 else Grade.AMONG_BEST
    return Decision(step, view, played, grade, played, 0)
