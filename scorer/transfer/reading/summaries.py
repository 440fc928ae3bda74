"""Tables whose lines may be no holes: rankings, and lists of whole games."""

from collections import Counter
from collections.abc import Sequence

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.rules.names import name_key
from scorer.rules.standings import STANDARD_HOLES
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import Kind
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Topic
from scorer.transfer.reading.sums import WAYS

_TYPICAL_HAND = 18
_WHOLE_GAME = 30
"""A lone line that averages more may be a game's totals."""
_HIGHEST_CARD = 13
_YEARS = range(1900, 2200)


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

    @cached_property
    def _running(self) -> set[tuple[tuple[int, ...], ...]]:
        return {
            tuple(tuple(sums.between(0, end + 1)) for end in range(len(card.holes)))
            for card in self.sure
            if len(card.holes) > 2 and any(card.holes[0].figures) and (sums := card.sums())
        }

    def explains(self, card: Card) -> bool:
        """Whether the card ranks other games' players, repeats their totals, or lists years."""
        keys = card.name_keys
        if all(hole.number in _YEARS for hole in card.holes):
            return True
        if tuple(tuple(hole.figures) for hole in card.holes) in self._running:
            return True
        if self.sure and len(card.holes) == 1 and not any(self.games_played[key] for key in keys):
            first = card.holes[0]
            if first.number is None and max(first.known, default=0) <= _HIGHEST_CARD:
                return True  # What each card is worth.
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


def settle(card: Card, inquiry: Inquiry, *, alone: bool) -> list[Card]:
    """The games that a card holds. If no game is beyond doubt, lone lines share one question."""
    first, length = card.holes[0], len(card.holes)
    scores = [score for hole in card.holes for score in hole.known]
    is_lone = length == 1 and first.number is None and not first.said
    is_lone = is_lone and all(cell.kind is not Kind.HAND for cell in first.hands)
    is_told = bool(inquiry.answer(Topic.GAME, card.key))
    is_lone = is_lone and (not alone or (not is_told and sum(scores) > _WHOLE_GAME * len(scores)))
    is_large = len(scores) > 5 and min(scores) > _TYPICAL_HAND and not card.rises
    if not (card.doubtful or is_lone or (is_large and not is_told)):
        return [card]
    # Many families say "game" for a hole, or spell its number out. Whole games score more.
    is_spelled = length == STANDARD_HOLES == len({hole.label.text for hole in card.holes})
    if (is_spelled or (first.number and length > 5)) and sum(scores) < _TYPICAL_HAND * len(scores):
        return [card]
    text = _("Is “%(text)s” one hole, or a whole game?") % {"text": quoted(*first.line.cells)}
    choices = {
        "holes": _("These are the holes of one game"),
        "games": _("Each is a game of which only the totals are known"),
        "skip": _("Leave them out"),
    }
    if not first.label.text:
        choices = {"games": choices["games"]} | choices
    answer = inquiry.ask(
        Topic.TABLE, "" if is_lone and alone else card.key, first.cell, text, choices
    )
    if answer == "games":
        return [Card(card.names, [hole]) for hole in card.holes]
    return [card] if answer == "holes" else []
