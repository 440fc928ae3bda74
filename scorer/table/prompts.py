"""What the table says: whose turn it is, what to do, and in a first game why."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.display.words import figure, rank_label
from scorer.models.digital_table import Due, Pause
from scorer.rules import Rank
from scorer.rules.games.grid import GridGame
from scorer.rules.state import Phase
from scorer.rules.view import SeatView
from scorer.table.device_view import Moment


class Prompt(NamedTuple):
    headline: str
    advice: str = ""


class Lesson(NamedTuple):
    number: int
    last: int
    text: str


def prompt(moment: Moment, due: Due, names: Sequence[str]) -> Prompt:
    view = moment.view
    name = {"name": "" if moment.near is None else names[moment.near]}
    if view.phase is Phase.OVER:
        return Prompt(_("The cards are turned"))
    if not moment.to_move:
        return Prompt(_("The game is over"))
    if moment.pause is Pause.HAND_OVER:
        return Prompt(_("Pass the phone to %(name)s") % name, _("Nobody else should look."))
    if moment.pause is Pause.PEEK:
        return Prompt(_("Remember these cards"), _("They go back face down."))
    closed = ""
    if view.closer is not None:
        closed = _(view.ruleset.talk.closed) % {"name": names[view.closer]}
    if not view.legal:
        waited_for = {"name": ", ".join(names[seat] for seat in moment.to_move)}
        playing = (len(moment.to_move) == 1 and len(view.log) > len(names)) or moment.past
        headline = _("%(name)s’s turn") if playing else _("Waiting for %(name)s")
        return Prompt(headline % waited_for, closed)
    headline = _("%(name)s’s turn") % name if len(due.seats) > 1 else _("Your turn")
    return Prompt(headline, closed if closed and view.phase is Phase.TURN else _what_to_do(view))


def lesson(view: SeatView) -> Lesson | None:
    """One for each of a newcomer's first moves."""
    talk = view.ruleset.talk
    texts = [
        _("The lowest hand wins.") + " " + _odd_values(view.ruleset),
        _("In each turn, try to swap a high card for a lower one."),
        _(talk.keeping),
        _(talk.ending),
    ]
    made = sum(logged.seat == view.seat for logged in view.log)
    return Lesson(made + 1, len(texts), texts[made]) if view.legal and made < len(texts) else None


def _what_to_do(view: SeatView) -> str:
    return {
        Phase.OPEN: _(view.ruleset.talk.opening) % {"count": view.ruleset.opened},
        Phase.TURN: _("Draw, or take the discard."),
        Phase.DRAWN: _("Tap a card to swap, or discard."),
        Phase.FLIP: _("Tap a card to turn it up."),
    }[view.phase]


def _odd_values(ruleset: GridGame) -> str:
    """The ranks that do not count what they say."""
    odd: dict[int, list[Rank]] = {}
    for rank, value in ruleset.values.items():
        if rank != str(value):
            odd.setdefault(value, []).append(rank)
    return ", ".join(
        f"{'/'.join(map(rank_label, ranks))}\u00a0=\u00a0{figure(value)}"
        for value, ranks in sorted(odd.items())
    )
