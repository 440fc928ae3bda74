"""Starting, describing and deleting games."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from datetime import date, datetime, time
from typing import NamedTuple
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Club, Game, Grant, Seat
from scorer.models.scorecards import fill_game, load, seat_rows
from scorer.rules import seat_changes
from scorer.rules.scorecard import Scorecard
from scorer.services.deals import deal_next
from scorer.services.errors import Conflict
from scorer.services.evenings.planning import keeping_present
from scorer.services.players import forget_unseated, in_twice, player_named
from scorer.services.writing import require_ordinary, require_seen, writing, writing_club


class Occupant(NamedTuple):
    """What plays a seat of a digital game: a device, a bot, or as yet nothing."""

    device: int | None = None
    bot: str = ""


def start_game(
    club: Club,
    card: Scorecard,
    uid: UUID | None = None,
    occupants: Sequence[Occupant] = (),
    **options: object,
) -> Game:
    """With ``occupants`` it is played on the screen. One ``uid`` starts one game."""
    with writing_club(club.pk):
        if uid and (same := club.games.filter(uid=uid).first()):
            if not (same.finished or same.deleted_at):
                return same
            uid = None
        return _begin(Game(club=club, uid=uid or uuid4(), **options), card, occupants)


def start_rematch(game: Game, device: int | None = None) -> Game:
    """Two phones that both ask for it get the same one."""
    require_ordinary(game)
    with writing(game):
        begun = Game.objects.filter(rematch_of=game)
        if rematch := begun.in_progress().first():
            return rematch
        begun.update(rematch_of=None)
        card, rows = load(game), list(game.seats.all())
        seats = [rows[seat.position] for seat in seat_changes.rematch_seats(card)]
        again = seat_changes.rematch(card)
        # A bot that only stood in gives the seat back, and a seat with no player has no name.
        occupants = [Occupant(seat.device_id, "" if seat.player_id else seat.bot) for seat in seats]
        named = tuple(
            new if old.player_id else replace(new, name="")
            for new, old in zip(again.seats, seats, strict=True)
        )
        rematch = Game(
            club_id=game.club_id,
            rematch_of=game,
            started_by_id=device,
            place=game.place,
            memory_aid=game.memory_aid,
            hints=game.hints,
        )
        _begin(rematch, replace(again, seats=named), occupants if game.digital else ())
        # Guests and watchers follow, unless they were a long-past game's and have no seat in it.
        guests = game.grants.all()
        if not game.admits_guests:
            guests = guests.filter(device__in=[seat.device_id for seat in seats])
        Grant.objects.bulk_create(
            Grant(device_id=guest.device_id, club_id=game.club_id, game=rematch, role=guest.role)
            for guest in guests
        )
        return rematch


def _begin(game: Game, card: Scorecard, occupants: Sequence[Occupant]) -> Game:
    game.digital, game.has_bots = bool(occupants), any(occupant.bot for occupant in occupants)
    fill_game(game, card)
    game.save()
    rows = seat_rows(game, card)
    for row, seat in zip(rows, card.seats, strict=True):
        row.player = player_named(game.club_id, seat.name) if seat.name else None
        if row.player and [other.player for other in rows].count(row.player) > 1:
            raise in_twice(row.player)
    for row, occupant in zip(rows, occupants, strict=False):
        row.device_id, row.bot = occupant
    Seat.objects.bulk_create(rows)
    deal_next(game, card)
    return game


def describe_game(
    game: Game, day: date | None, place: str, note: str, seen: int | None = None
) -> None:
    """The game keeps its time of day, and so its order among that day's games."""
    with writing(game):
        clock = timezone.localtime(game.played_at).time() if game.played_at else time(12)
        played_at = day and datetime.combine(day, clock, timezone.get_current_timezone())
        if (played_at, place, note) != (game.played_at, game.place, game.note):
            require_seen(game, seen, game.details_version)
            game.played_at, game.place, game.note = played_at or None, place, note
            game.details_version = game.version


def delete_game(game: Game, seen: int | None = None) -> None:
    """Put a game out of sight. It can be restored until it is purged."""
    with writing(game):
        if not game.deleted_at:
            require_seen(game, seen, game.card_version)
            game.deleted_at = timezone.now()


def restore_game(game: Game) -> None:
    with writing(game):
        game.deleted_at = None
        # So that a late "Delete" is refused.
        game.card_version = game.version


def purge_game(game: Game, seen: int | None = None) -> None:
    with writing_club(game.club_id):
        game.refresh_from_db()
        if not game.deleted_at:
            raise Conflict(_("Only a deleted game can be deleted for good."))
        require_seen(game, seen, game.card_version)
        with keeping_present(game.evening) if game.evening else nullcontext():
            Game.objects.filter(pk=game.pk).delete()
        forget_unseated(game.club_id)
