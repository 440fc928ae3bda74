"""Between a stored ``Deal`` and the rules' ``Record`` of it."""

from collections.abc import Sequence
from random import SystemRandom

from scorer.models import Deal, Game
from scorer.rules import Ruleset
from scorer.rules.cards import Card
from scorer.rules.games import on_screen
from scorer.rules.moves import read_move
from scorer.rules.record import Record
from scorer.rules.scorecard import Scorecard


def shuffled(cards: Sequence[Card]) -> list[Card]:
    return SystemRandom().sample(cards, len(cards))


def read_record(deal: Deal, ruleset: Ruleset) -> Record:
    orders = [list(map(Card.read, line.split())) for line in deal.orders.splitlines()]
    lines = (line.partition(" ") for line in deal.moves.splitlines())
    moves = [(int(seat), read_move(move)) for seat, _space, move in lines]
    return Record.replay(on_screen(ruleset), deal.players, deal.dealer, orders, moves)


def write_record(deal: Deal, record: Record) -> None:
    """Set the deal's fields. The caller saves it."""
    state = record.state
    deal.players, deal.dealer = len(state.grids), state.dealer
    deal.orders = "\n".join(" ".join(map(str, order)) for order in record.orders)
    deal.moves = "\n".join(f"{logged.seat} {logged.move}" for logged in state.log)


def deal_next(game: Game, card: Scorecard) -> None:
    """See that a digital game in progress has its cards dealt. The caller is writing the game."""
    if game.digital and not card.tally.finished:
        deal = Deal(game=game, number=card.next_hole)
        if not game.deals.filter(number=deal.number).exists():
            ruleset, players = on_screen(card.ruleset), len(card.seats)
            write_record(deal, Record.begin(ruleset, players, card.tally.dealer, shuffled))
            deal.save()
