"""How many points a player needs to be level with the best, over nine holes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import fmean

from scorer.history.seat_stats import SeatStats, seat_stats_in
from scorer.models import Club
from scorer.rules import Ruleset
from scorer.rules.names import name_key
from scorer.rules.standings import STANDARD_HOLES

# As in golf, where the best 8 of the last 20 rounds count.
RECENT_GAMES = 20
BEST_SHARE = 0.4


def handicaps(outings: Iterable[SeatStats], holes: int = STANDARD_HOLES) -> dict[int, int]:
    """For each player with a finished game among these outings, which come oldest first."""
    averages = defaultdict(list)
    for outing in outings:
        if outing.finished and outing.player:
            averages[outing.player].append(outing.average)
    form = {}
    for player, games in averages.items():
        recent = sorted(games[-RECENT_GAMES:])
        form[player] = fmean(recent[: ceil(len(recent) * BEST_SHARE)])
    scratch = min(form.values(), default=0)
    return {player: round(holes * (average - scratch)) for player, average in form.items()}


def handicaps_at_table(
    club: Club, ruleset: Ruleset, names: Sequence[str], holes: int | None
) -> list[int]:
    """For a game of this length, against the best who sits at it. A newcomer has none."""
    keys = [name_key(name) for name in names]
    ids = dict(club.players.filter(key__in=keys).values_list("key", "pk"))
    games = club.games.filter(deleted_at=None, has_bots=False, scoring=str(ruleset.scoring))
    outings = (outing for outing in seat_stats_in(games) if outing.player in ids.values())
    found = handicaps(outings, holes or STANDARD_HOLES)
    return [found.get(ids.get(key, 0), 0) for key in keys]
