"""Players for the screen. A bot is a function of one seat's view, and keeps nothing else.

Each level is a module here with ``choose(view)``. Only the one that is asked for is imported.
"""

from importlib import import_module

from scorer.rules.errors import OutOfTurn, RuleError, gettext_noop
from scorer.rules.moves import Move
from scorer.rules.view import SeatView

LEVELS = ("easy", "medium", "expert")


def choose(level: str, view: SeatView) -> Move:
    """Return one of the view's legal moves: for the same view, always the same."""
    if level not in LEVELS:
        raise RuleError(
            gettext_noop("“%(level)s” is no level. Choose one of: %(levels)s."),
            level=level[:40],
            levels=", ".join(LEVELS),
        )
    if not view.legal:
        raise OutOfTurn(gettext_noop("It is not your turn."))
    move: Move = import_module(f"{__name__}.{level}").choose(view)
    return move
