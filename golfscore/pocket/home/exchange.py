"""Taking a phone's games in by the one way in, and saying what the club then has."""

from collections.abc import Mapping, Sequence

from django.db.models import Max, Q, QuerySet, prefetch_related_objects

from golfscore.pocket.parcels import Copy, Parcel, write_games
from scorer.models import Club, Game, Player
from scorer.services.errors import Refused
from scorer.services.imports import Arrival, Draft, Nights, Outcome, bring_in, compare
from scorer.services.imports.drafts import Roster
from scorer.transfer.json_format import VERSION

# As many as a new game's form looks through for the house rules.
LATEST_GAMES = 30


def take_in(
    club: Club, drafts: Sequence[Draft], nights: Nights, choices: Mapping[str, str]
) -> tuple[list[Copy], dict[str, str]]:
    """Return the club's side of each game, and why any was refused.

    A game that differs, or cannot be seated, holds up no other.
    """
    roster, refused = Roster(club), {}
    for draft in drafts:
        try:
            roster.seated(draft)
        except Refused as refusal:
            refused[str(draft.game.uid)] = str(refusal)
    arrivals = compare(club, [d for d in drafts if str(d.game.uid) not in refused], choices)
    settled = [arrival for arrival in arrivals if arrival.outcome is not Outcome.ASK]
    ids = bring_in(club, settled, nights)
    wanted = [ids.get(arrival.draft.game.uid) or _rival(arrival) for arrival in arrivals]
    found = Game.objects.in_bulk(wanted)
    copies = copies_of([found[pk] for pk in wanted])
    for arrival, copy in zip(arrivals, copies, strict=True):
        copy["answers"] = str(arrival.draft.game.uid)
        if arrival.outcome is Outcome.ASK:
            copy["choices"] = [str(choice) for choice in arrival.choices]
    return copies, refused


def _rival(arrival: Arrival) -> int:
    assert arrival.versions
    return arrival.versions.ours.game.pk


def can_travel(club: Club) -> QuerySet[Game]:
    """The cards of a hole that is being played, and of a daily deal, never leave the server."""
    return club.games.kept().ordinary().filter(Q(digital=False) | Q(finished=True))


def news(club: Club, seen: Mapping[str, int]) -> list[Game]:
    """The latest games and each player's last, oldest first, less those that the phone has."""
    games = can_travel(club)
    players = club.players.filter(hidden=False, seats__game__in=games.order_by())
    last_of_each = players.annotate(last=Max("seats__game_id")).values_list("last", flat=True)
    wanted = {*games.values_list("pk", flat=True)[:LATEST_GAMES], *last_of_each}
    chosen = games.filter(pk__in=wanted).order_by("pk")
    return [game for game in chosen if seen.get(game.slug) != game.version]


def copies_of(games: Sequence[Game]) -> list[Copy]:
    """The versions were read first, so one that is out of date only makes a choice lapse."""
    prefetch_related_objects(games, "seats")
    return [
        Copy(
            slug=game.slug,
            version=game.version,
            seats=[seat.pk for seat in game.seats.all()],
            written=written,
        )
        for game, written in zip(games, write_games(games), strict=True)
    ]


def parcel(
    club: Club, me: Player | None, games: list[Copy], refused: dict[str, str] | None = None
) -> Parcel:
    return Parcel(
        club=str(club.uid),
        name=club.name,
        format=VERSION,
        games=games,
        players=list(club.players.values("name", "colour", "hidden")),
        me=me.name if me else "",
        refused=refused or {},
    )
