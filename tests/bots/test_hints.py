"""A hint's reason is held to the cards: by counting, by playing the move, and by changing them."""

from collections import Counter
from dataclasses import replace
from functools import cache, partial
from math import perm
from statistics import fmean

import pytest

from scorer.bots import LEVELS, choose
from scorer.bots.coach import rank_moves
from scorer.bots.hints import Place, Why, hint
from scorer.rules import GOLF, HUSARENGOLF, Hand, Rank, score_hand
from scorer.rules.cards import Card
from scorer.rules.games import read_ruleset
from scorer.rules.moves import Move, Verb
from scorer.rules.play import apply
from scorer.rules.state import pack
from scorer.rules.view import view_of
from tests.support.playouts import SCREEN_PRESETS, entered, play

OTHER_RULES = "golf4", "golf4 pairs=column", "golf layout=9 matched_rows=on closer_doubles=on"
HOLES = {GOLF: 24, HUSARENGOLF: 24} | dict.fromkeys(
    [*SCREEN_PRESETS, *map(read_ruleset, OTHER_RULES)], 6
)
SWAPS = Verb.TAKE, Verb.PLACE
ABOUT_THE_HAND = {Why.MATCHES, Why.LOWER, Why.BEATS_HIDDEN, Why.MAY_MATCH}


class Position:
    """A seat to move, its hint, and a plain count of the cards that shares no code with bots."""

    def __init__(self, state):
        self.state, self.ruleset, [self.seat] = state, state.ruleset, state.to_move
        self.view = view = view_of(state, self.seat)
        self.hint = hint(view)
        # In points. Where hands lie face down, the coach also reads the others' moves.
        self.slack = 0.2 if self.ruleset.face_up else 0.6
        self.next_seat = (self.seat + 1) % len(view.grids)
        self.grids = [[card and card.rank for card in grid] for grid in view.grids]
        self.own, self.card = self.grids[self.seat], (view.holding or view.discard[-1]).rank
        seen = [*view.discard, view.holding, *(card for grid in view.grids for card in grid)]
        self.unseen = Counter(card.rank for card in pack(self.ruleset, len(view.grids)))
        self.unseen -= Counter(card.rank for card in seen if card)
        self.average = fmean(self.ruleset.values[rank] for rank in self.unseen.elements())

    def __str__(self):
        return f"{self.ruleset}, seat {self.seat} of {self.grids} with {self.card}: {self.hint}"

    def score(self, grid):
        """On average over the unseen cards."""
        ruleset, points = self.ruleset, self.ruleset.values
        if None not in grid:
            return score_hand(Hand(tuple(grid)), ruleset)
        total = sum(points[rank] if rank else self.average for rank in grid)
        total -= sum(points[grid[at]] for at in ruleset.matched(grid))
        # Only in face-up columns does the coach count on matches that are still to come.
        for column in ([grid[at] for at in column] for column in ruleset.columns):
            hidden = column.count(None) * (ruleset.has_pairs and ruleset.face_up)
            for rank in (rank for rank in points if hidden and set(column) <= {rank, None}):
                chance = perm(self.unseen[rank], hidden) / perm(self.unseen.total(), hidden)
                total -= chance * len(column) * points[rank]
        return total + ruleset.bonus(grid)

    def saves(self, card, at, grid):
        return self.score(grid) - self.score([*grid[:at], card, *grid[at + 1 :]])

    def best_use(self, card, grid):
        return max(0, *(self.saves(card, at, grid) for at in range(len(grid))))

    def use_of_a_draw(self, grid):
        uses = [self.best_use(rank, grid) for rank in self.unseen]
        return fmean(uses, list(self.unseen.values()))

    def after(self, move):
        return apply(self.state, self.seat, move, list)

    def hidden_after(self, move):
        return view_of(self.after(move), self.seat).grids[self.seat].count(None)

    def can_end(self, move):
        """By itself, or with the last card that is turned up after a discard."""
        flips = move.verb is Verb.DISCARD and self.ruleset.flip != "never"
        return self.after(move).closer == self.seat or (flips and self.own.count(None) == 1)


@cache
def positions(ruleset):
    found = []
    for seed in range(HOLES[ruleset]):
        players = [partial(choose, LEVELS[(seed + seat) % 3]) for seat in range(2 + seed // 2 % 3)]
        states = play(ruleset, players, seed).states[len(players) : -1]
        # Whether to draw is slow to judge and mostly plain: a sample does, until near the end.
        early, late = states[:-8], states[-8:]
        found += map(Position, (s for n, s in enumerate(early) if s.holding or n % 7 == 0))
        found += map(Position, late)
    return found


def with_reason(*whys):
    found = [p for ruleset in HOLES for p in positions(ruleset) if p.hint.reason.why in whys]
    assert found
    return found


def test_a_hint_gives_the_best_move_and_its_true_gain():
    for position in with_reason(*Why)[::20]:
        found = position.hint
        losses = {each.move: each.loss for each in rank_moves(position.view)}
        assert (losses[found.move], losses[found.instead_of]) == (0, found.gain), str(position)


def test_a_reason_about_the_hand_is_true_and_accounts_for_a_good_part_of_the_gain():
    for position in with_reason(*ABOUT_THE_HAND):
        found, card, own = position.hint, position.card, position.own
        [at], points = found.move.positions, position.ruleset.values
        column = next(column for column in position.ruleset.columns if at in column)
        partners = {own[other] for other in column if other != at}
        assert found.move.verb in SWAPS
        assert Place(position.seat, at) in found.reason.places
        assert position.saves(card, at, own) > found.gain / 3 - position.slack, str(position)
        assert {
            Why.MATCHES: own[at] != card
            and at in position.ruleset.matched([*own[:at], card, *own[at + 1 :]]),
            Why.LOWER: own[at] is not None,
            Why.BEATS_HIDDEN: own[at] is None and points[card] < position.average + position.slack,
            Why.MAY_MATCH: position.ruleset.has_pairs and None in partners <= {card, None},
        }[found.reason.why], str(position)


def test_a_card_that_is_passed_over_for_the_hands_sake_does_nothing_or_less_than_a_draw():
    for position in with_reason(Why.NO_USE, Why.DRAW_DOES_MORE):
        move = Verb.DISCARD if position.hint.reason.why is Why.NO_USE else Verb.DRAW
        otherwise = position.use_of_a_draw(position.own) if move is Verb.DRAW else 0
        assert position.hint.move.verb is move
        assert position.best_use(position.card, position.own) <= otherwise + position.slack, str(
            position
        )


def test_a_card_that_is_kept_from_the_next_player_is_one_that_they_could_have_had_and_used():
    for position in with_reason(Why.DENIES_MATCH, Why.DENIES_CARD):
        found, theirs = position.hint, position.grids[position.next_seat]
        card, other = found.reason.card, position.after(found.instead_of)
        assert other.discard[-1].rank == card, str(position)
        assert position.state.closer != position.next_seat
        assert position.best_use(card, theirs) > 0, str(position)
        if found.reason.why is Why.DENIES_MATCH:
            meant = {at for seat, at in found.reason.places if seat == position.next_seat}
            assert {theirs[at] for at in meant} == {card}
            assert any(len({*c} - meant) == 1 and meant < {*c} for c in position.ruleset.columns)


def test_without_the_next_players_matching_card_the_move_gains_less():
    """So that is the real reason, and not just something that is also true."""
    falls = []
    for position in with_reason(Why.DENIES_MATCH):
        found, view, points = position.hint, position.view, position.ruleset.values
        free = [rank for rank in points if not any(rank in grid for grid in position.grids)]
        if free := [rank for rank in free if rank != position.card and position.unseen[rank]]:
            card = found.reason.card
            other = Card(min(free, key=lambda rank: abs(points[rank] - points[card])))
            grids = list(view.grids)
            grids[position.next_seat] = tuple(
                other if each and each.rank == card else each for each in grids[position.next_seat]
            )
            losses = {a.move: a.loss for a in rank_moves(replace(view, grids=tuple(grids)))}
            falls.append(1 - (losses[found.instead_of] - losses[found.move]) / found.gain)
    assert len(falls) > 10
    assert fmean(fall > 0.25 for fall in falls) > 0.9


def test_a_move_that_is_said_to_end_the_hole_or_to_avoid_that_does():
    for position in with_reason(Why.ENDS_AHEAD, Why.ENDS_ANYWAY, Why.ENDS_LONG_HOLE, Why.PLAYS_ON):
        found = position.hint
        ends, goes_on = found.move, found.instead_of
        if found.reason.why is Why.PLAYS_ON:
            ends, goes_on = goes_on, ends
        assert position.state.closer is None
        assert position.can_end(ends), str(position)
        assert position.after(goes_on).closer is None, str(position)
        if found.reason.why is Why.ENDS_LONG_HOLE:
            assert position.state.turns > 6 * len(position.grids)


def test_a_hand_that_is_said_to_look_the_lowest_does_and_mostly_is():
    held = []
    for position in with_reason(Why.ENDS_AHEAD):
        move, own = position.hint.move, position.own
        saved = position.saves(position.card, *move.positions, own) if move.verb in SWAPS else 0
        others = [position.score(grid) for grid in position.grids if grid is not own]
        assert position.score(own) - saved < min(others) + position.slack, str(position)
        scores = [score_hand(hand, position.ruleset) for hand in position.after(move).hands]
        held.append(scores[position.seat] == min(scores))
    assert fmean(held) > 0.6


def test_a_reason_about_hidden_cards_tells_the_two_moves_apart():
    for position in with_reason(Why.UNCOVERS, Why.STAYS_COVERED):
        found, hidden = position.hint, position.own.count(None)
        uncovers, leaves = found.move, found.instead_of
        if found.reason.why is Why.STAYS_COVERED:
            uncovers, leaves = leaves, uncovers
        assert position.hidden_after(leaves) == hidden > 0, str(position)
        if uncovers.verb is Verb.DISCARD:
            assert position.ruleset.flip != "never"
        elif uncovers.verb is not Verb.DRAW:
            assert position.hidden_after(uncovers) == hidden - 1, str(position)


def test_a_close_call_is_close_and_an_only_move_is_alone():
    assert max(position.hint.gain for position in with_reason(Why.CLOSE_CALL)) < 0.65
    assert {len(position.view.legal) for position in with_reason(Why.ONLY_MOVE)} == {1}


@pytest.mark.parametrize("ruleset", HOLES, ids=str)
def test_nearly_every_hint_has_a_fact_to_name(ruleset):
    assert fmean(p.hint.reason.why is Why.OUTLOOK for p in positions(ruleset)) < 0.06


@pytest.mark.parametrize(
    ("own", "other", "drawn", "why", "places"),
    [
        ("9 K ? ? ? ?", "5 8", "9", Why.MATCHES, [(0, 0), (0, 3)]),
        ("2 6 ? 3 ? ?", "A K J ? ? ?", "J", Why.DENIES_MATCH, [(1, 2)]),
        ("3 4 K 3 4 ?", "9 8 7 Q 6 ?", "J", Why.ENDS_AHEAD, []),
    ],
)
def test_a_high_card_is_kept_for_a_pair_against_a_pair_or_to_go_out(own, other, drawn, why, places):
    found = hint(entered(GOLF, own, other, "10", drawn))
    assert (found.move.verb, found.instead_of) == (Verb.PLACE, Move(Verb.DISCARD))
    assert (found.reason.why, list(found.reason.places)) == (why, places)


def test_a_swap_is_passed_over_that_would_give_the_next_player_a_low_card():
    found = hint(entered(GOLF, "A 5 2 ? A 6", "7 4 3 7 ? A", "6"))
    assert (str(found.move), str(found.instead_of)) == ("draw", "take 2")
    assert found.reason == (Why.DENIES_CARD, (Place(0, 2),), Rank.TWO)


@pytest.mark.parametrize(("rounds", "why"), [(3, Why.PLAYS_ON), (25, Why.ENDS_LONG_HOLE)])
def test_a_knock_that_only_impatience_speaks_for_says_so(rounds, why):
    assert hint(entered(HUSARENGOLF, "A 3 4 5", "", "9", rounds=rounds)).reason.why is why
