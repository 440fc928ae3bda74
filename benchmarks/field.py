"""Players of many habits for the expert to learn against, and a way to play a hole."""

from dataclasses import dataclass
from functools import partial

from scorer.bots import choose
from scorer.bots.evaluation.options import Options
from scorer.bots.view_facts import rounds_played
from scorer.rules.moves import Move, Verb
from scorer.rules.play import apply
from scorer.rules.state import Phase, deal, pack
from scorer.rules.view import view_of


@dataclass(frozen=True)
class Habit:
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

    def __call__(self, view):
        if view.phase is Phase.OPEN:
            return view.legal[self.opening % len(view.legal)]
        if view.phase is Phase.FLIP or rounds_played(view) > 20:
            return choose("medium", view)
        sight = Options(view)  # Only its counting is used.
        hand, odds, unit = sight.hand, sight.odds, sight.lanes.unit
        low = min(sight.lanes.values) * view.ruleset.layout
        good = low + (self.knocks_at + rounds_played(view) / 60) * (
            odds.mean * view.ruleset.layout - low
        )
        sure = self.knocks_blind or not hand.hidden
        if Move(Verb.KNOCK) in view.legal and sure and hand.score <= good:
            return Move(Verb.KNOCK)
        haste = self.haste if view.closer is None else 0
        to_beat = min(rival.score for rival in sight.forecaster.rivals)

        def gain(move):
            left = sight.left_by(move)
            extra = haste * unit * (left.top is None)
            if left.closes and self.careful and view.closer is None:
                extra = to_beat - left.hand.score
            return hand.score - left.hand.score + extra

        best = max((move for move in view.legal if move.positions), key=gain)
        if view.holding:
            return best if gain(best) > 0 else Move(Verb.DISCARD)
        draw = odds.average(odds.gains(hand, haste))
        worthwhile = gain(best) > max(0, draw + self.choosiness * unit)
        return best if worthwhile else Move(Verb.DRAW)


def some_player(random):
    if random.random() < 0.12:
        return partial(choose, random.choice(["easy", "medium"]))
    return Habit(
        haste=random.choice([0, 0, 0.5, 1, 2, 3]),
        choosiness=random.uniform(-2, 1),
        careful=random.random() < 0.35,
        knocks_at=random.uniform(0.2, 0.55),
        knocks_blind=random.random() < 0.4,
        opening=random.randrange(100),
    )


def play_hole(ruleset, players, random, stakes=None, watch=None):
    """Each player is a function from a view to a move. Returns the last state.

    ``watch`` is called with each state and the move that is made in it.
    """

    def shuffle(cards):
        return random.sample(cards, len(cards))

    state = deal(ruleset, len(players), len(players) - 1, shuffle(pack(ruleset, len(players))))
    while state.to_move:
        seat = state.to_move[0]
        move = players[seat](view_of(state, seat, stakes=stakes))
        if watch:
            watch(state, move)
        state = apply(state, seat, move, shuffle)
    return state
