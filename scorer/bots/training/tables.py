"""Seeded tables of every size and rule, and a hole played at one."""

from collections.abc import Callable, Sequence
from random import Random

from scorer.rules import RuleError, ruleset_for
from scorer.rules.cards import Card
from scorer.rules.games import PRESETS, SCREEN_GAMES, on_screen
from scorer.rules.games.grid import GridGame
from scorer.rules.moves import Move
from scorer.rules.play import apply
from scorer.rules.state import State, deal, pack
from scorer.rules.view import SeatView, view_of

Player = Callable[[SeatView], Move]


def random_table(seed: float) -> tuple[GridGame, int]:
    """A ruleset with about half of the house rules that its game allows, and a player count."""
    random = Random(seed)
    while True:
        standard = random.choice(list(SCREEN_GAMES.values()))
        rules = {
            rule.name: random.choice([*rule.words, *(str(n) for n in rule.numbers if abs(n) <= 15)])
            for rule in standard.takes
            if random.random() < 0.5
        }
        players = random.randint(2, 8)
        try:
            ruleset = on_screen(ruleset_for(standard.game, rules))
            ruleset.check_players(players)
        except RuleError:
            continue
        return ruleset, players


def training_table(game: str, random: Random) -> tuple[GridGame, int]:
    """Mostly the standard game, sometimes a preset, and now and then any house rules."""
    players, kind = random.choice([2] * 9 + [3] * 3 + [4] * 6 + [5, 8]), random.random()
    if kind < 0.68:
        return SCREEN_GAMES[game], players
    if kind < 0.88:
        return random.choice(
            [on_screen(rules) for rules in PRESETS.values() if rules.game == game]
        ), players
    while (table := random_table(random.random()))[0].game != game:
        pass
    return table[0], min(table[1], players)


def play_hole(
    ruleset: GridGame,
    players: Sequence[Player],
    random: Random,
    watch: Callable[[State, Move], None] | None = None,
) -> State:
    """Return the last state. ``watch`` is shown each state, and the move that is made in it."""

    def shuffle(cards: Sequence[Card]) -> list[Card]:
        return random.sample(cards, len(cards))

    state = deal(ruleset, len(players), len(players) - 1, shuffle(pack(ruleset, len(players))))
    while state.to_move:
        seat = state.to_move[0]
        move = players[seat](view_of(state, seat))
        if watch:
            watch(state, move)
        state = apply(state, seat, move, shuffle)
    return state
