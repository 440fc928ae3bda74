"""Starting an evening, and seating it again and again."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from random import Random

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Evening, Game, Player, Seat
from scorer.models.evenings import MAX_SITTINGS, this_evening
from scorer.models.lineups import Lineup
from scorer.models.scorecards import fill_game, seat_rows
from scorer.rules import draw
from scorer.rules.scorecard import Scorecard
from scorer.services.errors import Conflict, Refused
from scorer.services.evenings.planning import (
    begin_change,
    keeping_present,
    people_named,
    planning,
)
from scorer.services.writing import writing_club


class Seating(StrEnum):
    MIX = auto()
    STANDING = auto()


def start_evening(evening: Evening, names: Sequence[str]) -> Evening:
    """Store it with its first sitting. One ``uid`` starts one evening."""
    with writing_club(evening.club_id):
        if same := evening.club.evenings.filter(uid=evening.uid).first():
            return same
        evening.save()
        players = people_named(evening, names)
        _seat(evening, 1, draw.mixed(players, _sizes(evening, len(players)), (), Random()))
        return evening


def seat_sitting(evening: Evening, number: int, seating: Seating, seen: int | None = None) -> bool:
    """Seat everyone who is present. Return False if that sitting has been seated already."""
    with planning(evening) as lineup:
        if 1 <= number <= lineup.sitting:
            return False
        if number != lineup.sitting + 1:
            raise Conflict(_("The next sitting is number %(next)d.") % {"next": lineup.sitting + 1})
        if number > MAX_SITTINGS:
            raise too_many_sittings()
        begin_change(evening, seen)
        _seat(evening, number, _drawn(lineup, seating))
        evening.attendances.all().delete()
        return True


def take_back_sitting(evening: Evening, number: int, seen: int | None = None) -> None:
    """Only the latest, and only while none of its tables has a score."""
    with planning(evening) as lineup:
        if number > lineup.sitting:
            return
        if number < lineup.sitting or lineup.has_begun:
            raise Conflict(_("That sitting has begun, so it cannot be taken back."))
        begin_change(evening, seen)
        with keeping_present(evening):
            _let_go(evening.games.filter(sitting=number))


def delete_evening(evening: Evening, seen: int | None = None) -> None:
    """Its games stay in the club, but for those that never began."""
    with planning(evening):
        begin_change(evening, seen)
        with keeping_present(evening, ()):
            _let_go(evening.games.all())
        evening.delete()


def too_many_sittings() -> Refused:
    return Refused(_("An evening has at most %(limit)d sittings.") % {"limit": MAX_SITTINGS})


def _let_go(games: QuerySet[Game]) -> None:
    """One that never had a hole is deleted, but can be restored: a phone may have holes for it."""
    unbegun = games.filter(receipts=None, digital=False, deleted_at=None)
    unbegun.update(deleted_at=timezone.now())
    games.update(evening=None, version=F("version") + 1)


def _sizes(evening: Evening, people: int) -> list[int]:
    return draw.table_sizes(people, evening.table_size, draw.most_seats(evening.ruleset))


def _drawn(lineup: Lineup, seating: Seating) -> list[list[Player]]:
    sizes = _sizes(lineup.evening, len(lineup.present))
    if seating is Seating.STANDING:
        return draw.in_order(lineup.by_standing(lineup.present), sizes)
    earlier = [[table.people for table in sitting] for sitting in lineup.sittings]
    tables = draw.mixed(sorted(lineup.present), sizes, earlier, Random())
    return [[lineup.players[who] for who in table] for table in tables]


def _seat(evening: Evening, sitting: int, tables: Sequence[Sequence[Player]]) -> None:
    games, seats, played_at = [], [], _now_on(evening)
    for number, players in enumerate(tables, 1):
        card = Scorecard.blank(evening.ruleset, evening.length, [one.name for one in players])
        game = Game(club_id=evening.club_id, played_at=played_at)
        game.evening, game.sitting, game.table = evening, sitting, number
        fill_game(game, card)
        games.append(game)
        for seat, player in zip(seat_rows(game, card), players, strict=True):
            seat.player = player
            seats.append(seat)
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(seats)


def _now_on(evening: Evening) -> datetime:
    """An evening that is typed in on another day still gives its games its own."""
    now = timezone.localtime()
    return now if evening.day == this_evening() else datetime.combine(evening.day, now.timetz())
