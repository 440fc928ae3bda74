"""Writing the difference between two scorecards to a game's rows. It decides nothing."""

from dataclasses import replace

from django.db.models import F

from scorer.models import Game, Receipt, Result, Seat
from scorer.models.scorecards import entry_as_json, fill_game, result_rows, seat_rows
from scorer.rules.ruleset import MAX_PLAYERS
from scorer.rules.scorecard import PlayedHole, Scorecard
from scorer.services.players import forget_unseated, in_twice, player_named


def store(game: Game, before: Scorecard, after: Scorecard) -> Scorecard:
    """Return ``after`` with the ids and versions that it was given. The caller saves the game."""
    if (before.seats, before.first_dealer) != (after.seats, after.first_dealer):
        after = _store_seats(game, before, after)
    if len(after.holes) < len(before.holes):
        game.holes.filter(number__gt=len(after.holes)).delete()
    holes = tuple(_store_hole(game, before, after, hole) for hole in after.holes)
    # They all exist. This is bulk_update, without building a CASE for each field of each seat.
    Seat.objects.bulk_create(
        seat_rows(game, after),
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["total", "rank", "out"],
    )
    if len(after.holes) > len(before.holes):
        game.finished_at = None  # After an extra hole, it is now that the game has ended.
    fill_game(game, after)
    return replace(after, holes=holes)


def give_receipt(game: Game, card: Scorecard, hole: PlayedHole) -> Receipt:
    """Note an entry that was accepted, under a version that its hole has never had."""
    receipts = game.receipts.filter(number=hole.number)
    version = max([game.version_floor, *receipts.values_list("version", flat=True)]) + 1
    out = [s.id for s in card.seats_in(hole.number) if not hole.entry.hands[s.position]]
    entry = entry_as_json(hole.entry, card) | {"out": out}
    return game.receipts.create(
        number=hole.number, version=version, entry_id=hole.entry_id, entry=entry
    )


def forget_hands(game: Game, number: int) -> None:
    """Keep a hole's receipts, but not so that the keypad offers their hands again."""
    blank: dict[str, object] = {"hands": {}, "closer": None, "points_only": False}
    game.receipts.filter(number=number).update(entry=blank)


def _store_seats(game: Game, before: Scorecard, after: Scorecard) -> Scorecard:
    names = {seat.id: seat.name for seat in before.seats}
    game.seats.exclude(pk__in=[seat.id for seat in after.seats if seat.id]).delete()
    # Positions and the first dealer are unique at every step, so all move out of the way first.
    game.seats.update(position=F("position") + MAX_PLAYERS, deals_first=False)
    renamed = [seat for seat in after.seats if seat.name != names.get(seat.id)]
    game.seats.filter(pk__in=[seat.id for seat in renamed if seat.id]).update(player=None)
    seats = []
    for seat, row in zip(after.seats, seat_rows(game, after), strict=True):
        fields = ["position", "deals_first", "joined_after", "left_after", "start", "deals"]
        if seat in renamed:
            row.player = player_named(game.club_id, seat.name)
            if game.seats.filter(player=row.player).exists():
                raise in_twice(row.player)
            fields.append("player")
        if seat.id not in names:
            row.pk = None
        row.save(update_fields=fields if row.pk else None)
        seats.append(replace(seat, id=row.pk))
    forget_unseated(game.club_id)
    return replace(after, seats=tuple(seats))


def _store_hole(game: Game, before: Scorecard, after: Scorecard, hole: PlayedHole) -> PlayedHole:
    if old := before.hole(hole.number):
        rescored = before.ruleset != after.ruleset and old.score != hole.score
        if entry_as_json(hole.entry, after) == entry_as_json(old.entry, before) and not rescored:
            return replace(hole, version=old.version, entry_id=old.entry_id)
        game.holes.filter(number=hole.number).delete()
    version = give_receipt(game, after, hole).version
    row = game.holes.create(number=hole.number, version=version, entry_id=hole.entry_id)
    Result.objects.bulk_create(result_rows(row, hole, after))
    return replace(hole, version=version)
