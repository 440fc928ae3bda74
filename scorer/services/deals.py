"""Dealing the holes of a digital game. The caller is writing the game."""

from collections.abc import Sequence
from random import SystemRandom

from scorer.models import DailyDeal, Deal, Game
from scorer.models.deals import stand_ins_moves, write_record
from scorer.models.digital_table import Pause, Table, load_table
from scorer.rules.cards import Card
from scorer.rules.fixed_shuffle import fixed_shuffle
from scorer.rules.games import on_screen
from scorer.rules.play import Shuffle
from scorer.rules.record import Record
from scorer.rules.scorecard import Scorecard


def shuffled(cards: Sequence[Card]) -> list[Card]:
    return SystemRandom().sample(cards, len(cards))


def shuffle_at(table: Table) -> Shuffle:
    """What makes a new stock there."""
    return fixed_shuffle(table.record.orders[0]) if table.game.daily else shuffled


def deal_next(game: Game, card: Scorecard) -> None:
    """See that a digital game in progress has its cards dealt."""
    if game.digital and not card.tally.finished:
        _deal(game, card)


def deal_extra(game: Game, card: Scorecard) -> None:
    """Let a finished game play on. Its result stands until that hole is over."""
    _deal(game, card)
    table = load_table(game)
    if not table.deal.extra:
        table.deal.extra = True
        table.deal.passed += [table.mark(Pause.RESULT, seat.position) for seat in table.seats]
        table.deal.save()


def note_stand_ins(game: Game) -> None:
    """Mark the people for whom a bot has played, so that statistics leave them out."""
    if game.has_bots:
        deals, seats = list(game.deals.order_by("number")), list(game.seats.all())
        for seat in seats:
            if seat.player_id and not seat.stood_in and stand_ins_moves(deals, seat.position):
                seat.stood_in = True
                seat.save(update_fields=["stood_in"])
        game.has_bots = any(seat.bot or seat.stood_in for seat in seats)


def _deal(game: Game, card: Scorecard) -> None:
    deal = Deal(game=game, number=card.next_hole)
    if not game.deals.filter(number=deal.number).exists():
        ruleset, players = on_screen(card.ruleset), len(card.seats)
        shuffle: Shuffle = shuffled
        if game.daily:
            daily = DailyDeal.objects.get(club=game.club_id, day=game.daily, is_own=True)
            shuffle = fixed_shuffle(daily.orders[deal.number - 1])
        write_record(deal, Record.begin(ruleset, players, card.tally.dealer, shuffle))
        deal.save()
