"""What importing each game would do to a club. Nothing is stored."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from uuid import UUID, uuid5

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from scorer.models import Club, Game, Receipt, Seat
from scorer.models.scorecards import load_all
from scorer.rules.scorecard import Scorecard
from scorer.services.errors import Refused
from scorer.services.imports.drafts import Draft, Roster, who_sits
from scorer.services.imports.likeness import Match, Outline, outlines, pair
from scorer.services.imports.versions import Stored, Versions
from scorer.services.slow_work import giving_way

BATCH = 200
FOR_ALL = ""
"""In place of an arrival's key: the choice for every question that has none of its own."""


class Choice(StrEnum):
    KEEP = auto()
    """The club's version stays."""
    TAKE = auto()
    """The draft's version replaces it."""
    BOTH = auto()
    """They are two games."""


class Outcome(StrEnum):
    ADD = auto()
    UPDATE = auto()
    RESTORE = auto()
    """The club had deleted it. It comes back as the draft has it."""
    LEAVE = auto()
    ASK = auto()


@dataclass(frozen=True)
class Arrival:
    draft: Draft
    outcome: Outcome = Outcome.ADD
    versions: Versions | None = None
    """It beside the club's game that it is, or may be."""
    choice: Choice | None = None
    card: Scorecard | None = None
    """What the club's scorecard becomes, if it changes."""
    details: Mapping[str, object] = field(default_factory=dict)
    """The fields of the club's game that change."""

    @property
    def key(self) -> str:
        """It names the club's game as it now is, so a choice lapses when that changes."""
        game = self.versions and self.versions.ours.game
        return f"{game.slug}-{game.version}" if game else ""

    @property
    def choices(self) -> list[Choice]:
        if not self.versions:
            return []
        return [each for each in Choice if each is not Choice.TAKE or self.versions.can_be_taken]


def compare(
    club: Club, drafts: Iterable[Draft], choices: Mapping[str, str] | None = None
) -> list[Arrival]:
    """Find each draft among the club's games: by its id, or else by its players and figures."""
    drafts, roster = _each_once(drafts), Roster(club)
    people = [roster.seated(draft) for draft in drafts]
    matches: dict[int, Match] = {}
    # Deleted games come last, so that a game which was put in the place of one is found first.
    for games in club.games.kept(), club.games.exclude(deleted_at=None):
        matches = _by_id(games, drafts) | matches
        if len(matches) < len(drafts) and games.exists():
            claimed = {match.game for match in matches.values()}
            # Two games of one daily deal may well have the same figures.
            ordinary = outlines(games.ordinary())
            known = {pk: outline for pk, outline in ordinary.items() if pk not in claimed}
            unmatched = (
                at for at, one in enumerate(drafts) if not (at in matches or one.game.daily)
            )
            matches |= pair({at: Outline.of(drafts[at], people[at]) for at in unmatched}, known)

    stored = _load([match.game for match in matches.values()])
    arrivals = []
    for index, draft in giving_way(enumerate(drafts)):
        if (match := matches.get(index)) and match.game in stored:
            versions = Versions(stored[match.game], draft, people[index])
            arrivals.append(_settle(versions, choices or {}, sure=match.sure))
        else:
            arrivals.append(Arrival(draft))
    return arrivals


def second_id(uid: UUID) -> UUID:
    """For a game that was said to be another than the one which has its id."""
    return uuid5(uid, "another")


def _by_id(games: QuerySet[Game], drafts: Sequence[Draft]) -> dict[int, Match]:
    ids, matches = dict(games.values_list("uid", "pk")), {}
    unspoken = ids.keys() - {draft.game.uid for draft in drafts}
    for index, draft in enumerate(drafts):
        if (uid := draft.game.uid) in ids:
            while second_id(uid) in unspoken:
                uid = second_id(uid)
            matches[index] = Match(ids[uid], sure=True)
    return matches


def _each_once(drafts: Iterable[Draft]) -> Sequence[Draft]:
    by_uid: dict[UUID, Draft] = {}
    for draft in drafts:
        if by_uid.setdefault(draft.game.uid, draft).card != draft.card:
            raise Refused(_("Two different games have the ID %(id)s.") % {"id": draft.game.uid})
    return list(by_uid.values())


def _load(ids: Sequence[int]) -> dict[int, Stored]:
    stored = {}
    for start in giving_way(range(0, len(ids), BATCH)):
        # The games come first: one that changes after this has a version that will be refused.
        games = list(Game.objects.filter(pk__in=ids[start : start + BATCH]))
        players = dict(Seat.objects.filter(game__in=games).values_list("pk", "player_id"))
        receipts = Receipt.objects.filter(game__in=games).values_list("game_id")
        furthest = dict(receipts.annotate(Max("number")))
        for game, card in zip(games, load_all(games), strict=True):
            people = [who_sits(players.get(seat.id or 0), seat.position) for seat in card.seats]
            has_undone = furthest.get(game.pk, 0) > len(card.holes)
            stored[game.pk] = Stored(game, card, people, has_undone)
    return stored


def _settle(versions: Versions, choices: Mapping[str, str], *, sure: bool) -> Arrival:
    draft, game = versions.draft, versions.ours.game
    arrival = Arrival(draft, Outcome.LEAVE, versions)
    stuck = versions.goes_further and not versions.can_be_taken
    in_doubt = bool(versions.differences) or stuck or not sure
    if game.deleted_at:
        if not in_doubt:
            return replace(_taking(arrival, versions), outcome=Outcome.RESTORE)
        if game.uid == draft.game.uid and versions.can_be_taken:
            return replace(_taking(arrival, versions, overrule=True), outcome=Outcome.RESTORE)
        return Arrival(draft)

    said = choices.get(arrival.key) or (choices.get(FOR_ALL) if in_doubt else None)
    arrival = replace(arrival, choice=_among(arrival.choices, said))
    if arrival.choice is Choice.BOTH:
        return replace(arrival, outcome=Outcome.ADD)
    if arrival.choice is Choice.KEEP:
        return arrival
    if in_doubt and not arrival.choice:
        return replace(arrival, outcome=Outcome.ASK)
    arrival = _taking(arrival, versions, overrule=arrival.choice is Choice.TAKE)
    return replace(arrival, outcome=Outcome.UPDATE) if arrival.card or arrival.details else arrival


def _taking(arrival: Arrival, versions: Versions, *, overrule: bool = False) -> Arrival:
    """What the club lacks. To ``overrule``, also what it has otherwise."""
    ours = versions.ours
    shorter = bool(ours.game.deleted_at) and len(versions.theirs.holes) < len(ours.card.holes)
    wanted = overrule or versions.goes_further or (shorter and versions.draft.from_paper)
    changes = wanted and versions.can_be_taken and versions.taken != ours.card
    card = versions.taken if changes else None
    return replace(arrival, card=card, details=versions.details(overrule=overrule))


def _among(choices: Collection[Choice], said: str | None) -> Choice | None:
    return next((choice for choice in choices if choice == said), None)
