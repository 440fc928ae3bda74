from collections import Counter
from itertools import combinations
from random import Random

import pytest

from scorer.rules import RuleError
from scorer.rules.draw import mixed, table_sizes


def draw(people, sittings, seed):
    random, earlier = Random(seed), []
    for _ in range(sittings):
        earlier.append(mixed(range(people), table_sizes(people), earlier, random))
    return earlier


@pytest.mark.parametrize(
    ("people", "size", "most", "sizes"),
    [
        (14, 4, 8, [4, 4, 3, 3]),
        (13, 4, 8, [5, 4, 4]),
        (6, 4, 8, [3, 3]),
        (5, 4, 8, [5]),
        (2, 8, 8, [2]),
        (5, 2, 8, [3, 2]),
        (11, 8, 8, [6, 5]),
        (13, 4, 4, [4, 3, 3, 3]),
    ],
)
def test_how_many_tables(people, size, most, sizes):
    assert table_sizes(people, size, most) == sizes


def test_one_person_is_no_sitting():
    with pytest.raises(RuleError, match="at least two"):
        table_sizes(1)


@pytest.mark.parametrize(("people", "seeds"), [(16, 100), (20, 10), (200, 1)])
def test_nobody_meets_twice_in_three_sittings(people, seeds):
    for seed in range(seeds):
        sittings = draw(people, 3, seed)
        pairs = Counter(p for s in sittings for table in s for p in combinations(sorted(table), 2))
        assert max(pairs.values()) == 1, seed
        for sitting in sittings:
            assert sorted(who for table in sitting for who in table) == list(range(people))


@pytest.mark.parametrize(("people", "most"), [(14, 2), (15, 1), (18, 1), (22, 1), (27, 1)])
def test_the_small_tables_are_shared_out(people, most):
    for seed in range(5):
        small = [t for sitting in draw(people, 3, seed) for t in sitting if len(t) == 3]
        turns = Counter(who for table in small for who in table)
        assert max(turns.values()) == most, seed
