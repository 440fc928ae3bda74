"""Between the rules' ``Scorecard`` and what the database holds of one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from itertools import groupby
from operator import attrgetter
from typing import Any, cast

from django.utils import timezone

from scorer.models.games import Game, Seat
from scorer.models.holes import Hole, Result
from scorer.rules import Hand, HoleScore, Length, Stay, ruleset_for
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.rules.scoring import Entry


def load(game: Game) -> Scorecard:
    return load_all([game])[0]


def load_all(games: Sequence[Game]) -> list[Scorecard]:
    """Read any number of games in two queries."""
    results, seats = defaultdict(list), defaultdict(list)
    # Results come first, so that a player who joins meanwhile cannot leave one without a seat.
    for row in (
        Result.objects.filter(hole__game__in=games)
        .order_by("hole__number")
        .values_list(
            *("hole__game_id", "hole__number", "hole__version", "hole__entry_id"),
            *("seat_id", "cards", "score", "points", "closed"),
            named=True,
        )
    ):
        results[row.hole__game_id].append(row)
    for seat in Seat.objects.filter(game__in=games).select_related("player"):
        seats[seat.game_id].append(seat)
    return [_scorecard(game, seats[game.pk], results[game.pk]) for game in games]


def _scorecard(game: Game, seats: Sequence[Seat], results: Iterable[Any]) -> Scorecard:
    if not seats:
        raise Game.DoesNotExist("It was deleted for good while it was being read.")
    holes = []
    by_hole = groupby(results, attrgetter("hole__number", "hole__version", "hole__entry_id"))
    for (number, version, entry_id), group in by_hole:
        by_seat = {row.seat_id: row for row in group}
        rows = [by_seat.get(seat.pk) for seat in seats]
        entry = Entry(
            tuple(row and _entered(row) for row in rows),
            next((at for at, row in enumerate(rows) if row and row.closed), None),
            points_only=any(row.score is None for row in by_seat.values()),
        )
        score = HoleScore(tuple(r and r.score for r in rows), tuple(r and r.points for r in rows))
        holes.append(PlayedHole(number, entry, score, version, entry_id))
    entrants = tuple(Entrant(seat.position, seat.name, seat.stay, seat.pk) for seat in seats)
    dealer = next(seat.position for seat in seats if seat.deals_first)
    return Scorecard(game.ruleset, game.length, entrants, dealer, tuple(holes))


def _entered(row: Any) -> Hand:
    if row.cards:
        return Hand(tuple(row.cards.split()))
    return Hand(total=row.points if row.score is None else row.score)


def fill_game(game: Game, card: Scorecard) -> None:
    """Set the fields that follow from the scorecard. The caller saves them."""
    game.ruleset, game.name, game.rules = card.ruleset, card.ruleset.game, card.ruleset.all_rules
    game.hole_limit, game.target = card.length.holes, card.length.target
    game.play_on_to, game.stopped = card.length.play_on_to, card.length.stopped
    game.scoring, game.holes_counted = str(card.ruleset.scoring), card.tally.holes_counted
    game.finished = card.tally.finished
    game.finished_at = (game.finished_at or timezone.now()) if game.finished else None


def seat_rows(game: Game, card: Scorecard) -> list[Seat]:
    """Each has all that the scorecard says of it. Who sits there is for the caller to add."""
    return [
        Seat(
            pk=seat.id,
            game=game,
            position=seat.position,
            deals_first=seat.position == card.first_dealer,
            **asdict(seat.stay),
            total=standing.total,
            rank=standing.rank,
            out=standing.out,
        )
        for seat, standing in zip(card.seats, card.tally.standings, strict=True)
    ]


def result_rows(hole: Hole, played: PlayedHole, card: Scorecard) -> list[Result]:
    entry, score = played.entry, played.score
    return [
        Result(
            hole=hole,
            seat_id=cast(int, card.seats[at].id),
            cards=" ".join(hand.cards),
            score=score.scores[at],
            points=points,
            closed=at == entry.closer,
            held=at == entry.closer and score.holds(at, card.ruleset),
            pairs=len(card.ruleset.matches(hand.cards)) if hand.cards else None,
        )
        for at, (hand, points) in enumerate(zip(entry.hands, score.points, strict=True))
        if hand and points is not None
    ]


def entry_as_json(entry: Entry, card: Scorecard) -> dict[str, Any]:
    """Seats are named by id, so that it means the same after someone has joined or left."""
    seated = zip(card.seats, entry.hands, strict=True)
    return {
        "hands": {str(seat.id): str(hand) for seat, hand in seated if hand},
        "closer": None if entry.closer is None else card.seats[entry.closer].id,
        "points_only": entry.points_only,
    }


def entry_from_json(written: dict[str, Any], seats: Sequence[Entrant]) -> Entry:
    def hand(text: str | None) -> Hand | None:
        if text is None:
            return None
        return Hand(tuple(text.split())) if " " in text else Hand(total=int(text))

    hands = tuple(hand(written["hands"].get(str(seat.id))) for seat in seats)
    closer = next((seat.position for seat in seats if seat.id == written["closer"]), None)
    return Entry(hands, closer, written["points_only"])


def card_as_json(card: Scorecard) -> dict[str, Any]:
    return {
        "game": card.ruleset.game,
        "rules": card.ruleset.all_rules,
        "length": asdict(card.length),
        "seats": [{"id": seat.id, "name": seat.name, **asdict(seat.stay)} for seat in card.seats],
        "first_dealer": card.first_dealer,
        "holes": [entry_as_json(hole.entry, card) for hole in card.holes],
    }


def card_from_json(written: dict[str, Any]) -> Scorecard:
    ruleset = ruleset_for(written["game"], written["rules"])
    seats = tuple(
        Entrant(at, s["name"], Stay(**{f.name: s[f.name] for f in fields(Stay)}), s["id"])
        for at, s in enumerate(written["seats"])
    )
    entries = (entry_from_json(hole, seats) for hole in written["holes"])
    holes = tuple(
        PlayedHole(number, entry, entry.score(ruleset, may_run_out=True))
        for number, entry in enumerate(entries, 1)
    )
    return Scorecard(ruleset, Length(**written["length"]), seats, written["first_dealer"], holes)
