"""For how many days in a row someone has played the daily deal."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from scorer.models import Club, Player, Standing

DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    longest: int


def streak_of(player: Player, club: Club, until: date | None = None) -> Streak:
    counted = player.attempts.finished().exclude(standing=Standing.PRACTICE)
    played = set(counted.values_list("deal__day", flat=True))
    return count_streak(played, set(map(date.fromisoformat, club.days_off)), until or club.today)


def count_streak(played: Set[date], days_off: Set[date], today: date) -> Streak:
    """Today breaks nothing while it lasts, and neither does a day off."""
    run, longest, last = 0, 0, None
    for day in sorted(day for day in {*played, *days_off, today} if day <= today):
        run = (run if last == day - DAY else 0) + (day in played)
        longest, last = max(longest, run), day
    return Streak(run, longest)
