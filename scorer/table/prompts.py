"""What the table says: whose turn it is, what to do, and in the first hole why."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.display.words import rank_label
from scorer.models import Seat
from scorer.models.digital_table import Due, Pause
from scorer.rules import Rank
from scorer.rules.games.grid import GridGame
from scorer.rules.state import Phase
from scorer.table.device_view import Moment


class Prompt(NamedTuple):
    headline: str
    advice: str = ""
    lesson: str = ""


def prompt(moment: Moment, due: Due, seats: Sequence[Seat]) -> Prompt:
    view = moment.view
    name = {"name": "" if moment.near is None else seats[moment.near].name}
    if view.phase is Phase.OVER:
        return Prompt(_("The cards are turned"))
    if not moment.to_move:
        return Prompt(_("The game is over"))
    if moment.pause is Pause.HAND_OVER:
        return Prompt(_("Pass the phone to %(name)s") % name, _("Nobody else should look."))
    if moment.pause is Pause.PEEK:
        return Prompt(_("Remember these cards"), _("They go back face down."))
    if not view.legal:
        names = {"name": ", ".join(seats[seat].name for seat in moment.to_move)}
        playing = (len(moment.to_move) == 1 and len(view.log) > len(seats)) or moment.past
        headline = _("%(name)s’s turn") if playing else _("Waiting for %(name)s")
        return Prompt(headline % names, _closing(moment, seats))

    headline = _("%(name)s’s turn") % name if len(due.seats) > 1 else _("Your turn")
    advice, lesson = _teach(moment)
    if view.phase is Phase.TURN:
        advice = _closing(moment, seats) or advice
    return Prompt(headline, advice, lesson if moment.hole == 1 else "")


def _closing(moment: Moment, seats: Sequence[Seat]) -> str:
    view = moment.view
    if view.closer is None:
        return ""
    return _(view.ruleset.talk.closed) % {"name": seats[view.closer].name}


def _teach(moment: Moment) -> tuple[str, str]:
    view, ruleset = moment.view, moment.view.ruleset
    if view.phase is Phase.OPEN:
        advice = _(ruleset.talk.opening) % {"count": ruleset.opened}
        return advice, _("The lowest hand wins.") + _values(ruleset)
    if view.phase is Phase.FLIP:
        return _("Tap a card to turn it up."), ""
    if view.phase is Phase.DRAWN:
        return _("Tap a card to swap, or discard."), _(ruleset.talk.keeping) + _values(ruleset)
    return _("Draw, or take the discard."), _(ruleset.talk.ending)


def _values(ruleset: GridGame) -> str:
    """The ranks that do not count what they say."""
    odd: dict[int, list[Rank]] = {}
    for rank, value in ruleset.values.items():
        if rank != str(value):
            odd.setdefault(value, []).append(rank)
    return " " + ", ".join(
        f"{'/'.join(map(rank_label, ranks))}\u00a0=\u00a0{value}".replace("-", "−")
        for value, ranks in sorted(odd.items())
    )
