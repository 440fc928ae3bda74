"""Where new games are stored until all of them are: a club with no name, which nobody is in.

SQLite has one write lock for all clubs, and storing thousands of games would hold it for half a
minute. So they are stored here a few at a time, and change clubs in one short transaction. A
process that is killed leaves a room that nobody sees, and a later import clears it away.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from datetime import timedelta

from django.db import DatabaseError
from django.db.models import Value
from django.db.models.functions import Replace
from django.utils import timezone

from scorer.models import Club, Deal, Game, Hole, Player, Receipt, Result, Seat
from scorer.models.games import new_slug
from scorer.models.scorecards import entry_as_json, fill_game, result_rows, seat_rows
from scorer.rules.scorecard import Scorecard
from scorer.services.deals import deal_next, note_stand_ins
from scorer.services.imports.drafts import Draft
from scorer.services.players import player_named
from scorer.services.slow_work import giving_way

BATCH = 25
ABANDONED_AFTER = timedelta(hours=6)


class WaitingRoom:
    def __init__(self, room: Club, club: Club) -> None:
        self.club = room
        # The club's players have stand-ins here, so that a newcomer gets a free mark and colour.
        players = club.players.values("name", "key", "mark", "colour", "hidden")
        Player.objects.bulk_create(Player(club=room, **player) for player in players)
        # A game's address is not in use before the game is in its club.
        self.prefix = f"{self.club.pk}-"
        self.players: dict[str, Player] = {}
        self.slugs: set[str] = set()

    def store(self, drafts: Sequence[Draft]) -> list[int]:
        """Return the games' ids."""
        ids = []
        for start in giving_way(range(0, len(drafts), BATCH)):
            batch = drafts[start : start + BATCH]
            games = self._store_games(batch)
            _store_holes(self._store_seats(games, batch))
            ids += [game.pk for game in games]
        return ids

    def move_to(self, club: Club) -> None:
        """The caller is writing that club."""
        known = Player.objects.ids_by_key(club)
        for player in set(self.players.values()):
            if player.key in known:
                player.seats.update(player=known[player.key])
            else:
                self.club.players.filter(pk=player.pk).update(club=club)

        games, address = self.club.games.order_by(), Replace("slug", Value(self.prefix))
        in_use = Game.objects.order_by().values("slug")
        games.alias(address=address).exclude(address__in=in_use).update(slug=address, club=club)
        # The rest have lost their address meanwhile, to another club's import of the same file.
        games.update(club=club)

    def _store_games(self, drafts: Sequence[Draft]) -> list[Game]:
        games = [copy(draft.game) for draft in drafts]
        wanted = Game.objects.filter(slug__in=[game.slug for game in games]).order_by()
        self.slugs.update(wanted.values_list("slug", flat=True))
        deals = []
        for draft, game in zip(drafts, games, strict=True):
            # A game keeps its address, unless this server already uses it.
            slug = new_slug() if game.slug in self.slugs else game.slug
            self.slugs.add(slug)
            game.club, game.slug, game.finished_at = self.club, self.prefix + slug, game.played_at
            fill_game(game, draft.card)
            for deal in map(copy, draft.deals):
                deal.game = game
                deals.append(deal)
        Game.objects.bulk_create(games)
        Deal.objects.bulk_create(deals)
        return games

    def _store_seats(self, games: Sequence[Game], drafts: Sequence[Draft]) -> dict[Game, Scorecard]:
        """Return the scorecards with their seats' ids."""
        tables = [seat_rows(game, draft.card) for game, draft in zip(games, drafts, strict=True)]
        for draft, rows in zip(drafts, tables, strict=True):
            for row, seat in zip(rows, draft.card.seats, strict=True):
                row.player = self._player(seat.name) if seat.name else None
                row.bot = draft.bots[seat.position] if draft.bots else ""
        Seat.objects.bulk_create([row for rows in tables for row in rows])
        return {
            game: replace(
                draft.card,
                seats=tuple(replace(seat, id=rows[seat.position].pk) for seat in draft.card.seats),
            )
            for game, draft, rows in zip(games, drafts, tables, strict=True)
        }

    def _player(self, name: str) -> Player:
        if name not in self.players:
            self.players[name] = player_named(self.club.pk, name)
        return self.players[name]


@contextmanager
def waiting_room(club: Club) -> Iterator[WaitingRoom]:
    for abandoned in Club.objects.filter(name="", created_at__lt=timezone.now() - ABANDONED_AFTER):
        _clear_away(abandoned)
    room = Club.objects.create(name="")
    try:
        yield WaitingRoom(room, club)
    finally:
        # The import has succeeded or failed by now, and this must not say otherwise.
        with suppress(DatabaseError):
            _clear_away(room)


def _clear_away(room: Club) -> None:
    ids = list(room.games.values_list("pk", flat=True))
    for start in giving_way(range(0, len(ids), BATCH)):
        room.games.filter(pk__in=ids[start : start + BATCH]).delete()
    room.delete()


def _store_holes(cards: Mapping[Game, Scorecard]) -> None:
    holes = [
        (Hole(game=game, number=played.number, version=played.version), played, card)
        for game, card in cards.items()
        for played in card.holes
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
    for game, card in cards.items():
        deal_next(game, card)
        note_stand_ins(game)
