"""A seat's legal moves, each followed to the end of the turn and over every card it could draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce

from scorer.bots.evaluation.card_counting import cards_by_part, count_cards
from scorer.bots.evaluation.forecast import Forecaster, TurnEnd
from scorer.bots.evaluation.grid_parts import Cards, parts_for, swapped
from scorer.bots.evaluation.hand_estimates import CardOdds, HandEstimate, combined
from scorer.bots.evaluation.network import Network
from scorer.bots.view_facts import card_on_offer, own_seat, rounds_played, saved_across
from scorer.rules.moves import Move, Verb
from scorer.rules.view import SeatView

SHORTLIST = 2
"""For a card that is yet to be drawn: how many known and how many hidden places are tried."""
IMPATIENCE = 0.15
"""What playing on is charged for each overdue round. Two good players would both rather wait."""
USUAL_ROUNDS_FACE_UP, USUAL_ROUNDS_FACE_DOWN = 6, 12
NOISE = 0.5
"""In Golf's points: moves that are closer than this are as good as each other."""


@dataclass(order=True, slots=True)
class MoveValue:
    cost: float
    """Lower is better. It is ``own - others``, plus a charge for playing on in a long hole."""
    own: float
    others: float
    ends: Sequence[tuple[float, TurnEnd]] = field(compare=False)
    """How the turn may end if it is played well, each with its chance."""


class MoveValues:
    def __init__(self, view: SeatView, network: Network | None = None) -> None:
        self.view, self.parts = view, parts_for(view.ruleset)
        seat, (counts, grids) = own_seat(view), count_cards(view, self.parts)
        self.cards = cards_by_part(view, seat, self.parts)
        self.rival_parts = grids[seat + 1 :] + grids[:seat]
        self.places = {
            position: (part, row)
            for part, group in enumerate(self.parts.groups)
            for row, position in enumerate(group)
        }
        self.network = network
        usual = USUAL_ROUNDS_FACE_UP if view.ruleset.face_up else USUAL_ROUNDS_FACE_DOWN
        self.noise = NOISE * self.parts.unit
        self.delay = IMPATIENCE * self.parts.unit * max(0, rounds_played(view) - usual)
        self._estimate_hands(CardOdds(self.parts, counts))

    def ranked(self) -> list[tuple[Move, MoveValue]]:
        """The best first. Not for the opening, where no card is known."""
        view, card = self.view, self.parts.index[card_on_offer(self.view)]
        direct = {move: end for move in view.legal if (end := self.turn_end(move))}
        values = dict(zip(direct, self.of_ends(list(direct.values())), strict=True))
        for move in view.legal:
            if move.verb is Verb.DRAW:
                values[move] = self._draw()
            elif move.verb is Verb.FLIP:
                values[move] = self._flip(move.positions[0], card)
            elif move not in values:
                values[move] = min(self._flips(card))
        return sorted(((move, values[move]) for move in view.legal), key=lambda each: each[1].cost)

    def turn_end(self, move: Move) -> TurnEnd | None:
        """None if the turn goes on, or chance still has a say in it."""
        card = self.parts.index[card_on_offer(self.view)]
        if move.verb in (Verb.TAKE, Verb.PLACE):
            return self._swap(move.positions[0], card)
        flips = move.verb is Verb.DISCARD and self.view.ruleset.flip != "never"
        if flips or move.verb in (Verb.DRAW, Verb.FLIP):
            return None
        return TurnEnd(self.hand, card, closes=move.verb is Verb.KNOCK)

    def _estimate_hands(self, odds: CardOdds) -> None:
        self.odds = odds
        each = [odds.of_part(self.parts.of(cards)) for cards in self.cards]
        self.rests = [reduce(combined, each[:n] + each[n + 1 :]) for n in range(len(each))]
        """The seat's hand without each of its parts in turn."""
        self.hand = self._with_bonus(combined(self.rests[0], each[0]), self.cards)
        rivals = [odds.of_grid(grid) for grid in self.rival_parts]
        if self._parts_interact:
            seat, seats = own_seat(self.view), len(self.view.grids)
            rivals = [
                self._with_bonus(rival, cards_by_part(self.view, (seat + n) % seats, self.parts))
                for n, rival in enumerate(rivals, 1)
            ]
        self.forecaster = Forecaster(self.view, odds, rivals, self.network)

    @property
    def _parts_interact(self) -> bool:
        return self.parts.crossed or bool(self.view.ruleset.four_of_a_kind)

    def _with_bonus(self, hand: HandEstimate, cards: Sequence[Cards]) -> HandEstimate:
        """Add what the known cards score together, beyond what their parts do."""
        if not self._parts_interact:
            return hand
        ruleset, parts = self.view.ruleset, self.parts
        known = (cards[part][row] for _at, (part, row) in sorted(self.places.items()))
        grid = [None if card is None else parts.ranks[card] for card in known]
        saved = saved_across(grid, parts.groups, ruleset)
        return hand._replace(score=hand.score + ruleset.bonus(grid) - saved)

    def _swap(self, position: int, card: int, drawn: int | None = None) -> TurnEnd:
        part, row = self.places[position]
        new = swapped(self.cards[part], row, card)
        hand = combined(self.rests[part], self.odds.of_part(self.parts.of(new), drawn))
        hand = self._with_bonus(hand, [*self.cards[:part], new, *self.cards[part + 1 :]])
        return TurnEnd(hand, self.cards[part][row], self.view.ruleset.face_up and not hand.hidden)

    def of_ends(self, ends: Sequence[TurnEnd]) -> list[MoveValue]:
        return [
            MoveValue(own - others + (0 if is_last_turn else self.delay), own, others, [(1, end)])
            for end, (own, others, is_last_turn) in zip(ends, self.forecaster(ends), strict=True)
        ]

    def _distinct(self, *, hidden: bool) -> list[int]:
        """The positions that are hidden or known, less those that are just like another."""
        alike: dict[object, int] = {}
        for position, (part, row) in self.places.items():
            cards = self.cards[part]
            if (cards[row] is None) == hidden:
                alike.setdefault(position if self.parts.crossed else (cards, cards[row]), position)
        return list(alike.values())

    def _draw(self) -> MoveValue:
        chances = self.odds.chances
        if not self.view.stock and (pile := self.view.discard[:-1]):
            ranks = [card.rank for card in pile]
            chances = [ranks.count(rank) / len(ranks) for rank in self.parts.ranks]
        if self.view.closer is not None:
            return _average(chances, self._last_draw)

        flip = self.view.ruleset.flip
        flips = [] if flip == "never" else self._flips(None, may_pass=False)
        known, hidden = self._distinct(hidden=False), self._distinct(hidden=True)

        def best_use(card: int) -> MoveValue:
            ends = [] if flip == "must" else [TurnEnd(self.hand, card, closes=False)]
            for positions in known, hidden:
                swaps = [self._swap(position, card, drawn=card) for position in positions]
                swaps.sort(key=lambda end: end.hand.score)
                ends += [end for end in swaps[:SHORTLIST] if self._is_plausible(end)]
            return min([*self.of_ends(ends), *flips])

        return _average(chances, best_use)

    def _is_plausible(self, end: TurnEnd) -> bool:
        return end.top is None or end.hand.score < self.hand.score + 2 * self.parts.unit

    def _last_draw(self, card: int) -> MoveValue:
        """With no network to run, there is time to count the cards again, and try every place."""
        odds = self.odds
        if self.view.stock:
            self._estimate_hands(odds.without(card))
        ends = [TurnEnd(self.hand, card, False), *(self._swap(at, card) for at in self.places)]
        best = min(self.of_ends(ends))
        self._estimate_hands(odds)
        return best

    def _flips(self, top: int | None, *, may_pass: bool = True) -> list[MoveValue]:
        """The ways to go on after a discard, under the ``flip`` rule."""
        values = [self._flip(position, top) for position in self._distinct(hidden=True)]
        if not values or (may_pass and self.view.ruleset.flip == "may"):
            values += self.of_ends([TurnEnd(self.hand, top, closes=False)])
        return values

    def _flip(self, position: int, top: int | None) -> MoveValue:
        ranks = range(len(self.parts.ranks))
        values = self.of_ends(
            [self._swap(position, card, card)._replace(top=top) for card in ranks]
        )
        return _average(self.odds.chances, values.__getitem__)


def _average(chances: Sequence[float], value_of: Callable[[int], MoveValue]) -> MoveValue:
    terms = [(chance, value_of(card)) for card, chance in enumerate(chances) if chance]
    return MoveValue(
        sum(chance * value.cost for chance, value in terms),
        sum(chance * value.own for chance, value in terms),
        sum(chance * value.others for chance, value in terms),
        [(chance * then, end) for chance, value in terms for then, end in value.ends],
    )
