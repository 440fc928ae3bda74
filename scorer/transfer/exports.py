"""A club's games as a file, written a batch at a time so that its size does not matter."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet, prefetch_related_objects

from scorer.models import Club, Game
from scorer.models.daily import Seal
from scorer.models.scorecards import load_all
from scorer.services.slow_work import giving_way
from scorer.transfer import bgstats, csv_format, json_format
from scorer.transfer.json_format import Written
from scorer.transfer.json_nights import write_evenings, write_seasons

BATCH = 1000


@dataclass(frozen=True)
class Format:
    write: Callable[[Iterable[Written]], Iterator[str]]
    extension: str
    content_type: str


FORMATS = {
    "json": Format(json_format.write, "json", "application/json"),
    "csv": Format(csv_format.write, "csv", "text/csv; charset=utf-8"),
    "bgstats": Format(bgstats.write, "bgsplay", "application/octet-stream"),
}


def export(club: Club, format: str, shown: Q | None = None) -> Iterator[str]:
    """Unless ``shown`` says which games may be, those of today's deal are left out."""
    games = written(club.games.kept().filter(shown or Seal.on(club).open_games))
    if format == "json":
        nights = write_evenings(club.evenings.all()), write_seasons(club.seasons.all())
        return json_format.write(games, *nights)
    return FORMATS[format].write(games)


def written(wanted: QuerySet[Game]) -> Iterator[Written]:
    """Oldest first, as the JSON format has them. The other formats are made from that."""
    games = list(wanted.order_by(F("played_at").asc(nulls_first=True), "pk"))
    uids = dict(Game.objects.kept().filter(rematch__in=wanted).values_list("pk", "uid"))
    for start in range(0, len(games), BATCH):
        batch = games[start : start + BATCH]
        prefetch_related_objects(batch, "seats", "deals", "attempt")
        for game, card in giving_way(zip(batch, load_all(batch), strict=True)):
            deals = {deal.number: deal for deal in game.deals.all()}
            yield json_format.write_game(game, card, deals, uids.get(game.rematch_of_id or 0))
