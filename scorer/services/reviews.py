"""The coach's reviews. Each hand's is worked out once, by whoever needs it first, and stored.

What a bot played for a person is not theirs.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from django.db import OperationalError
from django.db.models import Exists, OuterRef, QuerySet

from scorer.bots import coach
from scorer.bots.puzzles import Puzzle
from scorer.models import Deal, Game, Hole, Mistake, Result
from scorer.models.deals import read_record, stand_ins_moves
from scorer.rules.moves import read_move
from scorer.rules.record import Record
from scorer.rules.view import view_of
from scorer.services.slow_work import give_way, once
from scorer.services.writing import writing_club

Pause = Callable[[], None]


def review_hole(game: Game, deal: Deal) -> Sequence[coach.Review]:
    record, skip = read_record(deal, game.ruleset), steps_by_stand_ins(game, deal)
    decisions = [_decisions(hand, deal, record) for hand in _hands(game, deal)]
    return coach.sum_up(record, [[d for d in own if d.step not in skip] for own in decisions])


def review_seat(game: Game, deal: Deal, seat: int) -> Sequence[coach.Decision]:
    hand, skip = _hands(game, deal).get(seat__position=seat), steps_by_stand_ins(game, deal)
    decisions = _decisions(hand, deal, read_record(deal, game.ruleset))
    return [decision for decision in decisions if decision.step not in skip]


def steps_by_stand_ins(game: Game, deal: Deal) -> frozenset[int]:
    seats = list(game.seats.filter(stood_in=True).values_list("position", flat=True))
    deals = list(game.deals.order_by("number")) if seats else []
    moves = (move for seat in seats for move in stand_ins_moves(deals, seat))
    return frozenset(step for hole, step in moves if hole == deal.number)


def unreviewed() -> QuerySet[Deal]:
    """The holes that are over and wait for their review, the latest first."""
    over = Hole.objects.filter(game=OuterRef("game"), number=OuterRef("number"))
    waiting = Deal.objects.filter(Exists(over), reviewed=False, game__deleted_at=None)
    # A club with no name holds an import that is not complete.
    return waiting.exclude(game__club__name="").select_related("game").order_by("-pk")


def review_people(deal: Deal, pause: Pause = give_way) -> None:
    """See that each person's hand in this hole has its review."""
    record = read_record(deal, deal.game.ruleset)
    for hand in _hands(deal.game, deal).filter(review__isnull=True, seat__player__isnull=False):
        _review(hand, deal, record, pause)
    Deal.objects.filter(pk=deal.pk, moves=deal.moves).update(reviewed=True)


def _hands(game: Game, deal: Deal) -> QuerySet[Result]:
    hands = Result.objects.filter(hole__game=game, hole__number=deal.number)
    return hands.select_related("seat__game").order_by("seat__position")


def _decisions(hand: Result, deal: Deal, record: Record) -> Sequence[coach.Decision]:
    if hand.review is None:
        return once(("review", hand.pk), lambda: _review(hand, deal, record, may_fail=True))
    return [
        coach.Decision(
            step,
            view_of(record.states[step], hand.seat.position),
            record.state.log[step].move,
            coach.Grade[grade],
            read_move(best),
            loss,
        )
        for step, grade, best, loss in hand.review
    ]


def _review(
    hand: Result, deal: Deal, record: Record, pause: Pause = give_way, *, may_fail: bool = False
) -> Sequence[coach.Decision]:
    """With ``may_fail`` it is for a page, which is shown even if the disk is full."""
    decisions = coach.decisions_of(record, hand.seat.position, pause=pause)
    mistakes = []
    for made in decisions:
        if made.loss and hand.seat.player_id:
            pause()
            puzzle = Puzzle(record.states[made.step], made.played)
            row = Mistake(deal=deal, seat=hand.seat, step=made.step, loss=made.loss)
            row.kind, row.holds = puzzle.kind, None if puzzle.is_worth_asking else False
            mistakes.append(row)
    pause()
    with suppress(*[OperationalError] * may_fail):
        _store(hand, deal, decisions, mistakes)
    return decisions


def _store(
    hand: Result, deal: Deal, decisions: Sequence[coach.Decision], mistakes: Sequence[Mistake]
) -> None:
    """Unless it has been stored meanwhile, or the hole is no longer the one that was reviewed."""
    with writing_club(hand.seat.game.club_id):
        same = Deal.objects.filter(pk=deal.pk, moves=deal.moves)
        if Result.objects.filter(Exists(same), pk=hand.pk, review__isnull=True).update(
            decisions=len(decisions),
            loss=sum(decision.loss for decision in decisions),
            review=[[d.step, d.grade.name, str(d.best), d.loss] for d in decisions],
        ):
            Mistake.objects.bulk_create(mistakes)
