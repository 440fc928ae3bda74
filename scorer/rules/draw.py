"""Who sits where at a games night. People are anything that can be told apart, such as ids."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate, pairwise, permutations
from math import exp
from random import Random
from typing import TypeVar

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS, Ruleset

Who = TypeVar("Who", bound=Hashable)

USUAL_TABLE_SIZE = 4
# The search for a mixed sitting: how long it goes on, and how readily it accepts a worse draw.
SWAPS_TRIED = 30_000
MEETING_COST = 4
HEAT = 1.1


def most_seats(ruleset: Ruleset) -> int:
    """How many can play at one table by these rules."""
    for players in range(MAX_PLAYERS, MIN_PLAYERS, -1):
        try:
            ruleset.check_players(players)
        except RuleError:
            continue
        return players
    return MIN_PLAYERS


def table_sizes(people: int, size: int = USUAL_TABLE_SIZE, most: int = MAX_PLAYERS) -> list[int]:
    """The larger tables come first.

    >>> table_sizes(14), table_sizes(13)
    ([4, 4, 3, 3], [5, 4, 4])
    """
    if people < MIN_PLAYERS:
        raise RuleError(gettext_noop("A sitting needs at least two people."))
    nearest = (2 * people + size) // (2 * size)
    tables = min(max(nearest, -(-people // most)), people // MIN_PLAYERS)
    each, spare = divmod(people, tables)
    return [each + 1] * spare + [each] * (tables - spare)


def in_order(people: Sequence[Who], sizes: Sequence[int]) -> list[list[Who]]:
    """The first together, and so on down."""
    return [list(people[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]


def mixed(
    people: Sequence[Who],
    sizes: Sequence[int],
    earlier: Sequence[Sequence[Sequence[Who]]],
    random: Random,
) -> list[list[Who]]:
    """As few as possible meet again, and then the small tables go to those who had them least.

    ``earlier`` has the tables of each sitting so far. Two people swap seats at random, and a swap
    that makes the draw worse is mostly taken back. That ends at a draw which cannot be bettered,
    or after a number of swaps that is the same for any number of people.
    """
    people = random.sample(people, len(people))
    met, had_small = _history(people, earlier)
    tables = in_order(range(len(people)), sizes)
    is_small = [size < max(sizes) for size in sizes]
    seats = [(table, seat) for table, size in enumerate(sizes) for seat in range(size)]
    at_small = [had_small[tables[table][seat]] for table, seat in seats if is_small[table]]
    meetings = sum(met[one][other] for table in tables for one, other in permutations(table, 2))
    # Both are 0 for a perfect draw.
    cost = meetings // 2, sum(at_small) - sum(sorted(had_small)[: len(at_small)])
    least, best = cost, [*map(list, tables)]

    for _ in range(SWAPS_TRIED if len(tables) > 1 else 0):
        if least == (0, 0):
            break
        (here, seat), (there, other_seat) = random.choices(seats, k=2)
        if here == there:
            continue
        one, other = tables[here][seat], tables[there][other_seat]
        ones, others = met[one], met[other]
        more = sum(others[each] - ones[each] for each in tables[here])
        more += sum(ones[each] - others[each] for each in tables[there]) - 2 * ones[other]
        unfair = (is_small[here] - is_small[there]) * (had_small[other] - had_small[one])
        worse = MEETING_COST * more + unfair
        if worse <= 0 or random.random() < exp(-worse / HEAT):
            tables[here][seat], tables[there][other_seat] = other, one
            cost = cost[0] + more, cost[1] + unfair
            if cost < least:
                least, best = cost, [*map(list, tables)]
    return [[people[each] for each in table] for table in best]


def _history(
    people: Sequence[Who], earlier: Sequence[Sequence[Sequence[Who]]]
) -> tuple[list[Counter[int]], list[int]]:
    """By their place in ``people``: how often each met each, and sat at one of the small tables."""
    place = {who: at for at, who in enumerate(people)}
    met: list[Counter[int]] = [Counter() for _ in people]
    had_small = [0] * len(people)
    for sitting in earlier:
        largest = max(map(len, sitting), default=0)
        for table in sitting:
            still_here = [place[who] for who in table if who in place]
            for one in still_here:
                met[one].update(other for other in still_here if other != one)
                had_small[one] += len(table) < largest
    # Squared, as a third small table is worse than two people's second.
    return met, [count**2 for count in had_small]
