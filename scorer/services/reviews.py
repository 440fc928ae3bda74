"""The coach's reviews of stored holes."""

from collections.abc import Sequence

from django.db.models import QuerySet

from scorer.bots import coach
from scorer.models import Deal, Game, Player, Result
from scorer.services.deals import read_record
from scorer.services.table import Notice
from scorer.services.writing import writing_club


def review_hole(game: Game, deal: Deal) -> Sequence[coach.Review]:
    return coach.review(read_record(deal, game.ruleset))


def unreviewed(player: Player, games: QuerySet[Game]) -> QuerySet[Result]:
    digital = games.filter(digital=True).order_by()
    return Result.objects.filter(seat__player=player, seat__game__in=digital, decisions=None)


def store_review(hand: Result) -> None:
    """Note what every seat's decisions in this hand's hole cost. A stand-in's do not count."""
    game = hand.hole.game
    deals = game.deals.filter(number__lte=hand.hole.number).order_by("number")
    *earlier, deal = deals
    by_bots = {seat for _made, seat, kind in deal.notices if kind == Notice.BOT}
    last_told = {
        seat: kind for past in earlier for _made, seat, kind in past.notices if kind != Notice.HINT
    }
    by_bots |= {seat for seat, kind in last_told.items() if kind == Notice.BOT}
    reviews = review_hole(game, deal)
    with writing_club(game.club_id):
        for seat, review in zip(game.seats.all(), reviews, strict=True):
            own = seat.position not in by_bots
            hand.hole.results.filter(seat=seat).update(
                decisions=len(review.decisions) * own, loss=review.loss * own
            )
