"""Measure what docs/figures.md reports: ``python -m benchmarks [PART…]``."""

import argparse
import subprocess
import sys
from importlib import import_module

from tests.support.server import ROOT, environment

PARTS = [
    *("writes", "slow_work", "imports", "reviews", "viewers", "scale", "kills"),
    *("pocket", "draw", "strength", "puzzles"),
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
for part in parser.parse_args().parts or PARTS:
    if part not in PARTS:
        parser.error(f"{part} is none of {', '.join(PARTS)}")
    print(f"\n== {part}", flush=True)
    if part == "kills":
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "-n2",
            "tests/server/test_survive_faults.py",
            "-k",
            "killed",
        ]
        subprocess.run(command, cwd=ROOT, env=environment("", GOLFSCORE_KILLS="100"), check=True)
    else:
        import_module(f"benchmarks.{part}").main()
