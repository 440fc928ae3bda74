"""From the points of each hole to totals, places, the next dealer and the end of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter

MAX_HOLES = 200
MAX_TARGET = 9999
STANDARD_HOLES = 9

Points = tuple[int | None, ...]


@dataclass(frozen=True)
class Length:
    """When a game ends: after ``holes``, or when anyone reaches ``target``, whichever is first."""

    holes: int | None = STANDARD_HOLES
    target: int | None = None
    play_on_to: int = 0
    """The table chose to play at least this many holes."""
    stopped: bool = False
    """The table chose to end the game as it stands."""


@dataclass(frozen=True)
class Stay:
    """The holes for which a seat is in the game."""

    joined_after: int = 0
    left_after: int | None = None
    start: int | None = None
    """The total that the seat starts on; by default the highest at the table when it joins."""

    def includes(self, hole: int) -> bool:
        return self.joined_after < hole and (self.left_after is None or hole <= self.left_after)


@dataclass(frozen=True)
class Row:
    """One hole on the scorecard, in seat order. Points are None for a seat not in the game."""

    number: int
    points: Points
    totals: tuple[int, ...]
    dealer: int
    counted: bool


@dataclass(frozen=True)
class Standing:
    start: int
    total: int
    rank: int
    out: bool
    """The seat left early, or joins only after the holes that count."""


@dataclass(frozen=True)
class Tally:
    rows: tuple[Row, ...]
    standings: tuple[Standing, ...]
    finished: bool
    dealer: int
    """The seat that deals the next hole."""
    reached: bool = False
    """Whether the game has run its length, so that only playing on keeps it going."""

    @property
    def holes_counted(self) -> int:
        return sum(row.counted for row in self.rows)


def tally(
    holes: Sequence[Points],
    stays: Sequence[Stay],
    length: Length,
    first_dealer: int | None = None,
    carry: Callable[[Sequence[int]], int] = itemgetter(-1),
) -> Tally:
    """Add up a game. A seat that is in the game but has None for a hole sat it out.

    ``carry`` is the game's ``Ruleset.carry``, for one whose totals do more than add up.
    """
    sums: list[list[int]] = [[] for _stay in stays]
    totals = [0] * len(stays)
    starts = [0] * len(stays)
    rows: list[Row] = []
    dealer = _next_in_game(len(stays) - 1 if first_dealer is None else first_dealer, stays, 1)
    reached = over = False

    def seat_newcomers(played: int) -> None:
        seated = [seat for seat, stay in enumerate(stays) if stay.includes(played)]
        staying = [seat for seat in seated if stays[seat].includes(played + 1)]
        highest = max((totals[seat] for seat in staying or seated), default=0)
        for seat, stay in enumerate(stays):
            if stay.joined_after == played:
                starts[seat] = highest if stay.start is None else stay.start
                totals[seat] = starts[seat]

    seat_newcomers(0)
    for number, entered in enumerate(holes, 1):
        points = _charge_absent(entered, stays, number)
        counted = not over
        if counted:
            for seat, cost in enumerate(points):
                if cost is not None:
                    sums[seat].append(totals[seat] + cost)
                    totals[seat] = carry(sums[seat])
            reached = reached or _reached(length, number, points, totals)
            over = (reached and number >= length.play_on_to) or number >= MAX_HOLES
        rows.append(Row(number, points, tuple(totals), dealer, counted))
        if not over:
            seat_newcomers(number)
        dealer = _next_in_game(dealer + 1, stays, number + 1)

    last = sum(row.counted for row in rows)
    finished = over or length.stopped or sum(stay.includes(last + 1) for stay in stays) < 2
    # Whoever leaves after the hole that ends the game has still finished it.
    outs = [not stay.includes(last if over else last + 1) for stay in stays]
    if finished:
        outs = [out or stay.joined_after >= last > 0 for out, stay in zip(outs, stays, strict=True)]
    played = [sum(hole[seat] is not None for hole in holes[:last]) for seat in range(len(stays))]
    order = [
        (out, -count if out else 0, total)
        for out, count, total in zip(outs, played, totals, strict=True)
    ]
    standings = tuple(
        Standing(start, total, 1 + sum(other < own for other in order), out)
        for start, total, own, out in zip(starts, totals, order, outs, strict=True)
    )
    return Tally(tuple(rows), standings, finished, dealer, reached)


def _charge_absent(entered: Points, stays: Sequence[Stay], number: int) -> Points:
    highest = max((points for points in entered if points is not None), default=0)
    return tuple(
        (highest if points is None else points) if stay.includes(number) else None
        for points, stay in zip(entered, stays, strict=True)
    )


def _reached(length: Length, number: int, points: Points, totals: Sequence[int]) -> bool:
    if length.holes is not None and number >= length.holes:
        return True
    return length.target is not None and any(
        total >= length.target
        for total, cost in zip(totals, points, strict=True)
        if cost is not None
    )


def _next_in_game(seat: int, stays: Sequence[Stay], hole: int) -> int:
    """The first seat, clockwise from this one and including it, that plays the hole."""
    clockwise = [(seat + step) % len(stays) for step in range(len(stays))]
    return next((seat for seat in clockwise if stays[seat].includes(hole)), clockwise[0])
