"""Games in a list, which shows them from their derived fields alone."""

from django.db.models import Prefetch, QuerySet

from scorer.models import Game, Seat


def listed(games: QuerySet[Game]) -> QuerySet[Game]:
    """Give each game its ``ranking``: the seats, best first."""
    seats = Seat.objects.select_related("player").order_by("rank", "position")
    return games.prefetch_related(Prefetch("seats", seats, to_attr="ranking"))
