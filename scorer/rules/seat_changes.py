"""Joining, leaving and changing places: from one scorecard to the next. Seats go by their id."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from scorer.rules.errors import Outdated, RuleError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.hole_changes import CHANGED, end
from scorer.rules.names import name_key
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.rules.scoring import Entry, HoleScore
from scorer.rules.standings import Length, Stay

T = TypeVar("T")


def join(card: Scorecard, name: str, after: int | None, start: int | None) -> Scorecard:
    """Seat a newcomer from the next hole on, after this seat or else last."""
    _require_in_progress(card)
    place = len(card.seats) if after is None else seat_of(card, after).position + 1
    return _seat(card, name, Stay(joined_after=len(card.holes), start=start), place)


def add_forgotten(card: Scorecard, name: str, hands: Sequence[Hand | None]) -> Scorecard:
    """Seat someone who played from the start, with their hand in each hole, or None to sit out.

    Each hole is scored again. The game stays finished, and every hole that counted still does.
    """
    if len(hands) != len(card.holes) or not card.tally.finished:
        raise Outdated(CHANGED)
    if not any(hands):
        raise RuleError(gettext_noop("Enter at least one hand."))
    seated, holes = _seat(card, name, Stay(), len(card.seats)), []
    for hole, hand in zip(seated.holes, hands, strict=True):
        entry = replace(hole.entry, hands=(*hole.entry.hands[:-1], hand))
        holes.append(replace(hole, entry=entry, score=entry.score(card.ruleset)))
    seated, counted = replace(seated, holes=tuple(holes)), card.tally.holes_counted
    if seated.tally.holes_counted < counted:
        seated = replace(seated, length=replace(card.length, play_on_to=counted))
    return end(seated)


def move_up(card: Scorecard, seat_id: int) -> Scorecard:
    """Change places with the seat before. Whoever was to deal still is."""
    _require_in_progress(card)
    seat, seats = seat_of(card, seat_id), list(card.seats)
    seats.insert(max(seat.position - 1, 0), seats.pop(seat.position))
    moved = _reseat(card, seats, card.first_dealer)
    return _with_dealer(moved, moved.seats[seats.index(card.dealer)])


def pick_dealer(card: Scorecard, seat_id: int) -> Scorecard:
    """This seat deals the next hole, and the deal moves on from there."""
    _require_in_progress(card)
    seat = seat_of(card, seat_id)
    if not seat.stay.includes(card.next_hole):
        raise Outdated(gettext_noop("That player is no longer in this game."))
    return _with_dealer(card, seat)


def edit(card: Scorecard, seat_id: int, name: str, start: int | None) -> Scorecard:
    seat = seat_of(card, seat_id)
    if name != seat.name:
        _require_new([other for other in card.seats if other != seat], name)
    return _with_stay(card, replace(seat, name=name), start=start)


def leave(card: Scorecard, seat_id: int) -> Scorecard:
    """One who has not been in any hole goes without a trace."""
    seat = seat_of(card, seat_id)
    last_hole = max(len(card.holes), seat.stay.joined_after)
    # An undo can leave a player due to leave after a hole that is now still to come.
    if seat.stay.left_after is not None and seat.stay.left_after <= last_hole:
        return card
    _require_in_progress(card)
    if seat.stay.joined_after >= last_hole and len(card.seats) > MIN_PLAYERS:
        others = [other for other in card.seats if other != seat]
        dealer = card.first_dealer + (card.first_dealer == seat.position)
        return _reseat(card, others, dealer % len(card.seats))

    left = _with_stay(card, seat, left_after=last_hole)
    # A newcomer stays on the total that they were given, though its owner has now left.
    for other, was, now in zip(left.seats, card.tally.standings, left.tally.standings, strict=True):
        if was.start != now.start:
            left = _with_stay(left, other, start=was.start)
    return left


def come_back(card: Scorecard, seat_id: int) -> Scorecard:
    """The holes that they missed count as sat out."""
    return _with_stay(card, seat_of(card, seat_id), left_after=None)


def rematch_seats(card: Scorecard) -> Sequence[Entrant]:
    """Whoever was left at the end or, if they are too few, everyone."""
    left = card.seats_in(card.next_hole)
    return left if len(left) >= MIN_PLAYERS else card.seats


def rematch(card: Scorecard) -> Scorecard:
    """The same game again, with its handicaps, and the deal moving on."""
    seats = rematch_seats(card)
    return Scorecard.blank(
        card.ruleset,
        Length(card.length.holes, card.length.target),
        [seat.name for seat in seats],
        seats.index(card.dealer),
        [None if seat.stay.joined_after else seat.stay.start for seat in seats],
    )


def seat_of(card: Scorecard, seat_id: int) -> Entrant:
    for seat in card.seats:
        if seat.id == seat_id:
            return seat
    raise Outdated(gettext_noop("That player is no longer in this game."))


def _seat(card: Scorecard, name: str, stay: Stay, place: int) -> Scorecard:
    if len(card.seats) >= MAX_PLAYERS:
        raise RuleError(gettext_noop("A game has at most %(limit)d players."), limit=MAX_PLAYERS)
    card.ruleset.check_players(len(card.seats_in(card.next_hole)) + 1)
    _require_new(card.seats, name)
    seats = [*card.seats[:place], Entrant(-1, name, stay), *card.seats[place:]]
    return _reseat(card, seats, card.first_dealer)


def _with_dealer(card: Scorecard, dealer: Entrant) -> Scorecard:
    if card.dealer == dealer:
        return card
    if not card.holes:
        return replace(card, first_dealer=dealer.position)
    for seat in card.seats:
        if seat.stay.deals == card.next_hole:
            card = _with_stay(card, seat, deals=None)
    return _with_stay(card, dealer, deals=card.next_hole)


def _with_stay(card: Scorecard, seat: Entrant, **changes: Any) -> Scorecard:
    seats = list(card.seats)
    seats[seat.position] = replace(seat, stay=replace(seat.stay, **changes))
    return replace(card, seats=tuple(seats))


def _reseat(card: Scorecard, seats: Sequence[Entrant], dealer: int) -> Scorecard:
    """Every figure moves with its seat. The seats and the dealer come with their old positions."""
    order = [seat.position for seat in seats]

    def moved(values: Sequence[T | None]) -> tuple[T | None, ...]:
        return tuple(map(dict(enumerate(values)).get, order))

    def rewritten(hole: PlayedHole) -> PlayedHole:
        entry, score = hole.entry, hole.score
        closer = None if entry.closer is None else order.index(entry.closer)
        return replace(
            hole,
            entry=Entry(moved(entry.hands), closer, entry.points_only),
            score=HoleScore(moved(score.scores), moved(score.points)),
        )

    return replace(
        card,
        seats=tuple(replace(seat, position=position) for position, seat in enumerate(seats)),
        first_dealer=order.index(dealer),
        holes=tuple(map(rewritten, card.holes)),
    )


def _require_new(seats: Sequence[Entrant], name: str) -> None:
    for seat in seats:
        if name_key(seat.name) == name_key(name):
            raise RuleError(gettext_noop("%(name)s is already in this game."), name=seat.name)


def _require_in_progress(card: Scorecard) -> None:
    if card.tally.finished:
        message = gettext_noop("The game is over. Choose to play on before you change the players.")
        raise Outdated(message, "over")
