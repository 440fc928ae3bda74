"""Writing the export that loses nothing. docs/formats.md describes it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from uuid import UUID

from scorer.display.game_json import summarise
from scorer.models import Deal, Game
from scorer.rules.scorecard import Scorecard

VERSION = 2
GAME_FIELDS = (
    *("hole_limit", "target", "play_on_to", "stopped", "place", "note"),
    *("digital", "memory_aid", "hints", "has_bots"),
)
SEAT_FIELDS = ("bot", "deals_first", "joined_after", "left_after", "start", "deals")

Written = dict[str, Any]


def write(
    games: Iterable[Written], evenings: Iterable[Written] = (), seasons: Iterable[Written] = ()
) -> Iterator[str]:
    yield f'{{"format": {VERSION}'
    for key, items in ("games", games), ("evenings", evenings), ("seasons", seasons):
        yield f', "{key}": ['
        for index, item in enumerate(items):
            yield ("," if index else "") + "\n" + json.dumps(item, ensure_ascii=False)
        yield "\n]"
    yield "}\n"


def write_game(
    game: Game, card: Scorecard, deals: Mapping[int, Deal], rematch_of: UUID | None
) -> Written:
    """A deal is written only with its hole, so the one in play never is."""
    written: Written = summarise(game, card) | {
        "uid": str(game.uid),
        "rules": dict(card.ruleset.house_rules),
        "played_at": game.played_at and game.played_at.isoformat(),
        "rematch_of": rematch_of and str(rematch_of),
        **{name: getattr(game, name) for name in GAME_FIELDS},
    }
    if game.daily and game.finished:
        written["daily"] = {"day": str(game.daily), "standing": game.attempt.standing}
    for player, seat in zip(written["players"], game.seats.all(), strict=True):
        player |= {name: getattr(seat, name) for name in SEAT_FIELDS}
        player["anonymous"] = seat.player_id is None
    for hole, played in zip(written["holes"], card.holes, strict=True):
        entry = played.entry
        hole |= {
            "hands": [hand and str(hand) for hand in entry.hands],
            "closer": entry.closer,
            "points_only": entry.points_only,
        }
        if deal := deals.get(played.number):
            hole["play"] = {
                "dealer": deal.dealer,
                "orders": deal.orders.splitlines(),
                "moves": deal.moves.splitlines(),
                "notices": deal.notices,
            }
    return written
