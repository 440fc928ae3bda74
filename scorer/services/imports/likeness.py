"""Finding a game again by its figures, where no id says that it is the same one."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from django.db.models import QuerySet
from django.utils.functional import cached_property

from scorer.models import Game, Result
from scorer.services.imports.drafts import Draft, Who, who_sits
from scorer.services.slow_work import giving_way

# Two hands agree by chance about one time in fifteen, so six do less than once in ten million.
BEYOND_CHANCE = 6
SUSPICIOUS = 4
CANDIDATES = 5
# A sheet's game is put at noon, and not always in the time zone in which it was played.
SAME_DAY = timedelta(hours=18)


class Figures(NamedTuple):
    score: int | None
    points: int | None

    def agree(self, other: "Figures") -> bool:
        """A sheet may hold either kind of figure, and may have been read as another game."""
        return not {*self}.isdisjoint({*other} - {None})


@dataclass(frozen=True)
class Outline:
    """As much of a game as it takes to know it again."""

    played_at: datetime | None
    holes: Sequence[Mapping[Who, Figures]]

    @classmethod
    def of(cls, draft: Draft, people: Sequence[Who]) -> Self:
        holes = [
            {
                who: Figures(score, points)
                for who, score, points in zip(people, h.score.scores, h.score.points, strict=True)
                if points is not None
            }
            for h in draft.card.holes
        ]
        return cls(draft.game.played_at, holes)

    @cached_property
    def people(self) -> frozenset[Who]:
        return frozenset(who for hole in self.holes for who in hole)

    def marks(self) -> set[Hashable]:
        """Things of which another version of this game will share at least one."""
        marks: set[Hashable] = {(self.people, self.played_at.date())} if self.played_at else set()
        for kind in range(len(Figures._fields)):
            holes = [{w: f[kind] for w, f in h.items() if f[kind] is not None} for h in self.holes]
            marks.update(hash(frozenset(hole.items())) for hole in holes if hole)
            openings = ((who, *(hole.get(who) for hole in holes[:3])) for who in self.people)
            marks.update(opening for opening in openings if any(opening[1:]))
        return marks

    def whole(self) -> Hashable:
        return self.played_at, hash(tuple(frozenset(hole.items()) for hole in self.holes))


class Match(NamedTuple):
    game: int
    sure: bool
    """So much agrees that, if nothing differs, nobody needs to be asked."""


def outlines(games: QuerySet[Game]) -> dict[int, Outline]:
    """By the games' ids. One with no holes has none."""
    holes: dict[int, dict[int, dict[Who, Figures]]] = defaultdict(lambda: defaultdict(dict))
    rows = Result.objects.filter(hole__game__in=games.order_by()).values_list(
        "hole__game_id", "hole__number", "seat__player_id", "seat__position", "score", "points"
    )
    for game, number, player, position, score, points in giving_way(rows.iterator()):
        holes[game][number][who_sits(player, position)] = Figures(score, points)
    return {
        pk: Outline(played_at, [hole for _number, hole in sorted(holes[pk].items())])
        for pk, played_at in games.order_by("pk").values_list("pk", "played_at")
        if pk in holes
    }


def pair(new: Mapping[int, Outline], known: Mapping[int, Outline]) -> dict[int, Match]:
    """Give each new game the known one that is most like it, if any is. None is given twice."""
    twins, marked = defaultdict(list), defaultdict(list)
    for pk, outline in giving_way(known.items()):
        twins[outline.whole()].append(pk)
        for mark in outline.marks():
            marked[mark].append(pk)

    def candidates(outline: Outline) -> list[int]:
        if same := twins.get(outline.whole()):
            return [same.pop(0)]
        shared: Counter[int] = Counter()
        for mark in outline.marks():
            shared.update(marked.get(mark, ()))
        return [pk for pk, _count in shared.most_common(CANDIDATES)]

    found = [
        (likeness, index, pk)
        for index, outline in giving_way(new.items() if known else ())
        for pk in candidates(outline)
        if (likeness := _Likeness(outline, known[pk])).is_close
    ]
    matches, taken = {}, set()
    for likeness, index, pk in sorted(found, key=lambda each: each[0].rank, reverse=True):
        if index not in matches and pk not in taken:
            matches[index] = Match(pk, likeness.is_sure)
            taken.add(pk)
    return matches


def same_day(one: datetime | None, other: datetime | None) -> bool | None:
    """None if either is unknown."""
    return abs(one - other) < SAME_DAY if one and other else None


class _Likeness:
    def __init__(self, new: Outline, known: Outline) -> None:
        self.same_day = same_day(new.played_at, known.played_at)
        self.same_people = new.people == known.people
        self.same_length = len(new.holes) == len(known.holes)
        came, went = new.people - known.people, known.people - new.people
        # One name in place of another may be a slip of the pen.
        alias = {min(came): min(went)} if len(came) == len(went) == 1 else {}
        holes = [{alias.get(who, who): f for who, f in hole.items()} for hole in new.holes]
        side_by_side = list(zip(holes, known.holes, strict=False))
        self.hands = sum(len(one.keys() | other.keys()) for one, other in side_by_side)
        in_place = [figures for holes in side_by_side for figures in _agreeing(*holes)]
        # A forgotten hole that was put in later has moved all that follow it.
        anywhere = [figures for hole in holes if hole in known.holes for figures in hole.values()]
        agreeing = max(in_place, anywhere[: self.hands], key=len)
        self.agreeing = len(agreeing)
        # Where the lowest hand costs nothing, every hole has a 0.
        self.evidence = sum(any(figures) for figures in agreeing)

    @property
    def is_close(self) -> bool:
        if self.same_day and self.same_people:
            return self.agreeing > self.hands / 2
        if self.same_day is None and self.same_people and self.agreeing == self.hands:
            return True
        needed = BEYOND_CHANCE if self.same_day is False else SUSPICIOUS
        return self.evidence >= needed and self.agreeing >= self.hands * 2 / 3

    @property
    def is_sure(self) -> bool:
        return self.evidence >= (SUSPICIOUS if self.same_day else BEYOND_CHANCE)

    @property
    def rank(self) -> tuple[float, ...]:
        share = self.agreeing / self.hands
        return self.same_day is not False, self.agreeing, share, self.same_length


def _agreeing(one: Mapping[Who, Figures], other: Mapping[Who, Figures]) -> Iterator[Figures]:
    return (figures for who, figures in one.items() if who in other and figures.agree(other[who]))
