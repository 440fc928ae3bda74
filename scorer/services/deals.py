"""Between a stored ``Deal`` and the rules' ``Record`` of it."""

from collections.abc import Sequence
from random import SystemRandom

from scorer.models import Deal
from scorer.models.scorecards import Scorecard
from scorer.rules import Ruleset
from scorer.rules.cards import Card
from scorer.rules.moves import read_move
from scorer.rules.record import Record

RECENT_STATES = 20_000

# Saves playing a hole again for each of its moves. The key is all that a record follows from, so
# an entry cannot go stale.
_recent: dict[tuple[object, ...], Record] = {}


def shuffled(cards: Sequence[Card]) -> list[Card]:
    return SystemRandom().sample(cards, len(cards))


def read_record(deal: Deal, ruleset: Ruleset) -> Record:
    record = _recent.get(_key(deal, ruleset))
    if record is None:
        orders = [list(map(Card.read, line.split())) for line in deal.orders.splitlines()]
        lines = (line.partition(" ") for line in deal.moves.splitlines())
        moves = [(int(seat), read_move(move)) for seat, _space, move in lines]
        record = Record.replay(ruleset, deal.players, deal.dealer, orders, moves)
        _keep(deal, record)
    return record


def write_record(deal: Deal, record: Record) -> None:
    """Set the deal's fields. The caller saves it."""
    state = record.state
    _recent.pop(_key(deal, state.ruleset), None)
    deal.players, deal.dealer = len(state.grids), state.dealer
    deal.orders = "\n".join(" ".join(map(str, order)) for order in record.orders)
    deal.moves = "\n".join(f"{logged.seat} {logged.move}" for logged in state.log)
    _keep(deal, record)


def deal_next(card: Scorecard) -> None:
    """See that a digital game in progress has its cards dealt. The caller has locked it."""
    game = card.game
    if game.digital and not card.tally.finished:
        deal = Deal(game=game, number=card.next_hole)
        if not game.deals.filter(number=deal.number).exists():
            players = len(card.seats)
            write_record(deal, Record.begin(card.ruleset, players, card.tally.dealer, shuffled))
            deal.save()


def _key(deal: Deal, ruleset: Ruleset) -> tuple[object, ...]:
    return ruleset, deal.players, deal.dealer, deal.orders, deal.moves


def _keep(deal: Deal, record: Record) -> None:
    if sum(len(kept.states) for kept in list(_recent.values())) >= RECENT_STATES:
        _recent.clear()
    _recent[_key(deal, record.state.ruleset)] = record
