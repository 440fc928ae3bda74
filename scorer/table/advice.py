"""What the coach has to say, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorer.bots.coach import Why, hint
from scorer.bots.view_facts import card_on_offer
from scorer.display.words import place_name, rank_name
from scorer.rules.moves import Move, Verb
from scorer.rules.view import SeatView


def move_in_words(move: Move, view: SeatView) -> str:
    texts = {
        Verb.DRAW: _("Draw"),
        Verb.TAKE: _("Take the %(card)s for %(place)s"),
        Verb.KNOCK: _("Knock"),
        Verb.PLACE: _("Keep the %(card)s at %(place)s"),
        Verb.DISCARD: _("Discard the %(card)s"),
        Verb.FLIP: _("Turn up %(place)s"),
        Verb.PASS: _("Turn none"),
    }
    place = place_name(view.ruleset, move.positions[0]) if move.positions else ""
    return texts[move.verb] % {"card": rank_name(card_on_offer(view)), "place": place}


def hint_in_words(view: SeatView, *, from_memory: bool) -> str:
    """If the player has cards to remember, neither the reason nor a figure may give one away."""
    found = hint(view)
    reasons = {
        Why.PAIR: _("it makes a pair"),
        Why.LOWER: _("it lowers your hand"),
        Why.UNKNOWN: _("the hidden card is likely to do less for you"),
        Why.ENDS_HOLE: _("it is a good moment to end the hole"),
        Why.DENIES: _("it leaves the next player less"),
        Why.NO_USE: _("that card would do too little for you"),
        Why.LOOK: _("it suits how long the hole should last"),
    }
    words = {"move": move_in_words(found.move, view), "reason": reasons[found.why]}
    if from_memory and found.move.positions:
        words["reason"] = _("that is where it should do most for you")
    points = round(found.gain)
    if from_memory or points < 1:
        return _("%(move)s: %(reason)s.") % words
    alternatives = {Verb.DRAW: _("drawing"), Verb.DISCARD: _("discarding")}
    return ngettext(
        "%(move)s: %(reason)s, about %(count)d point better than %(other)s.",
        "%(move)s: %(reason)s, about %(count)d points better than %(other)s.",
        points,
    ) % {
        **words,
        "count": points,
        "other": alternatives.get(found.instead_of.verb, _("the next best move")),
    }
