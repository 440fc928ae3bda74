"""The strongest player: it makes the move that the evaluation likes best."""

from scorer.bots import medium
from scorer.bots.evaluation.options import Options
from scorer.bots.sight import rounds_played
from scorer.rules.moves import Move
from scorer.rules.state import Phase
from scorer.rules.view import SeatView

PATIENCE = 25
"""Turns after which it plays like ``medium``, which by then hurries to end the hole."""


def choose(view: SeatView) -> Move:
    if view.phase is Phase.OPEN or rounds_played(view) >= PATIENCE:
        return medium.choose(view)
    return Options(view).ranked()[0][0]
