"""Starting, ending, prolonging and deleting games."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from itertools import chain, repeat

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Club, Game, Seat
from scorer.models.scorecards import Scorecard
from scorer.rules import Length, Ruleset
from scorer.rules.ruleset import MIN_PLAYERS
from scorer.rules.standings import MAX_HOLES
from scorer.services.deals import deal_next
from scorer.services.errors import Conflict, Refused
from scorer.services.players import forget_unseated, player_named
from scorer.services.writing import changing, derive


@dataclass(frozen=True)
class Entrant:
    """Who takes a seat in a digital game: a person on a device, a bot, or as yet nobody."""

    name: str = ""
    device: int | None = None
    bot: str = ""


@transaction.atomic
def start_game(
    club: Club,
    ruleset: Ruleset,
    names: Sequence[str],
    length: Length,
    dealer: int | None = None,
    starts: Sequence[int | None] = (),
) -> Game:
    """Start a game at a real table. ``starts`` are the totals that the seats start on."""
    seats = [
        Seat(player=player_named(club.pk, name), start=start)
        for name, start in zip(names, chain(starts, repeat(None)), strict=False)
    ]
    return _begin(Game(club=club), ruleset, seats, length, dealer)


@transaction.atomic
def start_digital_game(
    club: Club,
    ruleset: Ruleset,
    lineup: Sequence[Entrant],
    length: Length,
    dealer: int | None = None,
    *,
    memory_aid: bool = False,
    hints: bool = False,
) -> Game:
    seats = [
        Seat(
            player=player_named(club.pk, entrant.name) if entrant.name else None,
            bot=entrant.bot,
            device_id=entrant.device,
        )
        for entrant in lineup
    ]
    game = Game(club=club, digital=True, memory_aid=memory_aid, hints=hints)
    return _begin(game, ruleset, seats, length, dealer)


def _begin(
    game: Game, ruleset: Ruleset, seats: Sequence[Seat], length: Length, dealer: int | None
) -> Game:
    game.rules, game.hole_limit, game.target = asdict(ruleset), length.holes, length.target
    game.has_bots = any(seat.bot for seat in seats)
    for position, seat in enumerate(seats):
        seat.game, seat.position = game, position
        seat.deals_first = position == (len(seats) - 1 if dealer is None else dealer)
    card = Scorecard(game, seats, [])
    derive(card)
    game.save()
    Seat.objects.bulk_create(seats)
    deal_next(card)
    return game


def start_rematch(game: Game) -> Game:
    """The same game again, with whoever was left and the deal moving on.

    Two phones that both ask for it get the same one.
    """
    with changing(game) as card:
        begun = Game.objects.filter(rematch_of=game)
        if rematch := begun.filter(deleted_at=None, finished=False).first():
            return rematch
        begun.update(rematch_of=None)
        seats = card.seats_in(card.next_hole)
        if len(seats) < MIN_PLAYERS:
            seats = list(card.seats)
        rematch = Game(
            club=game.club,
            rematch_of=game,
            place=game.place,
            digital=game.digital,
            memory_aid=game.memory_aid,
            hints=game.hints,
        )
        again = [
            Seat(
                player=seat.player,
                bot="" if seat.player else seat.bot,
                device_id=seat.device_id,
                start=None if seat.joined_after else seat.start,
            )
            for seat in seats
        ]
        _begin(rematch, card.ruleset, again, game.length, seats.index(card.dealer))
        # A guest who had a seat keeps it, and so must be let in.
        for grant in game.grants.filter(device__in=[seat.device_id for seat in seats]):
            rematch.grants.create(device_id=grant.device_id, club=game.club, role=grant.role)
        return rematch


def describe_game(game: Game, day: date, place: str, note: str) -> None:
    """The game keeps its time of day, and so its order among that day's games."""
    with changing(game) as card:
        local = timezone.localtime(card.game.played_at)
        card.game.played_at = datetime.combine(day, local.timetz())
        card.game.place, card.game.note = place, note


def end_early(game: Game) -> None:
    with changing(game) as card:
        if not card.holes:
            raise Refused(_("Nothing has been scored yet. Delete the game instead."))
        card.game.stopped = card.game.stopped or not card.tally.finished


def play_on(game: Game, to_hole: int) -> None:
    """Resume a game, count holes that came after its end, or add one more."""
    with changing(game) as card:
        if to_hole > MAX_HOLES:
            raise Refused(_("A game has at most %(limit)d holes.") % {"limit": MAX_HOLES})
        if to_hole > card.next_hole:
            raise Conflict(_("The scorecard has changed meanwhile. Have another look."))
        if len(card.seats_in(to_hole)) < MIN_PLAYERS:
            raise Refused(_("It takes two players. Bring someone back first."))
        card.game.stopped = False
        if replace(card).tally.finished:
            card.game.play_on_to = max(card.game.play_on_to, to_hole)
        deal_next(replace(card))


def delete_game(game: Game) -> None:
    """Put a game out of sight. It can be restored until it is purged."""
    with changing(game) as card:
        card.game.deleted_at = timezone.now()


def restore_game(game: Game) -> None:
    with changing(game) as card:
        card.game.deleted_at = None


@transaction.atomic
def purge_game(game: Game) -> None:
    if not Game.objects.filter(pk=game.pk, deleted_at__isnull=False).delete()[0]:
        raise Conflict(_("Only a deleted game can be deleted for good."))
    forget_unseated(game.club_id)
