"""The coach's reviews of stored holes. What a bot played for a person is not theirs."""

from collections.abc import Sequence

from django.db.models import QuerySet

from scorer.bots import coach
from scorer.models import Deal, Game, Player, Result
from scorer.models.deals import read_record, stand_ins_moves
from scorer.services.slow_work import give_way, once
from scorer.services.writing import writing_club


def review_hole(game: Game, deal: Deal) -> Sequence[coach.Review]:
    skip = steps_by_stand_ins(game, deal)
    return once(
        ("review", deal.pk, skip),
        lambda: coach.review(read_record(deal, game.ruleset), skip, give_way),
    )


def review_seat(game: Game, deal: Deal, seat: int) -> Sequence[coach.Decision]:
    skip = steps_by_stand_ins(game, deal)
    return once(
        ("review", deal.pk, skip, seat),
        lambda: coach.decisions_of(read_record(deal, game.ruleset), seat, skip, give_way),
    )


def steps_by_stand_ins(game: Game, deal: Deal) -> frozenset[int]:
    seats = list(game.seats.filter(stood_in=True).values_list("position", flat=True))
    deals = list(game.deals.order_by("number")) if seats else []
    moves = (move for seat in seats for move in stand_ins_moves(deals, seat))
    return frozenset(step for hole, step in moves if hole == deal.number)


def unreviewed(player: Player, games: QuerySet[Game]) -> QuerySet[Result]:
    digital = games.filter(digital=True).order_by()
    return Result.objects.filter(
        seat__player=player, seat__stood_in=False, seat__game__in=digital, decisions=None
    )


def store_review(hand: Result) -> None:
    """Note what every seat's decisions in this hand's hole cost."""
    game = hand.hole.game
    reviews = review_hole(game, game.deals.get(number=hand.hole.number))
    with writing_club(game.club_id):
        for seat, review in zip(game.seats.all(), reviews, strict=True):
            hand.hole.results.filter(seat=seat).update(
                decisions=len(review.decisions), loss=review.loss
            )
