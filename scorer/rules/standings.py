"""From the points of each hole to totals, places, the next dealer and the end of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

MAX_HOLES = 200
MAX_TARGET = 9999
STANDARD_HOLES = 9

Points = tuple[int | None, ...]


class Drop(NamedTuple):
    """A total that lands exactly ``at`` this falls ``to`` that, once a game for each player."""

    at: int
    to: int

    def total(self, sums: Sequence[int]) -> int:
        return self.to if sums[-1] == self.at and self.at not in sums[:-1] else sums[-1]


class Counting(Protocol):
    """What adding up asks of a ``Ruleset``."""

    @property
    def sign(self) -> int: ...

    def carry(self, sums: Sequence[int]) -> int: ...


@dataclass(frozen=True)
class Length:
    """When a game ends: after ``holes``, or when anyone reaches ``target``, whichever is first.

    With neither, it ends when the table says so.
    """

    holes: int | None = STANDARD_HOLES
    target: int | None = None
    play_on_to: int = 0
    """The table chose to play at least this many holes."""
    stopped: bool = False
    """The table chose to end the game as it stands."""

    @property
    def is_open(self) -> bool:
        return self.holes is None and self.target is None

    @property
    def ended_early(self) -> bool:
        return self.stopped and not self.is_open


@dataclass(frozen=True)
class Stay:
    """The holes for which a seat is in the game."""

    joined_after: int = 0
    left_after: int | None = None
    start: int | None = None
    """The total that the seat starts on; by default the worst at the table when it joins."""
    deals: int | None = None
    """The hole that the table picked this seat to deal. The deal moves on from there."""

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
    drops: tuple[int, ...] = ()
    """What the game's rules took off each total after this hole."""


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
    ruleset: Counting | None = None,
) -> Tally:
    """Add up a game. A seat that is in the game but has None for a hole sat it out.

    Without a ``ruleset``, points only add up and the lowest total wins.
    """
    sign = ruleset.sign if ruleset else 1
    sums: list[list[int]] = [[] for _stay in stays]
    totals = [0] * len(stays)
    starts = [0] * len(stays)
    rows: list[Row] = []
    dealer = _next_in_game(len(stays) - 1 if first_dealer is None else first_dealer, stays, 1)
    picked = {stay.deals: seat for seat, stay in enumerate(stays)}
    reached = over = False

    def seat_newcomers(played: int) -> None:
        seated = [seat for seat, stay in enumerate(stays) if stay.includes(played)]
        staying = [seat for seat in seated if stays[seat].includes(played + 1)]
        worst = _worst((totals[seat] for seat in staying or seated), sign)
        for seat, stay in enumerate(stays):
            if stay.joined_after == played:
                starts[seat] = worst if stay.start is None else stay.start
                totals[seat] = starts[seat]

    seat_newcomers(0)
    for number, entered in enumerate(holes, 1):
        points = _charge_absent(entered, stays, number, sign)
        counted, drops = not over, [0] * len(stays)
        if counted:
            for seat, cost in enumerate(points):
                if cost is not None:
                    sums[seat].append(totals[seat] + cost)
                    totals[seat] = ruleset.carry(sums[seat]) if ruleset else sums[seat][-1]
                    drops[seat] = sums[seat][-1] - totals[seat]
            reached = reached or _reached(length, number, points, totals)
            over = (reached and number >= length.play_on_to) or number >= MAX_HOLES
        rows.append(Row(number, points, tuple(totals), dealer, counted, tuple(drops)))
        if not over:
            seat_newcomers(number)
        dealer = _next_in_game(picked.get(number + 1, dealer + 1), stays, number + 1)

    last = sum(row.counted for row in rows)
    finished = over or length.stopped or sum(stay.includes(last + 1) for stay in stays) < 2
    # Whoever leaves after the hole that ends the game has still finished it.
    outs = [not stay.includes(last if over else last + 1) for stay in stays]
    if finished:
        outs = [out or stay.joined_after >= last > 0 for out, stay in zip(outs, stays, strict=True)]
    played = [sum(hole[seat] is not None for hole in holes[:last]) for seat in range(len(stays))]
    order = [
        (out, -count if out else 0, sign * total)
        for out, count, total in zip(outs, played, totals, strict=True)
    ]
    standings = tuple(
        Standing(start, total, 1 + sum(other < own for other in order), out)
        for start, total, own, out in zip(starts, totals, order, outs, strict=True)
    )
    return Tally(tuple(rows), standings, finished, dealer, reached)


def _worst(figures: Iterable[int], sign: int) -> int:
    return max(figures, key=sign.__mul__, default=0)


def _charge_absent(entered: Points, stays: Sequence[Stay], number: int, sign: int) -> Points:
    worst = _worst((points for points in entered if points is not None), sign)
    return tuple(
        (worst if points is None else points) if stay.includes(number) else None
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
