"""Moves and notices, in words."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from scorer.display.words import place_name, rank_label, rank_name
from scorer.models.deals import Notice, Told
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Verb
from scorer.rules.state import Logged
from scorer.table.device_view import Moment


class LogLine(NamedTuple):
    name: str
    text: str
    is_notice: bool = False


def narrate(
    moment: Moment, names: Sequence[str], *, last_round_only: bool = False
) -> list[LogLine]:
    """Newest first. Where cards are to be remembered, a longer log would do that for the player."""
    log, ruleset = moment.view.log, moment.view.ruleset
    moves = [
        (made + 0.5, LogLine(names[logged.seat], describe(logged, ruleset)))
        for made, logged in enumerate(log)
        if logged.move.verb is not Verb.DRAW or made == len(log) - 1
    ]
    notices = [(told.moves, _notice(told, names)) for told in moment.notices]
    lines = [*notices, *(moves[-len(names) :] if last_round_only else moves)]
    return [line for _when, line in sorted(lines, key=lambda timed: timed[0])][::-1]


def recent_notices(moment: Moment, names: Sequence[str], own: Collection[int]) -> list[LogLine]:
    """Each stays until everyone has had a turn in which to see it."""
    made = len(moment.view.log)
    return [
        *dict.fromkeys(
            _notice(told, names)
            for told in reversed(moment.notices)
            if told.moves >= made - 2 * len(names)
            and not (told.kind == Notice.HINT and told.seat in own)
            and not (told.kind == Notice.CLAIMED and told.by == names[told.seat] and not told.moves)
        )
    ]


def in_short(logged: Logged) -> str:
    """For the little room under a seat's cards."""
    card = logged.shown or logged.discarded
    texts = {
        Verb.DRAW: _("drawing…"),
        Verb.TAKE: _("took %(card)s"),
        Verb.PLACE: _("kept %(card)s") if logged.shown else _("kept one"),
        Verb.DISCARD: _("threw %(card)s"),
        Verb.FLIP: _("turned %(card)s"),
        Verb.PASS: _("turned none"),
        Verb.KNOCK: _("knocked"),
    }
    return texts[logged.move.verb] % {"card": rank_label(card.rank) if card else ""}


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


def _notice(told: Told, names: Sequence[str]) -> LogLine:
    name = names[told.seat]
    texts = {
        Notice.CLAIMED: _("took the seat of %(name)s"),
        Notice.TOOK_OVER: _("took over the seat of %(name)s from the bot"),
        Notice.ASKED: _("asked whether %(name)s is still there"),
        Notice.FREED: _("freed the seat of %(name)s"),
        Notice.BOT: _("let a bot play for %(name)s"),
    }
    own = {
        Notice.CLAIMED: _("sat down"),
        Notice.TOOK_OVER: _("took over from the bot"),
        Notice.FREED: _("seat freed for another device"),
        Notice.BOT: _("seat handed to a bot"),
        Notice.HINT: _("used a hint"),
    }
    if told.by in ("", name):
        texts |= own
    return LogLine(
        told.by or name, (own | texts)[Notice(told.kind)] % {"name": name}, is_notice=True
    )
