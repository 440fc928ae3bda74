"""What the coach has to say, in words."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorer.bots.coach import Decision, Grade
from scorer.bots.hints import Hint, Why, hint
from scorer.bots.view_facts import card_on_offer, own_seat
from scorer.display.words import rank_name
from scorer.rules.moves import Move, Verb
from scorer.rules.view import SeatView
from scorer.table.lights import Lights


class ShownHint(NamedTuple):
    advice: str
    gain: str
    lights: Lights


def move_in_words(move: Move, view: SeatView, *, lit: bool = False) -> str:
    """A card in the grid goes by its rank. With ``lit``, the table shows which one is meant."""
    texts = {
        Verb.DRAW: _("Draw"),
        Verb.TAKE: _("Take the %(card)s for a hidden card"),
        Verb.KNOCK: _("Knock"),
        Verb.PLACE: _("Keep the %(card)s for a hidden card"),
        Verb.DISCARD: _("Discard the %(card)s"),
        Verb.FLIP: _("Turn up a card"),
        Verb.PASS: _("Turn none"),
    }
    names = _names(move, view)
    if lit:
        texts[Verb.TAKE] = _("Take the %(card)s for the lit card")
        texts[Verb.PLACE] = _("Keep the %(card)s for the lit card")
        texts[Verb.FLIP] = _("Turn up the lit card")
    elif names["old"]:
        texts[Verb.TAKE] = _("Take the %(card)s for the %(old)s")
        texts[Verb.PLACE] = _("Keep the %(card)s for the %(old)s")
    return texts[move.verb] % names


def grade_in_words(decision: Decision) -> str:
    better = move_in_words(decision.best, decision.view)
    if better == move_in_words(decision.played, decision.view):
        better = _("the same, in another place")
    return {
        Grade.BEST: _("The best move"),
        Grade.AMONG_BEST: _("One of the best moves"),
        Grade.NO_MATTER: _("As good as any"),
        Grade.MISTAKE: _("Better: %(move)s") % {"move": better},
    }[decision.grade]


def show_hint(view: SeatView, *, from_memory: bool) -> ShownHint:
    """If the player has cards to remember, no name, other place or figure may give one away."""
    found = hint(view)
    advice = _("%(move)s: %(reason)s.") % {
        "move": move_in_words(found.move, view, lit=True),
        "reason": reason_in_words(found, view, from_memory=from_memory),
    }
    lights = Lights.on(own_seat(view), found.move, () if from_memory else found.reason.places)
    points = round(found.gain)
    if from_memory or points < 1 or found.reason.why is Why.CLOSE_CALL:
        return ShownHint(advice, "", lights)
    gain = ngettext(
        "About %(count)d point better than %(other)s.",
        "About %(count)d points better than %(other)s.",
        points,
    ) % {"count": points, "other": _other_move(found.instead_of, view)}
    return ShownHint(advice, gain, lights)


def reason_in_words(found: Hint, view: SeatView, *, from_memory: bool = False) -> str:
    why, _places, card = found.reason
    if from_memory and why in (Why.DENIES_MATCH, Why.DENIES_CARD):
        return _("it keeps a useful card from the next player")
    texts = {
        Why.MATCHES: _("it makes a pair"),
        Why.LOWER: _("it lowers your hand"),
        Why.BEATS_HIDDEN: _("the hidden card counts more, on average"),
        Why.MAY_MATCH: _("that column may yet cancel out"),
        Why.NO_USE: _("it would do nothing for your hand"),
        Why.DRAW_DOES_MORE: _("on average, a new card does more for your hand"),
        Why.DENIES_MATCH: _("it keeps the %(card)s from the next player, who could pair it"),
        Why.DENIES_CARD: _("it keeps the %(card)s from the next player, who could use it"),
        Why.ENDS_AHEAD: _("your hand looks the lowest, so bring this to an end"),
        Why.ENDS_ANYWAY: _("you may not be lowest, but waiting looks worse"),
        Why.ENDS_LONG_HOLE: _("this has gone on long enough, and someone must end it"),
        Why.PLAYS_ON: _("it is too soon to go out"),
        Why.UNCOVERS: _("what counts here is having one hidden card fewer"),
        Why.STAYS_COVERED: _("your hidden card can wait for a better chance"),
        Why.OUTLOOK: _("no one thing decides, but it should pay by the end"),
        Why.CLOSE_CALL: _("it is a close call, and another move is about as good"),
        Why.ONLY_MOVE: _("there is no other move"),
    }
    if view.ruleset.rows == 3:
        texts[Why.MATCHES] = _("it makes three of a kind")
        texts[Why.DENIES_MATCH] = _("it keeps the %(card)s from the next player, who has two")
    if found.instead_of.verb is Verb.KNOCK:
        texts[Why.PLAYS_ON] = _("it is too soon to knock")
    if found.move.verb is Verb.DRAW:
        texts[Why.UNCOVERS] = _("a new card may replace a hidden one, which counts for more here")
    return texts[why] % {"card": rank_name(card) if card else ""}


def _other_move(move: Move, view: SeatView) -> str:
    names = _names(move, view)
    swap = _("swapping it for the %(old)s") if names["old"] else _("swapping it for a hidden card")
    texts = {
        Verb.DRAW: _("drawing"),
        Verb.TAKE: _("taking the %(card)s"),
        Verb.KNOCK: _("knocking"),
        Verb.PLACE: swap,
        Verb.DISCARD: _("discarding"),
        Verb.FLIP: _("turning up another card"),
        Verb.PASS: _("turning none"),
    }
    return texts[move.verb] % names


def _names(move: Move, view: SeatView) -> dict[str, str]:
    old = view.grids[own_seat(view)][move.positions[0]] if move.positions else None
    return {"card": rank_name(card_on_offer(view)), "old": rank_name(old.rank) if old else ""}
