"""How many points a player needs to be level with the best, over nine holes."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from scorer.history.career import Career, careers
from scorer.history.queries import seat_stats_in
from scorer.models import Club, Player
from scorer.rules import Ruleset
from scorer.rules.names import name_key
from scorer.rules.standings import STANDARD_HOLES

# As in golf, where the best 8 of the last 20 rounds count. In holes, as games differ in length.
RECENT_HOLES = 20 * STANDARD_HOLES
BEST_SHARE = 8 / 20


def handicaps(players: Sequence[Career], holes: int = STANDARD_HOLES) -> dict[int, int]:
    """Against the best of those who are established. Until someone is, nobody has one."""
    form = {career.player: _form(career) for career in players if career.finished}
    scratch = min((form[one.player] for one in players if one.is_established), default=None)
    if scratch is None:
        return {}
    return {player: max(0, round(holes * (average - scratch))) for player, average in form.items()}


def handicaps_at_table(
    club: Club, ruleset: Ruleset, names: Sequence[str], holes: int | None
) -> list[int]:
    """For a game of this length, against the best who sits at it. A newcomer has none."""
    ids = Player.objects.ids_by_key(club)
    seated = [ids.get(name_key(name), 0) for name in names]
    games = club.games.kept().filter(has_bots=False, scoring=str(ruleset.scoring))
    known = careers(seat for seat in seat_stats_in(games, ruleset) if seat.player in seated)
    found = handicaps([one for one in known if one.is_established], holes or STANDARD_HOLES)
    return [found.get(player, 0) for player in seated]


def _form(career: Career) -> float:
    """The average per hole of the best of a player's recent games. Lower is better."""
    newest_first = ((seat.sign * seat.average, seat.holes) for seat in reversed(career.finished))
    recent = _first(RECENT_HOLES, newest_first)
    best = _first(BEST_SHARE * sum(holes for _average, holes in recent), sorted(recent))
    return fmean([average for average, _holes in best], [holes for _average, holes in best])


def _first(limit: float, games: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """So many holes of these games, each an average and its holes. The last may count in part."""
    taken = []
    for average, holes in games:
        if limit > 0:
            taken.append((average, min(holes, limit)))
        limit -= holes
    return taken
