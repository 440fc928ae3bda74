"""Storing what a comparison has found: all of it, or nothing."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from scorer.models import Club, Game, Result
from scorer.rules.scorecard import Scorecard
from scorer.services.deals import deal_next, note_stand_ins
from scorer.services.errors import Conflict
from scorer.services.imports.arrivals import Arrival, Outcome, second_id
from scorer.services.imports.drafts import Draft
from scorer.services.imports.nights import Nights, add_nights
from scorer.services.imports.waiting_room import BATCH, waiting_room
from scorer.services.streaks import enter_imported
from scorer.services.writing import change_card, writing, writing_club


def bring_in(
    club: Club, arrivals: Sequence[Arrival], nights: Nights | None = None
) -> dict[UUID, int]:
    """Return the id that each draft's game has in the club, by the draft's ``uid``.

    It is a ``Conflict`` if a question is open, or if the comparison is no longer true.
    """
    if any(arrival.outcome is Outcome.ASK for arrival in arrivals):
        raise Conflict(_("A game differs from the club’s. Choose which version counts."))
    ids = {a.draft.game.uid: a.versions.ours.game.pk for a in arrivals if a.versions}
    if all(arrival.outcome is Outcome.LEAVE for arrival in arrivals):
        if nights := nights and nights.lacking_in(club):
            with writing_club(club.pk):
                add_nights(club, nights, ids)
        return ids
    new = [arrival for arrival in arrivals if arrival.outcome is Outcome.ADD]
    with waiting_room(club) as room:
        stored = room.store([_apart(club, arrival) for arrival in new])
        ids |= {arrival.draft.game.uid: pk for arrival, pk in zip(new, stored, strict=True)}
        rematches = _rematches([arrival.draft for arrival in new], ids)
        among_new = set(stored)
        _link({first: next_ for first, next_ in rematches.items() if first in among_new})
        with writing_club(club.pk):
            for arrival in arrivals:
                if arrival.outcome in (Outcome.UPDATE, Outcome.RESTORE):
                    _update(arrival)
            _make_way(club, room.club)
            room.move_to(club)
            for draft in (arrival.draft for arrival in new if arrival.draft.standing):
                game = Game.objects.get(pk=ids[draft.game.uid])
                enter_imported(club, game, draft.card, draft.standing)
            free = set(club.games.filter(rematch=None).values_list("pk", flat=True)) - among_new
            _link({first: next_ for first, next_ in rematches.items() if first in free})
            if nights:
                add_nights(club, nights, ids, among_new)
    return ids


def _apart(club: Club, arrival: Arrival) -> Draft:
    """One that was said to be a second game needs an id of its own, the same for a double tap."""
    if not arrival.versions:
        return arrival.draft
    game = copy(arrival.draft.game)
    while club.games.kept().filter(uid=game.uid).exists():
        game.uid = second_id(game.uid)
    return replace(arrival.draft, game=game)


def _make_way(club: Club, room: Club) -> None:
    """A deleted game gives up its id. Any other that has one was imported meanwhile."""
    for game in club.games.filter(uid__in=room.games.values("uid")):
        if not game.deleted_at:
            raise _changed()
        with writing(game):
            game.uid = uuid4()


def _update(arrival: Arrival) -> None:
    assert arrival.versions
    seen = arrival.versions.ours.game
    with writing(copy(seen)) as game:
        if game.version != seen.version + 1:
            raise _changed()
        if game.deleted_at:
            game.deleted_at, game.card_version = None, game.version
        for name, value in arrival.details.items():
            setattr(game, name, value)
            game.details_version = game.version
        if arrival.card:
            _replace_card(game, arrival.card, arrival.draft)


def _replace_card(game: Game, card: Scorecard, draft: Draft) -> None:
    finished_at = game.finished_at
    card = change_card(game, lambda _before: card)
    if game.finished:
        # It did not end just now, so its guests are not let in again.
        game.finished_at = finished_at or game.played_at or game.finished_at
    if game.digital:
        game.deals.all().delete()
        Result.objects.filter(hole__game=game).update(decisions=None, loss=None, review=None)
        for deal in map(copy, draft.deals):
            deal.game = game
            deal.save()
        deal_next(game, card)
        game.has_bots |= draft.game.has_bots
        note_stand_ins(game)


def _rematches(drafts: Sequence[Draft], ids: Mapping[UUID, int]) -> dict[int, int]:
    """For a game, the one that followed it."""
    return {
        ids[draft.rematch_of]: ids[draft.game.uid]
        for draft in reversed(drafts)
        if draft.rematch_of and draft.rematch_of in ids and draft.rematch_of != draft.game.uid
    }


def _link(rematches: Mapping[int, int]) -> None:
    games = [Game(pk=next_, rematch_of_id=first) for first, next_ in rematches.items()]
    for start in range(0, len(games), BATCH):
        Game.objects.bulk_update(games[start : start + BATCH], ["rematch_of"])


def _changed() -> Conflict:
    return Conflict(_("The club’s games have changed meanwhile, so nothing was imported."))
