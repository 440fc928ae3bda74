"""What every change to an evening shares."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext as _

from scorer.models import Attendance, Evening, Player
from scorer.models.evenings import MAX_PEOPLE
from scorer.models.lineups import Lineup
from scorer.services.errors import Conflict, Refused
from scorer.services.players import forget_unseated, in_twice, players_named
from scorer.services.writing import writing_club


@contextmanager
def planning(evening: Evening) -> Iterator[Lineup]:
    """The evening as it is under its club's lock."""
    with writing_club(evening.club_id):
        evening.refresh_from_db()
        yield Lineup(evening)


def begin_change(evening: Evening, seen: int | None) -> None:
    """Refuse a form from before the last change, and make this the last. Scores are no change."""
    if seen is not None and seen < evening.plan_version:
        raise Conflict(_("Someone else has changed the evening meanwhile. Have another look."))
    evening.version = evening.plan_version = evening.version + 1
    evening.save()


def people_named(evening: Evening, names: Sequence[str]) -> list[Player]:
    players, met = players_named(evening.club_id, names), set()
    for player in players:
        if player in met:
            raise in_twice(player)
        met.add(player)
    return players


@contextmanager
def keeping_present(evening: Evening, people: Collection[int] | None = None) -> Iterator[None]:
    """Whatever happens to the tables, these people stay present: by default, those who are."""
    people = Lineup(evening).present if people is None else people
    if len(people) > MAX_PEOPLE:
        raise Refused(_("An evening takes at most %(limit)d people.") % {"limit": MAX_PEOPLE})
    # Else a guest would be forgotten on the way from one table to another.
    _note(evening, people, ())
    yield
    stayed = Lineup(evening).stayed
    _note(evening, set(people) - stayed, stayed.difference(people))
    forget_unseated(evening.club_id)


def _note(evening: Evening, come: Collection[int], gone: Collection[int]) -> None:
    evening.attendances.all().delete()
    Attendance.objects.bulk_create(
        Attendance(evening=evening, player_id=who, present=who in come) for who in (*come, *gone)
    )
