"""The one way to write: lock, check what the request saw, apply, store, raise the version."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models import Club, Evening, Game
from scorer.models.scorecards import card_as_json, load
from scorer.rules.hole_changes import CHANGED
from scorer.rules.scorecard import Scorecard
from scorer.services.errors import Conflict, Refused, by_the_rules
from scorer.services.storing import store


@contextmanager
def writing_club(club_id: int) -> Iterator[None]:
    """A transaction in which nobody else writes to this club, its players or its games.

    It is the only lock, so two writes can never wait for each other. SQLite ignores it, but there
    an IMMEDIATE transaction already holds the whole database.
    """
    with transaction.atomic(), by_the_rules():
        Club.objects.select_for_update(no_key=True).only("pk").get(pk=club_id)
        yield


@contextmanager
def writing(game: Game) -> Iterator[Game]:
    """Bring the game up to date under the lock, and afterwards save it as a new version."""
    with writing_club(game.club_id):
        game.refresh_from_db()
        game.version += 1
        game.changed_at = timezone.now()
        yield game
        game.save()
        if game.evening_id:
            Evening.objects.filter(pk=game.evening_id).announce()


def announce(games: QuerySet[Game]) -> None:
    """Tell the viewers of these games of a change that was made to the club, under its lock."""
    Evening.objects.filter(pk__in=games.values("evening")).announce()
    games.update(version=F("version") + 1)


def require_seen(game: Game, seen: int | None, changed: int) -> None:
    """Refuse a form that was drawn before the version at which its subject last ``changed``."""
    if seen is not None and seen < max(changed, game.version_floor):
        raise Conflict(_(CHANGED))


def require_real_table(game: Game) -> None:
    if game.digital:
        raise Refused(_("This game is played on the screen, so that cannot be changed by hand."))


def require_ordinary(game: Game) -> None:
    if game.daily:
        raise Refused(_("The daily deal is the same for everyone, so that cannot be changed."))


def change_card(
    game: Game, change: Callable[[Scorecard], Scorecard], seen: int | None = None
) -> Scorecard:
    """Apply one of the rules' changes to a game that is being written, and store the outcome.

    A change that has already been made is no conflict, so a form can be sent twice.
    """
    before = load(game)
    after = change(before)
    if after == before:
        return before
    require_seen(game, seen, game.card_version)
    if before.tally.finished and not game.digital:
        game.earlier_cards.create(card=card_as_json(before), finished_at=game.finished_at)
    game.card_version = game.version
    return store(game, before, after)
