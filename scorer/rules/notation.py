"""Hands as text: the one notation of forms, the command line and imports."""

import re

from scorer.rules.cards import Rank
from scorer.rules.errors import HandError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.ruleset import Ruleset
from scorer.rules.typed import plain

MAX_HAND_LENGTH = 100

SPELLINGS = {rank.value: rank for rank in Rank} | {"T": Rank.TEN, "B": Rank.JACK, "D": Rank.QUEEN}

_TOTAL = re.compile(r"[+-]? ?[0-9]{1,2}")
_ANY_TOTAL = re.compile(r"[+-]? ?[0-9]+")
_LONG_NUMBER = re.compile(r"[+-][0-9]+|[0-9]{3}")
# It takes a plus to make a sum: "12-15" could be anything.
_SUM = re.compile(r"(?=.*[0-9]\+)[+-]?[0-9]{1,4}((\+-|[+-])[0-9]{1,4})+")
# A comma also separates cards, so "23,45" is a grid of four.
_FRACTION = re.compile(r"[+-]?([0-9]*\.[0-9]+|[0-9]{0,2},[0-9]|[0-9]?,[0-9]{2})")
_DECIMAL = re.compile(r"[+-]?[0-9]*\.[0-9]+")
_SEPARATORS = re.compile(r"[ ,;/]+")
_SUITED = re.compile(r"(10|[2-9AJQKTBD])[CDHS♣♦♥♠♧♢♡♤]")
_SYMBOL = re.compile(r"10|.")


def read_hand(text: str, ruleset: Ruleset) -> Hand:
    """Read a total, such as ``-4``, or cards, such as ``A 2 K 10 5 K``."""
    text = _tidy(text)
    total = _read_number(text, ruleset)
    if total is None:
        cards = ruleset.read_cards(text)
        ruleset.check_cards(cards)
        return Hand(cards)
    possible = ruleset.score_range
    if total not in possible:
        message = gettext_noop("A hand scores from %(low)d to %(high)d.")
        if ruleset.charges.less_lowest and 0 <= total < possible[0]:
            message = gettext_noop(
                "A hand scores from %(low)d to %(high)d. Enter hands, not penalty points."
            )
        raise HandError(message, low=possible[0], high=possible[-1])
    return Hand(total=total)


def read_points(text: str, ruleset: Ruleset) -> int:
    """Read one player's penalty points, as a paper card has them."""
    points = _read_number(_tidy(text), ruleset)
    possible = ruleset.points_range
    if points is None or points not in possible:
        raise HandError(
            gettext_noop("Penalty points are a number from %(low)d to %(high)d."),
            low=possible[0],
            high=possible[-1],
        )
    return points


def read_showing(text: str, ruleset: Ruleset, size: int) -> tuple[Rank | None, ...]:
    """Read what shows of some cards, as in ``K ? 5``. Those left out at the end are unknown too."""
    symbols = _SYMBOL.findall(_SEPARATORS.sub("", _tidy(text.strip() or "?")))
    cards = [None if symbol == "?" else _read_card(symbol) for symbol in symbols]
    if any(card and card not in ruleset.values for card in cards):
        raise HandError(gettext_noop("This game has no jokers."))
    if len(cards) > size:
        raise HandError(gettext_noop("“%(text)s” has too many cards."), text=text)
    return (*cards, *[None] * (size - len(cards)))


def read_ranks(text: str, rows: int) -> tuple[Rank, ...]:
    """Read playing cards, for a game whose hands are made of them."""
    words = [word for word in _SEPARATORS.split(text) if word]
    # "KD" is the king of diamonds among single cards, but a king and a queen in "KD / 34".
    if not len(words) == text.count("/") + 1 == rows:
        words = [suited[1] if (suited := _SUITED.fullmatch(word)) else word for word in words]
    return tuple(_read_card(symbol) for word in words for symbol in _SYMBOL.findall(word))


def read_numbers(text: str) -> tuple[str, ...]:
    """Read cards that bear numbers. ``+5`` and ``05`` are a 5, and any other word is kept."""
    words = _SEPARATORS.split(re.sub(r"(?<![^ ,;/])- ", "-", text))
    return tuple(str(int(word)) if _ANY_TOTAL.fullmatch(word) else word for word in words if word)


def _tidy(text: str) -> str:
    if len(text) > MAX_HAND_LENGTH:
        raise HandError(
            gettext_noop("A hand has at most %(limit)d characters."), limit=MAX_HAND_LENGTH
        )
    text = " ".join(plain(text).upper().split())
    if not text:
        raise HandError(gettext_noop("This hand is missing. A blank does not count as 0."))
    return text


def _read_number(text: str, ruleset: Ruleset) -> int | None:
    # No grid has as few as three cards, so three digits are a total that is out of range.
    totals = (_TOTAL, _LONG_NUMBER) if ruleset.runs_cards_together else (_ANY_TOTAL,)
    if any(total.fullmatch(text) for total in totals):
        return int(text.replace(" ", ""))
    if _SUM.fullmatch(terms := re.sub(r" ?([+-]) ?", r"\1", text)):
        return sum(map(int, re.findall(r"-?[0-9]+", terms)))
    if (_FRACTION if ruleset.runs_cards_together else _DECIMAL).fullmatch(text):
        raise HandError(gettext_noop("%(text)s is not a whole number."), text=text)
    return None


def _read_card(symbol: str) -> Rank:
    rank = SPELLINGS.get(symbol)
    if rank is None:
        shown = symbol if symbol.isprintable() else ascii(symbol)
        raise HandError(gettext_noop("%(symbol)s is not a card."), symbol=shown)
    return rank
