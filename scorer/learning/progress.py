"""How well someone plays on the screen, and whether that is improving."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils.functional import Promise, cached_property
from django.utils.translation import gettext_lazy as _

from scorer.bots import LEVELS
from scorer.bots.puzzles import Kind
from scorer.display.charts import Chart, Series, line_chart
from scorer.display.words import LEVEL_NAMES
from scorer.models import Game, Mistake, Player, Result, Seat
from scorer.rules import Ruleset, ruleset_for

CHARTED, FEWEST_CHARTED = 30, 2
LATELY, WINS_NEEDED = 10, 6
"""Someone who has won so many of their last games against a level is ready for the next."""

KINDS = {
    Kind.MISSED_PAIR: (_("A missed pair"), _("Look down each column before you draw or discard.")),
    Kind.TOO_SOON: (_("Going out too soon"), _("End it only when your hand looks the lowest.")),
    Kind.TOO_LATE: (
        _("Going out too late"),
        _("When you are ahead, give the others no more turns."),
    ),
    Kind.FED_NEXT: (_("Feeding the next player"), _("See what your discard would do for them.")),
    Kind.MISSED_SWAP: (_("A missed swap"), _("Put a low card where it saves the most.")),
    Kind.POOR_CARD: (_("Keeping a poor card"), _("A middling card is often worse than a new one.")),
    Kind.PACE: (_("The wrong pace"), _("Each hidden card that you replace brings the end nearer.")),
    Kind.OTHER: (_("Other mistakes"), _("No one thing decided these.")),
}


class Reviewed(NamedTuple):
    game: int
    loss: float
    decisions: int


class Habit(NamedTuple):
    name: str | Promise
    advice: str | Promise
    times: int
    loss: float


@dataclass(frozen=True)
class Record:
    """Against one level."""

    level: str
    leads: list[tuple[float, int]]
    """Each game's lead and its holes, oldest first."""

    @property
    def name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def won(self) -> int:
        return sum(lead > 0 for lead, _holes in self.leads)

    @property
    def lost(self) -> int:
        return sum(lead < 0 for lead, _holes in self.leads)

    @property
    def drawn(self) -> int:
        return len(self.leads) - self.won - self.lost

    @property
    def lead_per_hole(self) -> float:
        return sum(lead for lead, _holes in self.leads) / sum(holes for _lead, holes in self.leads)

    @property
    def lately(self) -> list[tuple[float, int]]:
        return self.leads[-LATELY:]

    @property
    def won_lately(self) -> int:
        return Record(self.level, self.lately).won


@dataclass(frozen=True)
class Progress:
    player: Player
    shown: Q
    asked_for: str = ""
    """A game's name."""

    @cached_property
    def _played(self) -> QuerySet[Game]:
        games = self.player.club.games.kept().filter(self.shown, digital=True, holes_counted__gt=0)
        return games.filter(seats__player=self.player, seats__stood_in=False).order_by()

    @cached_property
    def rulesets(self) -> list[Ruleset]:
        """The games that have been played, the commonest first."""
        counts = self._played.values("name").annotate(count=Count("pk")).order_by("-count", "name")
        return [ruleset_for(row["name"]) for row in counts]

    @cached_property
    def ruleset(self) -> Ruleset | None:
        asked = (ruleset for ruleset in self.rulesets if ruleset.game == self.asked_for)
        return next(asked, self.rulesets[0] if self.rulesets else None)

    @property
    def _games(self) -> QuerySet[Game]:
        return self._played.filter(name=self.ruleset and self.ruleset.game)

    @cached_property
    def reviewed(self) -> list[Reviewed]:
        """Oldest first."""
        hands = Result.objects.filter(seat__player=self.player, seat__game__in=self._games)
        sums = (
            hands.filter(decisions__gt=0)
            .values_list("seat__game")
            .annotate(all_loss=Sum("loss"), all_decisions=Sum("decisions"))
            .order_by(F("seat__game__played_at").asc(nulls_first=True), "seat__game_id")
        )
        return list(map(Reviewed._make, sums))

    @property
    def lately(self) -> float | None:
        return _per_decision(self.reviewed[-LATELY:])

    @property
    def before(self) -> float | None:
        return _per_decision(self.reviewed[:-LATELY])

    @property
    def games_lately(self) -> int:
        return len(self.reviewed[-LATELY:])

    @property
    def games_before(self) -> int:
        return len(self.reviewed[:-LATELY])

    @property
    def chart(self) -> Chart | None:
        shown = [game.loss / game.decisions for game in self.reviewed[-CHARTED:]]
        if len(shown) < FEWEST_CHARTED:
            return None
        first = len(self.reviewed) - len(shown) + 1
        return line_chart([Series(shown)], first=first, level=_per_decision(self.reviewed))

    @property
    def games_charted(self) -> int:
        return len(self.reviewed[-CHARTED:])

    @cached_property
    def habits(self) -> list[Habit]:
        """In the charted games, the costliest kind first."""
        games = [game.game for game in self.reviewed[-CHARTED:]]
        own = Mistake.objects.filter(seat__player=self.player, seat__game__in=games)
        kinds = own.values_list("kind").annotate(times=Count("pk"), cost=Sum("loss"))
        return [Habit(*KINDS[Kind(kind)], *sums) for kind, *sums in kinds.order_by("-cost")]

    @cached_property
    def records(self) -> list[Record]:
        """Of each level. Several bots of one level in a game count as their average."""
        seats = Seat.objects.filter(
            Q(player=self.player) | Q(player=None, bot__in=LEVELS),
            game__in=self._games.filter(finished=True),
        ).order_by(F("game__played_at").asc(nulls_first=True), "game_id")
        own, bots = {}, defaultdict(list)
        for game, holes, player, bot, total in seats.values_list(
            "game", "game__holes_counted", "player", "bot", "total"
        ):
            if player:
                own[game] = total, holes
            else:
                bots[game, bot].append(total)
        records = {level: Record(level, []) for level in LEVELS}
        for (game, level), totals in bots.items():
            records[level].leads.append((fmean(totals) - own[game][0], own[game][1]))
        return list(records.values())

    @cached_property
    def step(self) -> tuple[Record, Record] | None:
        """The highest level that has been played and can be outgrown, and the one above it."""
        steps = list(zip(self.records, self.records[1:], strict=False))
        open_to = [(at, above) for at, above in steps if at.leads and len(above.leads) < LATELY]
        ready = [(at, above) for at, above in open_to if at.won_lately >= WINS_NEEDED]
        return (ready or open_to)[-1] if open_to else None

    @property
    def is_ready(self) -> bool:
        return self.step is not None and self.step[0].won_lately >= WINS_NEEDED


def _per_decision(games: list[Reviewed]) -> float | None:
    return sum(g.loss for g in games) / sum(g.decisions for g in games) if games else None
