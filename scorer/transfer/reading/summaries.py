"""Tables whose lines may be no holes: rankings, and lists of whole games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Topic
from scorer.transfer.reading.rows import Card
from scorer.transfer.reading.sums import WAYS, Sums
from scorer.transfer.reading.words import Word

_Result = frozenset[tuple[str, int]]
_TYPICAL_HAND = 18


class Summaries:
    """Knows the players and totals of the games whose holes are beyond doubt."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.results: set[_Result] = set()
        self.players: dict[str, int] = {}
        self.totals: dict[str, set[int]] = {}
        overall: dict[str, int] = {}
        sure = [card for card in cards if not card.doubtful and len(card.holes) > 1]
        for card in sure:
            names, sums = _keys(card), Sums(len(card.names))
            for hole in card.holes:
                sums.add(hole.hands)
            played = [any(h.hands[s].is_figure for h in card.holes) for s in range(len(names))]
            for way in WAYS:
                totals = zip(names, sums.between(0, len(card.holes), way), played, strict=True)
                self.results.add(frozenset((name, total) for name, total, plays in totals if plays))
            for name, total in zip(names, sums.between(0, len(card.holes)), strict=True):
                self.players[name] = self.players.get(name, 0) + 1
                overall[name] = overall.get(name, 0) + total
        if sure:
            self.results.add(frozenset(overall.items()))

    def explains(self, card: Card) -> bool:
        """Whether the card only repeats, or ranks, what other games say."""
        names = _keys(card)
        repeats = [
            frozenset((n, f) for n, f in zip(names, hole.figures, strict=True) if f is not None)
            in self.results
            for hole in card.holes
        ]
        if all(repeats) and (card.doubtful or len(repeats) > 1 or card.holes[0].number is None):
            return True
        # A ranking, read with its headings for players: its lines name the real ones.
        if all(self.players.get(name, 0) <= (not card.doubtful) for name in names):
            lines = [{name_key(c.text) for c in h.line.cells if c.is_text} for h in card.holes]
            named = [line & self.players.keys() - set(names) for line in lines]
            if len(named) > 1 and 2 * sum(map(bool, named)) > len(named):
                return True
        labelled = card.doubtful and all(
            hole.label.is_text and hole.number is None for hole in card.holes
        )
        return labelled and any(repeats) and set(names) <= self.players.keys()


def _keys(card: Card) -> list[str]:
    return [name_key(cell.text) for cell in card.names]


def settle(card: Card, inquiry: Inquiry) -> Iterator[Card]:
    """The games that a doubtful card holds."""
    scores = [score for hole in card.holes for score in hole.figures if score is not None]
    # Many families say "game" for a hole. Whole games would have larger figures.
    counted = card.holes[0].number is not None and card.holes[0].label.word in (None, Word.GAME)
    if counted and len(card.holes) > 5 and sum(scores) < _TYPICAL_HAND * len(scores):
        yield card
        return
    first = card.holes[0]
    text = _("Is “%(text)s” one hole, or a whole game?") % {"text": quoted(*first.line.cells)}
    choices = {
        "holes": _("These are the holes of one game"),
        "games": _("Each is a game of which only the totals are known"),
        "skip": _("Leave them out"),
    }
    if first.number is None and not first.label.is_text:
        choices = {"games": choices["games"]} | choices
    answer = inquiry.ask(Topic.TABLE, card.key, first.cell, text, choices)
    if answer == "games":
        yield from (Card(card.names, [hole], card.turned) for hole in card.holes)
    elif answer == "holes":
        yield replace(card, doubtful=False)
