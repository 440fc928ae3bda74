"""A seat's legal moves, each followed to the end of the turn and over every card it could draw."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from scorer.bots.evaluation.aims import aim
from scorer.bots.evaluation.beliefs import believe, lane_cards
from scorer.bots.evaluation.forecast import Forecaster, Left
from scorer.bots.evaluation.lanes import Cards, lanes_for, swapped
from scorer.bots.evaluation.network import Network, network_for
from scorer.bots.evaluation.prospects import Odds, Prospect, together
from scorer.bots.view_facts import card_on_offer, own_seat, rounds_played
from scorer.rules.moves import Move, Verb
from scorer.rules.scoring import bonus
from scorer.rules.view import SeatView

SHORTLIST = 2
"""For a card that is yet to be drawn: how many known and how many hidden places are tried."""
IMPATIENCE = 0.15
"""What playing on is charged for each overdue round. Two good players would both rather wait."""
USUAL_ROUNDS_FACE_UP, USUAL_ROUNDS_FACE_DOWN = 6, 12


class Worth(NamedTuple):
    cost: float
    """Lower is better. Early in a hole and a game, it is ``own - others``."""
    own: float
    others: float


class Options:
    def __init__(self, view: SeatView, network: Network | None = None) -> None:
        self.view, self.lanes = view, lanes_for(view.ruleset)
        seat, (counts, grids) = own_seat(view), believe(view, self.lanes)
        self.cards = lane_cards(view, seat, self.lanes)
        self.rival_lanes = grids[seat + 1 :] + grids[:seat]
        self.places = {
            position: (lane, row)
            for lane, group in enumerate(self.lanes.groups)
            for row, position in enumerate(group)
        }
        self.network = network or network_for(view.ruleset)
        usual = USUAL_ROUNDS_FACE_UP if view.ruleset.face_up else USUAL_ROUNDS_FACE_DOWN
        self.delay = IMPATIENCE * self.lanes.unit * max(0, rounds_played(view) - usual)
        self._count(Odds(self.lanes, counts))

    def ranked(self) -> list[tuple[Move, Worth]]:
        """The best first. Not for the opening, where no card is known."""
        view, card = self.view, self.lanes.index[card_on_offer(self.view)]
        direct = {move: left for move in view.legal if (left := self.left_by(move))}
        worths = dict(zip(direct, self._judge(list(direct.values())), strict=True))
        for move in view.legal:
            if move.verb is Verb.DRAW:
                worths[move] = self._draw()
            elif move.verb is Verb.FLIP:
                worths[move] = self._flip(move.positions[0], card)
            elif move not in worths:
                worths[move] = min(self._flips(card))
        return sorted(((move, worths[move]) for move in view.legal), key=lambda each: each[1].cost)

    def left_by(self, move: Move) -> Left | None:
        """None if the turn goes on, or chance still has a say in it."""
        card = self.lanes.index[card_on_offer(self.view)]
        if move.verb in (Verb.TAKE, Verb.PLACE):
            return self._swap(move.positions[0], card)
        flips = move.verb is Verb.DISCARD and self.view.ruleset.flip != "never"
        if flips or move.verb in (Verb.DRAW, Verb.FLIP):
            return None
        return Left(self.hand, card, closes=move.verb is Verb.KNOCK)

    def _count(self, odds: Odds) -> None:
        self.odds = odds
        parts = [odds.of_lane(self.lanes.of(cards)) for cards in self.cards]
        self.rests = [reduce(together, parts[:n] + parts[n + 1 :]) for n in range(len(parts))]
        self.hand = self._with_bonus(together(self.rests[0], parts[0]), self.cards)
        rivals = [odds.of_grid(grid) for grid in self.rival_lanes]
        if self.view.ruleset.four_of_a_kind:
            seat, seats = own_seat(self.view), len(self.view.grids)
            rivals = [
                self._with_bonus(rival, lane_cards(self.view, (seat + n) % seats, self.lanes))
                for n, rival in enumerate(rivals, 1)
            ]
        self.forecaster = Forecaster(self.view, odds, rivals, self.network)
        self.cost = aim(self.view, rivals, self.lanes.unit)

    def _with_bonus(self, hand: Prospect, cards: Iterable[Cards]) -> Prospect:
        if not self.view.ruleset.four_of_a_kind:
            return hand
        full = ([self.lanes.ranks[c or 0] for c in lane] for lane in cards if None not in lane)
        return hand._replace(score=hand.score + bonus(full, self.view.ruleset))

    def _swap(self, position: int, card: int, drawn: int | None = None) -> Left:
        lane, row = self.places[position]
        new = swapped(self.cards[lane], row, card)
        hand = together(self.rests[lane], self.odds.of_lane(self.lanes.of(new), drawn))
        hand = self._with_bonus(hand, [*self.cards[:lane], new, *self.cards[lane + 1 :]])
        return Left(hand, self.cards[lane][row], self.view.ruleset.face_up and not hand.hidden)

    def _judge(self, lefts: Sequence[Left]) -> list[Worth]:
        return [
            Worth(self.cost(ahead) + (0 if ahead.decided else self.delay), ahead.own, ahead.others)
            for ahead in self.forecaster(lefts)
        ]

    def _distinct(self, *, hidden: bool) -> list[int]:
        """The positions that are hidden or known, less those that are just like another."""
        alike: dict[object, int] = {}
        for position, (lane, row) in self.places.items():
            cards = self.cards[lane]
            if (cards[row] is None) == hidden:
                alike.setdefault((cards, cards[row]), position)
        return list(alike.values())

    def _draw(self) -> Worth:
        chances = self.odds.chances
        if not self.view.stock and (pile := self.view.discard[:-1]):
            ranks = [card.rank for card in pile]
            chances = [ranks.count(rank) / len(ranks) for rank in self.lanes.ranks]
        if self.view.closer is not None:
            return _average(chances, self._last_draw)

        flip = self.view.ruleset.flip
        flips = [] if flip == "never" else self._flips(None, may_pass=False)
        known, hidden = self._distinct(hidden=False), self._distinct(hidden=True)

        def best_use(card: int) -> Worth:
            lefts = [] if flip == "must" else [Left(self.hand, card, closes=False)]
            for positions in known, hidden:
                swaps = [self._swap(position, card, drawn=card) for position in positions]
                swaps.sort(key=lambda left: left.hand.score)
                lefts += [left for left in swaps[:SHORTLIST] if self._is_plausible(left)]
            return min([*self._judge(lefts), *flips])

        return _average(chances, best_use)

    def _is_plausible(self, left: Left) -> bool:
        return left.top is None or left.hand.score < self.hand.score + 2 * self.lanes.unit

    def _last_draw(self, card: int) -> Worth:
        """With no network to run, there is time to count the cards again, and try every place."""
        odds = self.odds
        if self.view.stock:
            self._count(odds.without(card))
        lefts = [Left(self.hand, card, False), *(self._swap(at, card) for at in self.places)]
        best = min(self._judge(lefts))
        self._count(odds)
        return best

    def _flips(self, top: int | None, *, may_pass: bool = True) -> list[Worth]:
        """The ways to go on after a discard, under the ``flip`` rule."""
        worths = [self._flip(position, top) for position in self._distinct(hidden=True)]
        if not worths or (may_pass and self.view.ruleset.flip == "may"):
            worths += self._judge([Left(self.hand, top, closes=False)])
        return worths

    def _flip(self, position: int, top: int | None) -> Worth:
        ranks = range(len(self.lanes.ranks))
        worths = self._judge([self._swap(position, card, card)._replace(top=top) for card in ranks])
        return _average(self.odds.chances, worths.__getitem__)


def _average(chances: Sequence[float], worth_of: Callable[[int], Worth]) -> Worth:
    terms = [[chance * f for f in worth_of(card)] for card, chance in enumerate(chances) if chance]
    return Worth(*map(sum, zip(*terms, strict=True)))
