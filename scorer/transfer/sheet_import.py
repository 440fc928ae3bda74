"""From a game as the reader found it in a sheet to one that can be stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time
from uuid import UUID

from django.utils import timezone

from scorer.models import Game
from scorer.rules import Hand, Length, Ruleset, read_hand
from scorer.rules.names import name_key
from scorer.rules.notation import read_points
from scorer.rules.scorecard import PlayedHole, Scorecard
from scorer.rules.scoring import Entry
from scorer.services.imports import Draft
from scorer.transfer import reading
from scorer.transfer.json_import import uid_from


def uids_of(games: Sequence[reading.Game]) -> Iterator[UUID]:
    """They follow from what the sheet says, not from how it is laid out or saved."""
    seen: Counter[UUID] = Counter()
    for game in games:
        hands = [hole.hands for hole in game.holes]
        uid = uid_from([name_key(name) for name in game.players], hands, game.day)
        seen[uid] += 1
        yield uid_from(uid, seen[uid])


def draft_of(game: reading.Game, uid: UUID, *, rules_assumed: bool) -> Draft:
    game.ruleset.check_players(len(game.players))
    entries = (_entry(hole, game.ruleset) for hole in game.holes)
    holes = tuple(
        PlayedHole(number, entry, entry.score(game.ruleset, may_run_out=True))
        for number, entry in enumerate(entries, 1)
    )
    starts = [start or None for start in game.starts]
    card = Scorecard.blank(game.ruleset, Length(len(holes) or 1), game.players, starts=starts)
    noon = game.day and datetime.combine(game.day, time(12), timezone.get_current_timezone())
    return Draft(
        Game(uid=uid, played_at=noon or None),
        replace(card, holes=holes),
        from_paper=True,
        rules_assumed=rules_assumed,
    )


def _entry(hole: reading.Hole, ruleset: Ruleset) -> Entry:
    def hand(text: str) -> Hand:
        if hole.points_only:
            return Hand(total=read_points(text, ruleset))
        return read_hand(text, ruleset)

    hands = tuple(None if text is None else hand(text) for text in hole.hands)
    return Entry(hands, points_only=hole.points_only)
