"""A player that notes its turns, and makes training samples of them once the hole is over."""

from dataclasses import replace

import numpy as np

from scorer.bots import choose
from scorer.bots.evaluation.forecast import OUTPUT_POINTS
from scorer.bots.evaluation.options import Options
from scorer.bots.view_facts import rounds_played
from scorer.rules import score_hole
from scorer.rules.moves import Verb
from scorer.rules.state import Phase
from scorer.rules.view import view_of

PATIENCE = 25
"""Turns after which a learner stops learning, and hurries to end the hole."""


def forward(layers, inputs):
    """Every layer's values, from the inputs on."""
    values = [inputs]
    for weights, bias in layers:
        total = values[-1] @ weights + bias
        values.append(np.maximum(total, 0) if len(values) < len(layers) else total)
    return values


class Learner:
    """The expert, with some noise in its choices, noting each turn."""

    def __init__(self, layers, random, noise):
        self.layers, self.random, self.noise, self.turns = layers, random, noise, []

    def network(self, shared, moves):
        if not moves:
            return []
        (weights, bias), *rest = self.layers
        primed = (
            weights[len(shared) :],
            np.array(shared, np.float32) @ weights[: len(shared)] + bias,
        )
        return forward([primed, *rest], np.array(moves, np.float32))[-1].tolist()

    def __call__(self, view):
        if view.phase is Phase.OPEN:
            return self.random.choice(view.legal)
        if rounds_played(view) >= PATIENCE:
            return choose("medium", view)
        options = Options(view, self.network)
        ranked, unit = options.ranked(), options.lanes.unit
        move, worth = min(ranked, key=lambda o: o[1].cost + self.random.gauss(0, self.noise * unit))
        if view.phase is Phase.TURN:
            self.turns.append(
                {"before": np.array(ranked[0][1][1:]), "last": view.closer is not None}
            )
        turn, forecaster = self.turns[-1], options.forecaster
        turn["after"] = np.array(worth[1:])
        left = options.left_by(move)
        if left and not turn["last"] and (view.ruleset.has_last_turns or not left.closes):
            turn["inputs"] = [*forecaster.shared_inputs, *forecaster.inputs(left)]
            turn["base"] = np.array([left.hand.score, forecaster.others])
            turn["points"] = OUTPUT_POINTS * unit
        return move

    def samples(self, outcome, trace):
        """The inputs, two targets, and the others' luck in their next draws and in later ones.

        ``before`` is an average over the draw, so a target holds little of the seat's own luck.
        """
        target, later = outcome, 0
        for turn in reversed(self.turns):
            luck, share = turn.get("luck", 0), 1 if turn["last"] else trace
            if "inputs" in turn:
                figures = [*target - turn["base"], luck, later]
                yield [*turn["inputs"], *np.array(figures) / turn["points"]]
            target = turn["before"] + share * (target - turn["after"])
            later = share * (luck + later)


def note_luck(players, state, move):
    """Tell the other learners how much better than average the card is that is being drawn."""
    if move.verb is not Verb.DRAW or not state.stock:
        return
    [seat], rivals = state.to_move, len(players) - 1
    sight = all_that_was_seen(state, seat)
    gains = sight.odds.gains(sight.hand)
    luck = gains[sight.lanes.index[state.stock[0].rank]] - sight.odds.average(gains)
    for other in players:
        if other is not players[seat] and isinstance(other, Learner) and other.turns:
            other.turns[-1]["luck"] = other.turns[-1].get("luck", 0) + luck / rivals


def all_that_was_seen(state, seat):
    """With an average in the place of each card that nobody saw, which is only noise."""
    seen = tuple(tuple(s.card if s.seen_by_owner else None for s in grid) for grid in state.grids)
    return Options(replace(view_of(state, seat), grids=seen, log=()))


def final_scores(state):
    sight = all_that_was_seen(state, 0)
    scores = [sight.hand.score, *(rival.score for rival in sight.forecaster.rivals)]
    result = score_hole(state.hands, state.ruleset, state.closer, may_run_out=True)
    if state.closer is not None and result.scores[state.closer] > min(result.scores):
        scores[state.closer] += state.ruleset.closer_penalty
    return scores
