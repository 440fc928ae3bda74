import pytest

from scorer.models import Club, Game
from scorer.models.scorecards import load
from scorer.rules import GOLF, Length, read_hand
from scorer.rules.scorecard import Scorecard
from scorer.rules.scoring import Entry
from scorer.services.games import start_game
from scorer.services.holes import record_hole, undo_hole


class Table:
    """A stored game, read afresh for every step as a request would read it."""

    def __init__(self, game):
        self.game = game

    @property
    def card(self):
        return load(Game.objects.get(pk=self.game.pk))

    @property
    def names(self):
        return [seat.name for seat in self.card.seats]

    @property
    def totals(self):
        return [seat.total for seat in self.game.seats.all()]

    @property
    def finished(self):
        return Game.objects.get(pk=self.game.pk).finished

    def seat(self, name):
        return self.game.seats.get(player__name=name).pk

    def entry(self, number, *hands):
        card = self.card
        seated = zip(card.seats_in(number), hands, strict=True)
        read = {s: read_hand(str(hand), card.ruleset) for s, hand in seated if hand is not None}
        return Entry(tuple(map(read.get, card.seats)))

    def record(self, number, *hands, **options):
        return record_hole(self.game, self.card, number, self.entry(number, *hands), **options)

    def correct(self, number, *hands):
        return self.record(number, *hands, version=self.card.hole(number).version)

    def undo(self):
        last = self.card.holes[-1]
        undo_hole(self.game, last.number, last.version)


@pytest.fixture
def sit_down(db):
    club = Club.objects.create(name="Kitchen")

    def sit_down(*names, ruleset=GOLF, holes=9, target=None, dealer=None):
        return Table(
            start_game(club, Scorecard.blank(ruleset, Length(holes, target), names, dealer))
        )

    return sit_down


@pytest.fixture
def pair(sit_down):
    return sit_down("Ana", "Ben")


@pytest.fixture
def trio(sit_down):
    return sit_down("Ana", "Ben", "Mei")
