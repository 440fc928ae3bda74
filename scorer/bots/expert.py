"""The strongest player: it makes the move that the evaluation likes best."""

from scorer.bots import medium
from scorer.bots.evaluation.move_values import MoveValues
from scorer.bots.view_facts import rounds_played
from scorer.rules.moves import Move
from scorer.rules.state import Phase
from scorer.rules.view import SeatView

PATIENCE_FACE_UP, PATIENCE_FACE_DOWN = 25, 18
"""Turns after which it plays like ``medium``, which by then hurries to end the hole.

Where a failed knock is costly, waiting is always the better move, so nothing else would end it.
"""


def choose(view: SeatView) -> Move:
    patience = PATIENCE_FACE_UP if view.ruleset.face_up else PATIENCE_FACE_DOWN
    if view.phase is Phase.OPEN or rounds_played(view) >= patience:
        return medium.choose(view)
    return MoveValues(view).ranked()[0][0]
