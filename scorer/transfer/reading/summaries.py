"""Tables whose lines may be no holes: rankings, and lists of whole games."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Topic
from scorer.transfer.reading.sums import WAYS

_TYPICAL_HAND = 18


class Summaries:
    """Knows the players and totals of the games whose holes are beyond doubt."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.sure = [card for card in cards if not card.doubtful and len(card.holes) > 1]
        self.games_played = Counter(key for card in self.sure for key in card.name_keys)

    @cached_property
    def _results(self) -> set[frozenset[tuple[str, int]]]:
        results = set()
        for way in WAYS:
            overall = Counter[str]()
            for card in self.sure:
                overall.update(totals := card.totals(way))
                results.add(frozenset(totals.items()))
            results.add(frozenset(overall.items()))
        return results - {frozenset()}

    def explains(self, card: Card) -> bool:
        """Whether the card only ranks the players of other games, or repeats their totals."""
        keys = card.name_keys
        if all(self.games_played[key] <= (not card.doubtful) for key in keys):
            # A ranking, read with its headings for players: each line names a real one.
            texts = {name_key(h.line.cells[i].text) for h in card.holes for i in h.line.texts}
            named = sum(self.games_played[text] > 0 for text in texts.difference(keys))
            if named > max(1, len(card.holes) / 2):
                return True
        repeats = (
            frozenset(pair for pair in zip(keys, hole.figures, strict=True) if pair[1] is not None)
            in self._results
            for hole in card.holes
        )
        if card.doubtful and card.holes[0].label.is_text and card.holes[0].number is None:
            # A single column, such as what each card is worth, is no game beside real ones.
            return bool(self.sure) and (len(card.holes) == 1 or any(repeats))
        is_lone_hole = len(card.holes) == 1 and card.holes[0].number and not card.doubtful
        return bool(self.sure) and not is_lone_hole and all(repeats)


def settle(card: Card, inquiry: Inquiry) -> list[Card]:
    """The games that a doubtful card holds."""
    first = card.holes[0]
    scores = [score for hole in card.holes for score in hole.known]
    # Many families say "game" for a hole. Whole games would have larger figures.
    if first.number and len(card.holes) > 5 and sum(scores) < _TYPICAL_HAND * len(scores):
        return [card]
    text = _("Is “%(text)s” one hole, or a whole game?") % {"text": quoted(*first.line.cells)}
    choices = {
        "holes": _("These are the holes of one game"),
        "games": _("Each is a game of which only the totals are known"),
        "skip": _("Leave them out"),
    }
    if not first.label.text:
        choices = {"games": choices["games"]} | choices
    answer = inquiry.ask(Topic.TABLE, card.key, first.cell, text, choices)
    if answer == "games":
        return [Card(card.names, [hole]) for hole in card.holes]
    return [card] if answer == "holes" else []
