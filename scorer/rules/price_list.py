"""A ruleset's scoring as plain data, for a phone that cannot reach the server."""

from typing import Any

from scorer.rules.ruleset import Ruleset
from scorer.rules.scoring import bonus, is_matched, score_column


def price_list(ruleset: Ruleset) -> dict[str, Any]:
    """``static/scorecard/provisional.js`` reads it, and a browser test holds the two together."""
    alike = {rank: [rank] * ruleset.rows for rank in ruleset.values}
    some = next(iter(alike.values()))
    return {
        "values": dict(ruleset.values),
        "columns": ruleset.columns,
        "matched": {
            rank: score_column(column, ruleset)
            for rank, column in alike.items()
            if is_matched(column, ruleset)
        },
        "bonuses": [bonus([some] * count, ruleset) for count in range(ruleset.width + 1)],
        "lessLowest": ruleset.penalties,
        "closerPenalty": ruleset.closer_penalty,
    }
