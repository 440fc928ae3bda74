import json
import subprocess
from functools import partial
from statistics import fmean

import pytest

from scorer.bots import LEVELS, choose
from scorer.bots.entered_position import position
from scorer.rules import GOLF, Rank, score_hole
from scorer.rules.games import PRESETS, SCREEN_GAMES
from scorer.rules.notation import read_showing
from scorer.rules.play import TURN_LIMIT
from scorer.rules.protocol import write_view
from scorer.rules.view import view_of
from tests.support.playouts import SCREEN_PRESETS, play, random_table
from tests.support.server import GOLFSCORE, ROOT


def bots(*levels):
    return [partial(choose, level) for level in levels]


@pytest.mark.parametrize("seed", range(24))
def test_every_level_plays_legally_and_finishes_under_any_rules(seed):
    ruleset, players = random_table(seed)
    levels = [LEVELS[(seed + seat) % 3] for seat in range(players)]
    assert play(ruleset, bots(*levels), seed).state.closer is not None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ruleset", [*SCREEN_GAMES.values(), *SCREEN_PRESETS], ids=str)
def test_two_of_a_level_end_their_hole(ruleset, level):
    assert play(ruleset, bots(level, level)).state.turns < TURN_LIMIT


@pytest.mark.parametrize("ruleset", SCREEN_GAMES.values(), ids=str)
@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("expert", "easy")])
def test_the_ladder_goes_up(ruleset, better, worse):
    leads = []
    for seed in range(40):
        for order, sign in ((better, worse), 1), ((worse, better), -1):
            end = play(ruleset, bots(*order), seed).state
            first, second = score_hole(end.hands, ruleset, end.closer).points
            leads.append(sign * (second - first))
    assert fmean(leads) > 0.5


@pytest.mark.parametrize("level", LEVELS)
def test_the_command_answers_views_in_any_order_as_the_function_does(level):
    states = [
        s
        for rules in (GOLF, PRESETS["kind_kings"])
        for s in play(rules, bots(level, "easy")).states
    ]
    views = [view_of(state, state.to_move[0]) for state in reversed(states) if state.to_move]
    lines = "".join(json.dumps(write_view(view)) + "\n" for view in views)
    run = subprocess.run(
        [*GOLFSCORE, "bot", level], input=lines + "{}", cwd=ROOT, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == [str(choose(level, view)) for view in views]
    assert run.stderr == f"golfscore: Line {len(views) + 1}: The view lacks 'game'.\n"


def test_the_expert_goes_out_when_ahead():
    def move(*hands):
        grids = [read_showing(hand, GOLF, 6) for hand in hands]
        view = position(GOLF, grids, Rank.QUEEN, drawn=Rank.NINE)
        return str(choose("expert", view))

    assert move("9 Q K 8 7 ?", "2 K ? 3 K ?") != "place 5"
    assert move("3 4 K 3 4 ?", "9 8 3 2 A ?") == "place 5"
