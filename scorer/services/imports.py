"""Adding whole games that were played elsewhere."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.db import transaction

from scorer.models import Club, Deal, Game, Hand, Hole, Player, Receipt, Seat
from scorer.models.games import new_slug
from scorer.models.scorecards import Scorecard, load_all
from scorer.rules.entry import Entry
from scorer.rules.names import name_key
from scorer.services.deals import deal_next
from scorer.services.holes import HAND_COLUMNS, HOLE_COLUMNS, RECEIPT_COLUMNS, hand_rows
from scorer.services.rows import Row, insert
from scorer.services.writing import derive

BATCH = 250

T = TypeVar("T")
# For each hole, what hand_rows makes of it.
_Hands = list[list[Row]]


@dataclass(frozen=True)
class Draft:
    """A game that is not stored. Each seat's id is its position, and its player only a name."""

    card: Scorecard
    deals: Sequence[Deal] = ()
    """The play of its finished digital holes."""
    rematch_of: UUID | None = None


def draft_seat(position: int, name: str, **fields: Any) -> Seat:
    return Seat(
        pk=position, position=position, player=Player(name=name) if name else None, **fields
    )


def new_to(club: Club, drafts: Iterable[Draft]) -> list[Draft]:
    """The drafts that the club does not have in its history, each once."""
    known = set(club.games.filter(deleted_at=None).values_list("uid", flat=True))
    new = []
    for draft in drafts:
        if draft.card.game.uid not in known:
            known.add(draft.card.game.uid)
            new.append(draft)
    return new


def add_games(club: Club, drafts: Sequence[Draft]) -> list[Game]:
    """Store the drafts that are new to the club, all or none, and return them as games."""
    # Worked out beforehand, as every table on SQLite has to wait for the transaction.
    hands = {id(draft): _derive(draft.card) for draft in new_to(club, drafts)}
    with transaction.atomic():
        # Two imports of one file take turns, so that the second finds the games of the first.
        Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        new = new_to(club, (draft for draft in drafts if id(draft) in hands))
        players = _players(club, new)
        for batch in _batches(new):
            _store_games(club, batch, players)
            _store_holes(batch, [hands[id(draft)] for draft in batch])
        _link_rematches(new)
    return [draft.card.game for draft in new]


def _derive(card: Scorecard) -> _Hands:
    derive(card)
    return [hand_rows(card, played) for played in card.holes]


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def _players(club: Club, drafts: Sequence[Draft]) -> dict[str, Player]:
    """The club's player for each name in the drafts, made if need be."""
    names = (seat.player.name for draft in drafts for seat in draft.card.seats if seat.player)
    keys = {name: name_key(name) for name in dict.fromkeys(names)}
    Player.objects.bulk_create(
        [Player(club=club, name=name, key=key) for name, key in keys.items()], ignore_conflicts=True
    )
    stored = {player.key: player for player in club.players.all()}
    return {name: stored[key] for name, key in keys.items()}


def _store_games(club: Club, drafts: Sequence[Draft], players: dict[str, Player]) -> None:
    games = [draft.card.game for draft in drafts]
    # A deleted game makes way, so that a sheet that was misread can be imported again.
    deleted = list(club.games.filter(uid__in=[game.uid for game in games]).order_by())
    for game in deleted:
        game.uid = uuid4()
    Game.objects.bulk_update(deleted, ["uid"])

    # A game keeps its address, unless this server already uses it.
    wanted = Game.objects.filter(slug__in=[game.slug for game in games]).order_by()
    taken = set(wanted.values_list("slug", flat=True))
    for game in games:
        game.club, game.slug = club, new_slug() if game.slug in taken else game.slug
        taken.add(game.slug)
    Game.objects.bulk_create(games)

    for draft in drafts:
        for seat in draft.card.seats:
            seat.pk, seat.game = None, draft.card.game
            seat.player = players[seat.player.name] if seat.player else None
        for deal in draft.deals:
            deal.game = draft.card.game
    Seat.objects.bulk_create([seat for draft in drafts for seat in draft.card.seats])
    Deal.objects.bulk_create([deal for draft in drafts for deal in draft.deals])


def _store_holes(drafts: Sequence[Draft], hands: Sequence[_Hands]) -> None:
    cards = [draft.card for draft in drafts]
    games = [card.game for card in cards]
    holes = ((card.game.pk, hole.number, hole.version, "") for card in cards for hole in card.holes)
    insert(Hole, HOLE_COLUMNS, holes)
    stored = Hole.objects.filter(game__in=games).values_list("game_id", "number", "pk")
    hole_ids = {(game_id, number): pk for game_id, number, pk in stored}
    insert(
        Hand,
        HAND_COLUMNS,
        (
            (hole_ids[card.game.pk, number], card.seats[position].pk, *values)
            for card, of_game in zip(cards, hands, strict=True)
            for number, of_hole in enumerate(of_game, 1)
            for position, *values in of_hole
        ),
    )
    # Without its receipt, a hole's first correction would reuse its version.
    insert(
        Receipt,
        RECEIPT_COLUMNS,
        (
            (card.game.pk, hole.number, hole.version, "", _entry_json(hole.entry, card.seats))
            for card in cards
            if not card.game.digital
            for hole in card.holes
        ),
    )
    for card in load_all([game for game in games if game.digital and not game.finished]):
        deal_next(card)


def _entry_json(entry: Entry, seats: Sequence[Seat]) -> str:
    hands = {seats[position].pk: hand for position, hand in entry.hands.items()}
    closer = None if entry.closer is None else seats[entry.closer].pk
    return json.dumps(replace(entry, hands=hands, closer=closer).as_json())


def _link_rematches(drafts: Sequence[Draft]) -> None:
    unclaimed = {draft.card.game.uid: draft.card.game for draft in drafts}
    rematches = []
    for draft in drafts:
        if draft.rematch_of in unclaimed and draft.rematch_of != draft.card.game.uid:
            draft.card.game.rematch_of = unclaimed.pop(draft.rematch_of)
            rematches.append(draft.card.game)
    Game.objects.bulk_update(rematches, ["rematch_of"], batch_size=BATCH)
