"""The last few moves, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.display.words import place_name, rank_name
from scorer.models import Seat
from scorer.models.deals import Notice, Told
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Verb
from scorer.rules.state import Logged
from scorer.table.device_view import Moment

LINES = 3


class LogLine(NamedTuple):
    name: str
    text: str
    is_notice: bool = False


def narrate(moment: Moment, seats: Sequence[Seat]) -> list[LogLine]:
    """Newest first. A notice stays until everyone has had a turn in which to see it."""
    log, ruleset = moment.view.log, moment.view.ruleset
    lines = [
        LogLine(seats[logged.seat].name, describe(logged, ruleset))
        for age, logged in enumerate(reversed(log[-2 * LINES :]))
        if not (age and logged.move.verb is Verb.DRAW)
    ]
    notices = [
        LogLine(told.by or seats[told.seat].name, _notice(told, seats), is_notice=True)
        for told in reversed(moment.notices)
        if told.moves >= len(log) - 3 * len(seats) and (told.moves or told.kind != Notice.CLAIMED)
    ]
    return [*dict.fromkeys(notices), *lines[:LINES]]


def describe(logged: Logged, ruleset: GridGame) -> str:
    places = ", ".join(place_name(ruleset, position) for position in logged.move.positions)
    words = {
        "place": places,
        "old": rank_name(logged.discarded.rank) if logged.discarded else "",
        "new": rank_name(logged.shown.rank) if logged.shown else "",
    }
    match logged.move.verb:
        case Verb.OPEN:
            text = _(ruleset.talk.opened)
        case Verb.DRAW:
            text = _("drew a card")
        case Verb.TAKE:
            text = _("took the %(new)s for the %(old)s (%(place)s)")
        case Verb.PLACE if logged.shown:
            text = _("drew and kept the %(new)s, for the %(old)s (%(place)s)")
        case Verb.PLACE:
            text = _("drew and kept a card, for the %(old)s (%(place)s)")
        case Verb.DISCARD:
            text = _("drew and discarded the %(old)s")
        case Verb.FLIP:
            text = _("turned up the %(new)s (%(place)s)")
        case Verb.PASS:
            text = _("turned no card")
        case Verb.KNOCK:
            text = _("knocked")
    return text % words


def _notice(told: Told, seats: Sequence[Seat]) -> str:
    name = seats[told.seat].name
    texts = {
        Notice.CLAIMED: _("took the seat of %(name)s"),
        Notice.TOOK_OVER: _("took over the seat of %(name)s from the bot"),
        Notice.ASKED: _("asked whether %(name)s is still there"),
        Notice.FREED: _("freed the seat of %(name)s"),
        Notice.BOT: _("let a bot play for %(name)s"),
    }
    own = {
        Notice.CLAIMED: _("took the seat on a new device"),
        Notice.TOOK_OVER: _("took over from the bot"),
        Notice.FREED: _("seat freed for another device"),
        Notice.BOT: _("seat handed to a bot"),
        Notice.HINT: _("used a hint"),
    }
    if told.by in ("", name):
        texts |= own
    return (own | texts)[Notice(told.kind)] % {"name": name}
