"""What a phone needs to pencil in holes while it cannot reach the server."""

from dataclasses import asdict
from typing import Any

from scorer.rules.ruleset import MIN_PLAYERS, Ruleset
from scorer.rules.scorecard import Scorecard
from scorer.rules.standings import MAX_HOLES


def pencil_facts(card: Scorecard) -> dict[str, Any]:
    """``static/scorecard/pencil.js`` reads it, and a test holds the two to the same answers."""
    length, tally = card.length, card.tally
    # A target stays reached, even if the total has dropped since.
    last = 0 if tally.reached else length.holes or MAX_HOLES
    # After an undo, someone can be due to leave after a hole that is still to come.
    leaving = (seat.stay.left_after or 0 for seat in card.seats)
    deserted = [
        hole
        for hole in leaving
        if hole >= card.next_hole and len(card.seats_in(hole + 1)) < MIN_PLAYERS
    ]
    seated = zip(card.seats, tally.standings, strict=True)
    return {
        "prices": price_list(card.ruleset),
        "totals": {seat.id: standing.total for seat, standing in seated},
        "endsBy": min([max(last, length.play_on_to), *deserted]),
        "target": length.target,
        "notBefore": length.play_on_to,
        "dropped": [
            str(seat.id)
            for seat in card.seats
            if any(row.drops[seat.position] for row in tally.rows)
        ],
    }


def price_list(ruleset: Ruleset) -> dict[str, Any]:
    """A game's scoring as plain data, so that no script has to know the game."""
    return {
        "values": dict(ruleset.values),
        "rows": ruleset.rows,
        "lines": {size: ruleset.lines_for(size) for size in ruleset.hand_sizes},
        "linesCross": ruleset.matched_rows,
        "matched": {
            card: value for card in ruleset.values if (value := ruleset.matched_value(card))
        },
        "bonuses": [ruleset.bonus_for(matches) for matches in range(ruleset.width + 1)],
        "charges": asdict(ruleset.charges),
        "sign": ruleset.sign,
        "drop": ruleset.drop and ruleset.drop._asdict(),
    }
