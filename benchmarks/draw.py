"""Drawing the tables for 200 people, against drawing them for 20."""

from random import Random
from time import perf_counter

from scorer.rules.draw import mixed, table_sizes

EVENINGS, SITTINGS = 20, 4


def main():
    few, many = seconds(20), seconds(200)
    print(
        f"a sitting of 20: {few * 1000:.1f} ms; of 200: {many * 1000:.1f} ms = {many / few:.1f} ×"
    )


def seconds(people):
    began = perf_counter()
    for seed in range(EVENINGS):
        random, earlier = Random(seed), []
        for _ in range(SITTINGS):
            earlier.append(mixed(range(people), table_sizes(people), earlier, random))
    return (perf_counter() - began) / EVENINGS / SITTINGS
