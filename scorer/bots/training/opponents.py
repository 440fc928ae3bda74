"""Players of many habits for the expert to learn against."""

from dataclasses import dataclass
from functools import partial
from random import Random

from scorer.bots import choose
from scorer.bots.evaluation.move_values import MoveValues
from scorer.bots.training.tables import Player
from scorer.bots.view_facts import rounds_played
from scorer.rules.moves import Move, Verb
from scorer.rules.state import Phase
from scorer.rules.view import SeatView


@dataclass(frozen=True)
class SimplePlayer:
    """Makes the swap that lowers its hand most, and thinks no further."""

    haste: float
    """The points that it gives for seeing another of its cards."""
    choosiness: float
    """What the discard must gain beyond a draw for it to be taken."""
    careful: bool
    """Whether it goes out only when ahead."""
    knocks_at: float
    """The share of an average deal with which it knocks."""
    knocks_blind: bool
    opening: int

    def __call__(self, view: SeatView) -> Move:
        if view.phase is Phase.OPEN:
            return view.legal[self.opening % len(view.legal)]
        if view.phase is Phase.FLIP or rounds_played(view) > 20:
            return choose("medium", view)
        values = MoveValues(view)  # Only its counting is used.
        hand, odds, unit = values.hand, values.odds, values.parts.unit
        low = min(values.parts.values) * view.ruleset.layout
        good = low + (self.knocks_at + rounds_played(view) / 60) * (
            odds.mean * view.ruleset.layout - low
        )
        sure = self.knocks_blind or not hand.hidden
        if Move(Verb.KNOCK) in view.legal and sure and hand.score <= good:
            return Move(Verb.KNOCK)
        haste = self.haste if view.closer is None else 0
        to_beat = min(rival.score for rival in values.forecaster.rivals)

        def gain(move: Move) -> float:
            end = values.turn_end(move)
            assert end, "a swap ends the turn"
            extra = haste * unit * (end.top is None)
            if end.closes and self.careful and view.closer is None:
                extra = to_beat - end.hand.score
            return hand.score - end.hand.score + extra

        best = max((move for move in view.legal if move.positions), key=gain)
        if view.holding:
            return best if gain(best) > 0 else Move(Verb.DISCARD)
        draw = odds.average(odds.gains(hand, haste))
        worthwhile = gain(best) > max(0, draw + self.choosiness * unit)
        return best if worthwhile else Move(Verb.DRAW)


def random_opponent(random: Random) -> Player:
    if random.random() < 0.12:
        return partial(choose, random.choice(["easy", "medium"]))
    return SimplePlayer(
        haste=random.choice([0, 0, 0.5, 1, 2, 3]),
        choosiness=random.uniform(-2, 1),
        careful=random.random() < 0.35,
        knocks_at=random.uniform(0.2, 0.55),
        knocks_blind=random.random() < 0.4,
        opening=random.randrange(100),
    )
