"""Games in a list, which shows them from their derived fields alone."""

from django.db.models import Prefetch, QuerySet

from scorer.models import Club, Game, Seat
from scorer.rules import Ruleset

LATELY = 30


def last_rules(club: Club | None) -> list[Ruleset]:
    """The rules that the club has lately played each game by, the latest game first."""
    rulesets: dict[str, Ruleset] = {}
    for game in club.games.filter(deleted_at=None).only("club", "rules")[:LATELY] if club else ():
        rulesets.setdefault(game.ruleset.game, game.ruleset)
    return list(rulesets.values())


def listed(games: QuerySet[Game]) -> QuerySet[Game]:
    """Give each game its ``ranking``: the seats, best first."""
    seats = Seat.objects.select_related("player").order_by("rank", "position")
    return games.prefetch_related(Prefetch("seats", seats, to_attr="ranking"))
