"""Train the expert's network for one game, and write its weights.

Everything is seeded, so the same numpy on the same kind of processor gives the same weights.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The processes are the parallelism.

import argparse
from multiprocessing import Pool

from scorer.bots.evaluation.network import weights_file
from scorer.bots.training.fitting import as_json
from scorer.bots.training.generations import RECIPES, learn
from scorer.rules import ruleset_for
from scorer.rules.games import on_screen

parser = argparse.ArgumentParser("python -m scorer.bots.training", description=__doc__)
parser.add_argument("game", choices=RECIPES)
parser.add_argument("--processes", type=int, help="it does not change the result")
options = parser.parse_args()
with Pool(options.processes) as pool:
    for generation, layers in enumerate(learn(options.game, pool.imap), 1):
        weights_file(on_screen(ruleset_for(options.game))).write_text(as_json(layers))
        print(f"{generation} of {RECIPES[options.game].generations}", flush=True)
