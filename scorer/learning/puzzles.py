"""Which puzzles a player has, and which comes next."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from scorer.bots.puzzles import Puzzle, Starter, starters
from scorer.models import Deal, Drill, Mistake, Player
from scorer.rules import Ruleset, ruleset_for
from scorer.services import practice, reviews

PLAYOUTS_AT_ONCE = 15


@dataclass(frozen=True)
class Question:
    source: Mistake | Starter
    drill: Drill | None

    @property
    def mistake(self) -> Mistake | None:
        return self.source if isinstance(self.source, Mistake) else None

    @property
    def key(self) -> str:
        return str(self.source.pk) if isinstance(self.source, Mistake) else self.source.key

    @cached_property
    def puzzle(self) -> Puzzle:
        source = self.source
        return practice.puzzle_of(source) if isinstance(source, Mistake) else source.puzzle


@dataclass(frozen=True)
class Course:
    """One player's puzzles, from the games that ``shown`` picks."""

    player: Player
    shown: Q

    @cached_property
    def mistakes(self) -> QuerySet[Mistake]:
        games = self.player.club.games.kept().filter(self.shown).order_by()
        own = Mistake.objects.filter(seat__player=self.player, seat__stood_in=False)
        return own.filter(holds=True, deal__game__in=games).select_related("deal__game")

    @property
    def shelves(self) -> list["Shelf"]:
        played = self.mistakes.values_list("deal__game__name", flat=True).distinct()
        games = dict.fromkeys([*(starter.game for starter in starters().values()), *played])
        return [Shelf(self, game) for game in games]

    def find(self, key: str) -> Question | None:
        drills = self.player.drills
        if starter := starters().get(key):
            return Question(starter, drills.filter(starter=key).first())
        is_id = key.isascii() and key.isdecimal() and len(key) < 19
        if is_id and (mistake := self.mistakes.filter(pk=key).first()):
            return Question(mistake, drills.filter(mistake=mistake).first())
        return None


@dataclass(frozen=True)
class Shelf:
    """The puzzles of one game."""

    course: Course
    game: str

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.game)

    @cached_property
    def _mistakes(self) -> QuerySet[Mistake]:
        return self.course.mistakes.filter(deal__game__name=self.game)

    @cached_property
    def _starters(self) -> list[str]:
        return [starter.key for starter in starters().values() if starter.game == self.game]

    @cached_property
    def drills(self) -> list[Drill]:
        of_this_game = Q(mistake__in=self._mistakes) | Q(starter__in=self._starters)
        return list(self.course.player.drills.filter(of_this_game).order_by("due", "pk"))

    @cached_property
    def due(self) -> list[str]:
        """Keys, as are the next two."""
        today = self.course.player.club.today
        due = (drill for drill in self.drills if drill.due and drill.due <= today)
        return [drill.starter or str(drill.mistake_id) for drill in due]

    @cached_property
    def own(self) -> list[str]:
        """The costliest first."""
        fresh = self._mistakes.exclude(drills__player=self.course.player).order_by("-loss", "pk")
        return list(map(str, fresh.values_list("pk", flat=True)))

    @cached_property
    def starters(self) -> list[str]:
        answered = {drill.starter for drill in self.drills}
        return [key for key in self._starters if key not in answered]

    @property
    def resting(self) -> list[Drill]:
        today = self.course.player.club.today
        return [drill for drill in self.drills if drill.due and drill.due > today]

    @property
    def mastered(self) -> int:
        return sum(drill.due is None for drill in self.drills)

    @property
    def waiting(self) -> list[str]:
        return [*self.due, *self.own, *self.starters]


def is_behind(player: Player) -> bool:
    return _unreviewed(player).exists() or _untried(player).exists()


def work_a_little(player: Player) -> None:
    """For where no server does it by itself. It is short, as a phone answers no tap meanwhile."""
    if deal := _unreviewed(player).first():
        reviews.review_people(deal)
    elif mistake := _untried(player).first():
        practice.try_out(mistake, PLAYOUTS_AT_ONCE)


def _unreviewed(player: Player) -> QuerySet[Deal]:
    return reviews.unreviewed().filter(game__seats__player=player)


def _untried(player: Player) -> QuerySet[Mistake]:
    return practice.untried().filter(seat__player=player)
