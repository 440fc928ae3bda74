"""Adding whole games that were played elsewhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from scorer.models import Club, Deal, Game, Hole, Player, Receipt, Result, Seat
from scorer.models.games import new_slug
from scorer.models.scorecards import entry_as_json, fill_game, result_rows, seat_rows
from scorer.rules.scorecard import Scorecard
from scorer.services.deals import deal_next
from scorer.services.players import player_named
from scorer.services.writing import writing_club

BATCH = 250


@dataclass(frozen=True)
class Draft:
    """A game that is not stored. A seat whose name is empty is none of the club's players."""

    game: Game
    card: Scorecard
    bots: Sequence[str] = ()
    """The level that plays each seat, if any does."""
    deals: Sequence[Deal] = ()
    """The play of its finished digital holes."""
    rematch_of: UUID | None = None


def new_to(club: Club, drafts: Iterable[Draft]) -> list[Draft]:
    """The drafts that the club does not have in its history, each once."""
    known = set(club.games.kept().values_list("uid", flat=True))
    new = []
    for draft in drafts:
        if draft.game.uid not in known:
            known.add(draft.game.uid)
            new.append(draft)
    return new


def add_games(club: Club, drafts: Sequence[Draft]) -> list[Game]:
    """Store the drafts that are new to the club, all or none, and return them as games."""
    with writing_club(club.pk):
        new = new_to(club, drafts)
        names = dict.fromkeys(seat.name for draft in new for seat in draft.card.seats if seat.name)
        players = {name: player_named(club.pk, name) for name in names}
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            _store_games(club, batch)
            _store_holes(_store_seats(batch, players))
        _link_rematches(new)
    return [draft.game for draft in new]


def _store_games(club: Club, drafts: Sequence[Draft]) -> None:
    games = [draft.game for draft in drafts]
    # A deleted game makes way, so that a sheet that was misread can be imported again.
    deleted = list(club.games.filter(uid__in=[game.uid for game in games]).order_by())
    for game in deleted:
        game.uid = uuid4()
    Game.objects.bulk_update(deleted, ["uid"])

    # A game keeps its address, unless this server already uses it.
    wanted = Game.objects.filter(slug__in=[game.slug for game in games]).order_by()
    taken = set(wanted.values_list("slug", flat=True))
    for draft, game in zip(drafts, games, strict=True):
        game.club, game.slug = club, new_slug() if game.slug in taken else game.slug
        taken.add(game.slug)
        game.finished_at = game.played_at
        fill_game(game, draft.card)
        for deal in draft.deals:
            deal.game = game
    Game.objects.bulk_create(games)
    Deal.objects.bulk_create([deal for draft in drafts for deal in draft.deals])


def _store_seats(drafts: Sequence[Draft], players: dict[str, Player]) -> list[Draft]:
    """Return the drafts with their seats' ids."""
    tables = [seat_rows(draft.game, draft.card) for draft in drafts]
    for draft, rows in zip(drafts, tables, strict=True):
        for row, seat in zip(rows, draft.card.seats, strict=True):
            row.player = players.get(seat.name)
            row.bot = draft.bots[seat.position] if draft.bots else ""
    Seat.objects.bulk_create([row for rows in tables for row in rows])
    return [
        replace(
            draft,
            card=replace(
                draft.card,
                seats=tuple(replace(s, id=rows[s.position].pk) for s in draft.card.seats),
            ),
        )
        for draft, rows in zip(drafts, tables, strict=True)
    ]


def _store_holes(drafts: Sequence[Draft]) -> None:
    holes = [
        (Hole(game=draft.game, number=played.number, version=played.version), played, draft.card)
        for draft in drafts
        for played in draft.card.holes
    ]
    Hole.objects.bulk_create(hole for hole, _played, _card in holes)
    Result.objects.bulk_create(row for each in holes for row in result_rows(*each))
    # Without its receipt, a hole's first correction would reuse its version.
    Receipt.objects.bulk_create(
        Receipt(
            game=hole.game,
            number=hole.number,
            version=hole.version,
            entry=entry_as_json(played.entry, card),
        )
        for hole, played, card in holes
    )
    for draft in drafts:
        deal_next(draft.game, draft.card)


def _link_rematches(drafts: Sequence[Draft]) -> None:
    unclaimed = {draft.game.uid: draft.game for draft in drafts}
    rematches = []
    for draft in drafts:
        if draft.rematch_of in unclaimed and draft.rematch_of != draft.game.uid:
            draft.game.rematch_of = unclaimed.pop(draft.rematch_of)
            rematches.append(draft.game)
    Game.objects.bulk_update(rematches, ["rematch_of"], batch_size=BATCH)
