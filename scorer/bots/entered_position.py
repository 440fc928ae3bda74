"""A view made up from what shows at a real table."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from scorer.bots.view_facts import Grid, with_card
from scorer.rules.cards import Card, Rank
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import GridGame
from scorer.rules.hand import Hand
from scorer.rules.moves import Move, Verb
from scorer.rules.scoring import deck_warning
from scorer.rules.state import Logged, Phase, pack
from scorer.rules.view import SeatView


def position(
    ruleset: GridGame,
    grids: Sequence[Grid],
    top: Rank,
    drawn: Rank | None = None,
    closer: int | None = None,
    rounds: int | None = None,
) -> SeatView:
    """The first grid is to move, and the others follow in the order of play."""
    ruleset.check_players(len(grids))
    showing = Counter(rank for rank in (top, drawn, *sum(grids, ())) if rank)
    if surplus := deck_warning([Hand(tuple(showing.elements()))], ruleset, len(grids)):
        raise surplus
    if ruleset.face_up:
        out = [seat for seat, grid in enumerate(grids) if None not in grid]
        if out and (out[0] == 0 or not ruleset.last_turn):
            raise RuleError(gettext_noop("With a hand all face up, there is no move left to make."))
        closer = out[0] if out else None
        grids = [grids[0], *(_opened(grid, showing, ruleset) for grid in grids[1:])]
    if rounds is None:
        known = fmean(len(grid) - grid.count(None) for grid in grids)
        rounds = max(0, round(1.5 * (known - ruleset.opened))) if ruleset.face_up else 2
    if closer is not None and not 0 < closer < len(grids):
        raise RuleError(gettext_noop("Whoever knocked or went out must be a seat with a hand."))

    swaps = [Move(Verb.PLACE if drawn else Verb.TAKE, (at,)) for at in range(ruleset.layout)]
    knock = [Move(Verb.KNOCK)] if ruleset.knocking and closer is None and not drawn else []
    log = _usual_log(ruleset, len(grids), rounds)
    if closer is not None and ruleset.knocking:
        log.append(Logged(closer, Move(Verb.KNOCK)))
    if drawn:
        log.append(Logged(0, Move(Verb.DRAW)))
    return SeatView(
        ruleset=ruleset,
        seat=0,
        phase=Phase.DRAWN if drawn else Phase.TURN,
        grids=tuple(tuple(Card(rank) if rank else None for rank in grid) for grid in grids),
        discard=(Card(top),),
        stock=len(pack(ruleset, len(grids))) - len(grids) * ruleset.layout - 1,
        holding=Card(drawn) if drawn else None,
        closer=closer,
        log=tuple(log),
        legal=(Move(Verb.DISCARD if drawn else Verb.DRAW), *swaps, *knock),
    )


def _opened(grid: Grid, showing: Counter[Rank], ruleset: GridGame) -> Grid:
    """Every hand shows some cards. Where they were not entered, middling ones stand in."""
    average = fmean(ruleset.values.values())
    for place in range(ruleset.layout):
        if grid[place] is None and len(grid) - grid.count(None) < ruleset.opened:
            rank = min(ruleset.values, key=lambda r: (showing[r], abs(ruleset.values[r] - average)))
            showing[rank] += 1
            grid = with_card(grid, place, rank)
    return grid


def _usual_log(ruleset: GridGame, players: int, rounds: int) -> list[Logged]:
    """Nobody is asked for the moves so far. Each is taken to have kept two draws in three."""
    seats, opened = range(players), tuple(range(ruleset.opened))
    log = [Logged(seat, Move(Verb.OPEN, opened)) for seat in seats]
    places = [*range(ruleset.opened, ruleset.layout), *opened]
    for turn in range(rounds):
        keeps = Move(Verb.PLACE, (places[(turn - turn // 3) % len(places)],))
        for seat in seats:
            second = Move(Verb.DISCARD) if turn % 3 == 2 else keeps
            log += [Logged(seat, Move(Verb.DRAW)), Logged(seat, second)]
    return log
