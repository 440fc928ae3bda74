"""The coach's reviews of stored holes."""

from collections.abc import Sequence
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet

from scorer.bots import coach
from scorer.models import Deal, Game, Hand, Player
from scorer.models.scorecards import Scorecard, load
from scorer.services.deals import read_record
from scorer.services.table import Notice, stakes_of

# Stepping through a replay asks for the same review again and again.
_review = lru_cache(maxsize=16)(coach.review)


def review_hole(card: Scorecard, deal: Deal) -> Sequence[coach.Review]:
    stakes = stakes_of(card.game, deal.number, card.totals_before(deal.number))
    return _review(read_record(deal, card.ruleset), stakes)


def unreviewed(player: Player, games: QuerySet[Game]) -> QuerySet[Hand]:
    digital = games.filter(digital=True).order_by()
    return Hand.objects.filter(seat__player=player, seat__game__in=digital, decisions=None)


def store_review(hand: Hand) -> None:
    """Note what every seat's decisions in this hand's hole cost. A stand-in's do not count."""
    card = load(hand.hole.game)
    deals = card.game.deals.filter(number__lte=hand.hole.number).order_by("number")
    *earlier, deal = deals
    by_bots = {seat for _made, seat, kind in deal.notices if kind == Notice.BOT}
    last_told = {
        seat: kind for past in earlier for _made, seat, kind in past.notices if kind != Notice.HINT
    }
    by_bots |= {seat for seat, kind in last_told.items() if kind == Notice.BOT}
    reviews = review_hole(card, deal)
    with transaction.atomic():
        for seat, review in zip(card.seats, reviews, strict=True):
            own = seat.position not in by_bots
            hand.hole.hands.filter(seat=seat).update(
                decisions=len(review.decisions) * own, loss=review.loss * own
            )
