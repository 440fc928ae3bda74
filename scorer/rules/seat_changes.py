"""Joining, leaving and coming back: from one scorecard to the next. Seats are named by their id."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from scorer.rules.errors import Outdated, RuleError, gettext_noop
from scorer.rules.names import name_key
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.rules.scoring import Entry, HoleScore
from scorer.rules.standings import Length, Stay

T = TypeVar("T")


def join(card: Scorecard, name: str, after: int | None, start: int | None) -> Scorecard:
    """Seat a newcomer from the next hole on, after this seat or else last."""
    _require_in_progress(card)
    if len(card.seats) >= MAX_PLAYERS:
        raise RuleError(gettext_noop("A game has at most %(limit)d players."), limit=MAX_PLAYERS)
    card.ruleset.check_players(len(card.seats_in(card.next_hole)) + 1)
    _require_new(card.seats, name)
    place = len(card.seats) if after is None else seat_of(card, after).position + 1
    newcomer = Entrant(-1, name, Stay(joined_after=len(card.holes), start=start))
    return _reseat(card, [*card.seats[:place], newcomer, *card.seats[place:]], card.first_dealer)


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
