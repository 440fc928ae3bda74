"""The expert's evaluation, turned into advice. It too sees only what the seat could know."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from scorer.bots.evaluation.grid_parts import parts_for
from scorer.bots.evaluation.move_values import MoveValues
from scorer.bots.view_facts import card_on_offer, grids_from_own, with_card
from scorer.rules.cards import Rank
from scorer.rules.moves import Move, Verb
from scorer.rules.record import Record
from scorer.rules.scoring import is_matched, score_hole
from scorer.rules.state import Phase
from scorer.rules.view import SeatView, view_of

NOISE = 0.5
"""In Golf's points: moves that are closer than this are as good as each other."""


class Advice(NamedTuple):
    move: Move
    own: float
    """The expected score of the seat's hand at the end of the hole."""
    others: float
    loss: float
    """What the move gives away against the best one, in points of lead."""


class Why(Enum):
    PAIR = auto()
    LOWER = auto()
    UNKNOWN = auto()
    """It replaces a card that is likely to be worse."""
    ENDS_HOLE = auto()
    DENIES = auto()
    """It keeps the card from the next player."""
    NO_USE = auto()
    LOOK = auto()


@dataclass(frozen=True)
class Hint:
    move: Move
    why: Why
    card: Rank
    instead_of: Move
    gain: float


@dataclass(frozen=True)
class Decision:
    step: int
    """How many moves had been made before it."""
    view: SeatView
    played: Move
    best: Move
    loss: float
    """0 if it is within the noise."""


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
    ranked = MoveValues(view).ranked()
    least = ranked[0][1].cost
    return [Advice(move, value.own, value.others, value.cost - least) for move, value in ranked]


def hint(view: SeatView) -> Hint:
    advice, card = rank_moves(view), card_on_offer(view)
    best = advice[0].move
    losses = {each.move: each.loss for each in advice}
    others = [move for move in losses if move != best] or [best]
    plain = next((move for move in others if move.verb in (Verb.DRAW, Verb.DISCARD)), others[0])
    why = _why(view, best, card)
    return Hint(best, why, card, plain, losses[plain] - losses[best])


def review(record: Record, _stakes: object = None) -> list[Review]:
    """Go over a finished hole, for each seat."""
    end = record.state
    decisions: list[list[Decision]] = [[] for _grid in end.grids]
    for step, logged in enumerate(end.log):
        view = view_of(record.states[step], logged.seat)
        if view.phase is not Phase.OPEN and len(view.legal) > 1:
            decisions[logged.seat].append(_judge(step, view, logged.move))
    result = score_hole(end.hands, end.ruleset, end.closer, may_run_out=True)
    points = [each or 0 for each in result.points]
    losses = [sum(decision.loss for decision in own) for own in decisions]

    def of_others(figures: Sequence[float], seat: int) -> float:
        return fmean([*figures[:seat], *figures[seat + 1 :]])

    return [
        Review(own, of_others(points, seat) - points[seat], of_others(losses, seat))
        for seat, own in enumerate(decisions)
    ]


def _judge(step: int, view: SeatView, played: Move) -> Decision:
    advice = rank_moves(view)
    losses = {each.move: each.loss for each in advice}
    best = advice[0].move
    loss = losses[played] - losses[best]
    if loss > _noise(view):
        return Decision(step, view, played, best, loss)
    return Decision(step, view, played, played, 0)


def _noise(view: SeatView) -> float:
    return NOISE * parts_for(view.ruleset).unit


def _why(view: SeatView, move: Move, card: Rank) -> Why:
    if move.verb is Verb.KNOCK:
        return Why.ENDS_HOLE
    if move.verb in (Verb.FLIP, Verb.PASS):
        return Why.LOOK
    if not move.positions:
        return Why.NO_USE
    ruleset, [position], grid = view.ruleset, move.positions, grids_from_own(view)[0]
    after = with_card(grid, position, card)
    column = [after[at] for at in ruleset.columns[position % ruleset.width]]
    if None not in column and is_matched([rank for rank in column if rank], ruleset):
        return Why.PAIR
    if ruleset.face_up and view.closer is None and None not in after:
        return Why.ENDS_HOLE
    if (old := grid[position]) is None:
        return Why.UNKNOWN
    return Why.LOWER if ruleset.values[card] < ruleset.values[old] else Why.DENIES
