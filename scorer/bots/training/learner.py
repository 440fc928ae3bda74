"""A player that notes its turns, and makes training samples of them once the hole is over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from scorer.bots import choose
from scorer.bots.evaluation.forecast import OUTPUT_POINTS
from scorer.bots.evaluation.move_values import MoveValues
from scorer.bots.evaluation.network import Vector
from scorer.bots.training.fitting import Array, Layers, forward
from scorer.bots.training.tables import Player
from scorer.bots.view_facts import rounds_played
from scorer.rules import score_hole
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Phase, State
from scorer.rules.view import SeatView, view_of

PATIENCE = 25
"""Turns after which a learner stops learning, and hurries to end the hole."""


@dataclass
class Turn:
    """Forecasts are of the seat's final score, and of the others' on average."""

    before: Array
    """The forecast when the turn began."""
    after: Array
    """The forecast for the move that was made."""
    is_last: bool
    inputs: Vector = ()
    """Empty if the network had no say in that forecast."""
    base: Vector = ()
    """The scores to which the network's outputs are added."""
    points: float = 1
    """What an output of 1 stands for."""
    luck: float = 0
    """How much better than average the others drew next."""


class Learner:
    """The expert, with some noise in its choices, noting each turn."""

    def __init__(self, layers: Layers, random: Random, noise: float) -> None:
        self.layers, self.random, self.noise = layers, random, noise
        self.turns: list[Turn] = []

    def network(self, shared: Vector, moves: Sequence[Vector]) -> list[Vector]:
        if not moves:
            return []
        (weights, bias), *rest = self.layers
        primed = (
            weights[len(shared) :],
            np.array(shared, np.float32) @ weights[: len(shared)] + bias,
        )
        return list(forward([primed, *rest], np.array(moves, np.float32))[-1].tolist())

    def __call__(self, view: SeatView) -> Move:
        if view.phase is Phase.OPEN:
            return self.random.choice(view.legal)
        if rounds_played(view) >= PATIENCE:
            return choose("medium", view)
        values = MoveValues(view, self.network)
        ranked, unit = values.ranked(), values.parts.unit
        move, value = min(ranked, key=lambda o: o[1].cost + self.random.gauss(0, self.noise * unit))
        if view.phase is Phase.TURN:
            _move, best = ranked[0]
            forecast = np.array([best.own, best.others])
            self.turns.append(Turn(forecast, forecast, is_last=view.closer is not None))
        turn, forecaster = self.turns[-1], values.forecaster
        turn.after = np.array([value.own, value.others])
        end = values.turn_end(move)
        if end and not turn.is_last and (view.ruleset.has_last_turns or not end.closes):
            turn.inputs = [*forecaster.shared_inputs, *forecaster.inputs(end)]
            turn.base = end.hand.score, forecaster.others
            turn.points = OUTPUT_POINTS * unit
        return move

    def samples(self, outcome: Array, trace: float) -> Iterator[list[float]]:
        """The inputs, two targets, and the others' luck in their next draws and in later ones.

        ``before`` is an average over the draw, so a target holds little of the seat's own luck.
        """
        target, later = outcome, 0.0
        for turn in reversed(self.turns):
            luck, share = turn.luck, 1 if turn.is_last else trace
            if turn.inputs:
                figures = [*target - turn.base, luck, later]
                yield [*turn.inputs, *np.array(figures) / turn.points]
            target = turn.before + share * (target - turn.after)
            later = share * (luck + later)


def note_luck(players: Sequence[Player], state: State, move: Move) -> None:
    """Tell the other learners how much better than average the card is that is being drawn."""
    if move.verb is not Verb.DRAW or not state.stock:
        return
    [seat], rivals = state.to_move, len(players) - 1
    values = all_that_was_seen(state, seat)
    gains = values.odds.gains(values.hand)
    luck = gains[values.parts.index[state.stock[0].rank]] - values.odds.average(gains)
    for other in players:
        if other is not players[seat] and isinstance(other, Learner) and other.turns:
            other.turns[-1].luck += luck / rivals


def all_that_was_seen(state: State, seat: int) -> MoveValues:
    """With an average in the place of each card that nobody saw, which is only noise."""
    seen = tuple(tuple(s.card if s.seen_by_owner else None for s in grid) for grid in state.grids)
    return MoveValues(replace(view_of(state, seat), grids=seen, log=()))


def final_scores(state: State) -> list[float]:
    values = all_that_was_seen(state, 0)
    scores = [values.hand.score, *(rival.score for rival in values.forecaster.rivals)]
    result = score_hole(state.hands, state.ruleset, state.closer, may_run_out=True)
    if state.closer is not None and not result.holds(state.closer, state.ruleset):
        scores[state.closer] += state.ruleset.closer_penalty
    return scores
