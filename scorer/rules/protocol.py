"""A seat's view as the JSON that bots and scripts read. Cards are ranks there, without suits."""

from collections.abc import Mapping
from typing import Any

from scorer.rules.cards import Card, Rank
from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games import on_screen, ruleset_for
from scorer.rules.moves import Verb, read_move
from scorer.rules.state import Logged, Phase
from scorer.rules.view import SeatView

UNKNOWN = "?"

_VERBS = {
    Phase.OPEN: {Verb.OPEN},
    Phase.TURN: {Verb.DRAW, Verb.TAKE, Verb.KNOCK},
    Phase.DRAWN: {Verb.DISCARD, Verb.PLACE},
    Phase.FLIP: {Verb.FLIP, Verb.PASS},
    Phase.OVER: set(),
}


def write_view(view: SeatView) -> dict[str, Any]:
    written: dict[str, Any] = {
        "game": view.ruleset.game,
        "seat": view.seat,
        "phase": view.phase,
        "grids": [[card.rank if card else UNKNOWN for card in grid] for grid in view.grids],
        "discard": [card.rank for card in view.discard],
        "stock": view.stock,
        "holding": view.holding.rank if view.holding else None,
        "closer": view.closer,
        "log": [
            {"seat": logged.seat, "move": str(logged.move)}
            | ({"discarded": logged.discarded.rank} if logged.discarded else {})
            for logged in view.log
        ],
        "legal": [str(move) for move in view.legal],
    }
    if view.ruleset.house_rules:
        written["rules"] = dict(view.ruleset.house_rules)
    return written


def read_view(written: Any) -> SeatView:
    try:
        view = _read(written)
        _check(view)
    except RuleError:
        raise
    except KeyError as error:
        raise RuleError(gettext_noop("The view lacks %(key)s."), key=error) from error
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise RuleError(gettext_noop("This is no view: %(cause)s."), cause=error) from error
    return view


def _read(written: Mapping[str, Any]) -> SeatView:
    return SeatView(
        ruleset=on_screen(ruleset_for(written["game"], written.get("rules"))),
        seat=_number(written["seat"]),
        phase=Phase(written["phase"]),
        grids=tuple(tuple(map(_card, grid)) for grid in written["grids"]),
        discard=tuple(Card(Rank(rank)) for rank in written["discard"]),
        stock=int(written["stock"]),
        holding=_card(written.get("holding")),
        closer=_number(written.get("closer")),
        log=tuple(
            Logged(int(logged["seat"]), read_move(logged["move"]), _card(logged.get("discarded")))
            for logged in written.get("log", ())
        ),
        legal=tuple(map(read_move, written["legal"])),
    )


def _card(rank: str | None) -> Card | None:
    return None if rank in (UNKNOWN, None) else Card(Rank(str(rank)))


def _number(written: Any) -> int | None:
    return None if written is None else int(written)


def _check(view: SeatView) -> None:
    """Refuse what no table could show, so that a bot need not."""
    ruleset, players = view.ruleset, len(view.grids)
    ruleset.check_players(players)
    seats = {view.seat, view.closer, *(logged.seat for logged in view.log)} - {None}
    cards = [*view.discard, view.holding, *(card for grid in view.grids for card in grid)]
    cards += [logged.discarded for logged in view.log]
    sizes = {Verb.OPEN: ruleset.opened, Verb.TAKE: 1, Verb.PLACE: 1, Verb.FLIP: 1}
    moves = [*view.legal, *(logged.move for logged in view.log)]
    if any(len(grid) != ruleset.layout for grid in view.grids):
        raise ValueError(f"a grid has {ruleset.layout} cards")
    if not seats <= set(range(players)) or (view.legal and view.seat is None):
        raise ValueError("it names a seat that has no grid")
    if any(card and card.rank not in ruleset.values for card in cards):
        raise ValueError("this game has no jokers")
    if any(
        len(move.positions) != sizes.get(move.verb, 0)
        or max(move.positions, default=0) >= ruleset.layout
        for move in moves
    ):
        raise ValueError("a move does not fit the grid")
    if not {move.verb for move in view.legal} <= _VERBS[view.phase]:
        raise ValueError("a legal move does not fit the phase")
    if not view.discard or (view.legal and (view.phase is Phase.DRAWN) != bool(view.holding)):
        raise ValueError("the discard or the drawn card does not fit the phase")
