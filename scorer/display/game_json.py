"""A game as the JSON that scripts read."""

from typing import Any

from scorer.models import Game
from scorer.rules.scorecard import Scorecard


def summarise(game: Game, card: Scorecard) -> dict[str, Any]:
    return {
        "id": game.slug,
        "game": card.ruleset.game,
        "finished": card.tally.finished,
        "players": [
            {"name": seat.name, "total": standing.total, "rank": standing.rank}
            for seat, standing in zip(card.seats, card.tally.standings, strict=True)
        ],
        "holes": [
            {
                "number": hole.number,
                "version": hole.version,
                "scores": list(hole.score.scores),
                "points": list(row.points),
                "counted": row.counted,
            }
            for hole, row in zip(card.holes, card.tally.rows, strict=True)
        ],
    }
