"""Where else each of the phone's games is: in a club on the server, in a file, or nowhere."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from golfscore.pocket.parcels import Copy
from golfscore.pocket.phone import notes
from scorer.models import Game


@dataclass
class Line:
    handed_in: int | None = None
    """The game's version here, when it last agreed with the club's."""
    filed: int | None = None
    """Its version here, when it was last shared as a file."""
    club_slug: str = ""
    club_version: int = -1
    club_seats: list[int] = field(default_factory=list)
    rival: Copy | None = None
    """The club's version, while the two differ."""
    choice: str = ""
    """What the person has said about that."""
    problem: str = ""

    def is_home(self, game: Game) -> bool:
        return self.handed_in == game.version

    def is_elsewhere(self, game: Game) -> bool:
        return game.version in (self.handed_in, self.filed)


Ledger = defaultdict[str, Line]
"""By the game's slug."""


def read() -> Ledger:
    return defaultdict(Line, {slug: Line(**line) for slug, line in notes.read("ledger").items()})


@contextmanager
def writing_ledger() -> Iterator[Ledger]:
    ledger = read()
    yield ledger
    notes.write("ledger", {slug: vars(line) for slug, line in ledger.items() if line != Line()})


def away_from_home(games: QuerySet[Game], ledger: Ledger) -> list[Game]:
    """Those that their club lacks. A game on the screen travels only when it is over."""
    travelling = games.filter(Q(digital=False) | Q(finished=True), deleted_at=None)
    return [
        game
        for game in travelling.order_by("pk")
        if not (line := ledger[game.slug]).is_home(game) and (game.holes_counted or line.club_slug)
    ]


def only_here(games: QuerySet[Game], ledger: Ledger) -> list[Game]:
    waiting = away_from_home(games, ledger)
    return [game for game in waiting if not ledger[game.slug].is_elsewhere(game)]
