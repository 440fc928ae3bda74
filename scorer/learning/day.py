"""One day's deal, as a visitor may see it."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorer.display import words
from scorer.learning.streaks import Streak, streak_of
from scorer.models import Attempt, Club, Player, Sighting, Standing
from scorer.models.daily import Seal
from scorer.services.daily import DAYS_BACK, par_of
from scorer.services.reviews import review_seat
from scorer.web.access import Visitor

WEEK = 7


class HoleResult(NamedTuple):
    number: int
    lead: int
    par: int
    mistakes: int | None
    """Unknown once the game has been deleted."""

    @property
    def square(self) -> str:
        return "🟩" if self.lead > self.par else "🟨" if self.lead == self.par else "🟥"


class Line(NamedTuple):
    """Of the day's table."""

    place: int
    attempt: Attempt
    over_par: int


class Weekday(NamedTuple):
    day: date
    state: str
    """``played``, ``practised``, ``begun``, or empty."""


@dataclass(frozen=True)
class Day:
    visitor: Visitor
    club: Club
    day: date
    asked_for: int | None = None
    """Which player's attempt, on a phone that several have played on."""

    @property
    def past_day(self) -> date | None:
        """A form names no day for today's deal, as it may be sent after midnight."""
        return self.day if self.day < self.club.today else None

    @property
    def can_be_played(self) -> bool:
        return 0 <= (self.club.today - self.day).days <= DAYS_BACK

    @cached_property
    def me(self) -> Player | None:
        return self.visitor.my_players.get(self.club.pk)

    @property
    def _own(self) -> QuerySet[Attempt]:
        """Of whoever holds the phone, and any others that were played on it."""
        here = Sighting.objects.filter(attempt=OuterRef("pk"), device=self.visitor.device)
        attempts = Attempt.objects.filter(deal__club=self.club, deal__is_own=True)
        own = attempts.annotate(is_here=Exists(here)).filter(Q(is_here=True) | Q(player=self.me))
        return own.select_related("deal", "player", "game")

    @cached_property
    def on_this_phone(self) -> list[Attempt]:
        return list(self._own.filter(deal__day=self.day))

    @cached_property
    def attempt(self) -> Attempt | None:
        for player in self.asked_for, self.me and self.me.pk:
            if found := [one for one in self.on_this_phone if one.player_id == player]:
                return found[0]
        return None if self.me or not self.on_this_phone else self.on_this_phone[-1]

    @property
    def player(self) -> Player | None:
        return self.attempt.player if self.attempt else self.me

    @cached_property
    def unfinished(self) -> list[Attempt]:
        """The last week's, besides the one that is shown."""
        since = self.club.today - timedelta(days=WEEK)
        begun = self._own.filter(leads__isnull=True, game__isnull=False, deal__day__gte=since)
        return [one for one in begun.filter(game__deleted_at=None) if one != self.attempt]

    @cached_property
    def is_sealed(self) -> bool:
        return Seal.on(self.club, self.visitor.device, self.me).covers(self.day)

    @property
    def has_result(self) -> bool:
        """Whether there is one that this phone may be shown."""
        attempt = self.attempt
        return bool(attempt and attempt.leads and (vars(attempt)["is_here"] or not self.is_sealed))

    @cached_property
    def par(self) -> list[int]:
        return par_of(self.club.daily_deals.get(day=self.day, is_own=True))

    @property
    def total_par(self) -> int:
        return sum(self.par)

    @property
    def over_par(self) -> int:
        assert self.attempt
        return self.attempt.lead - self.total_par

    @cached_property
    def holes(self) -> list[HoleResult]:
        assert self.attempt
        game, mistakes = self.attempt.game, {}
        if game and game.finished and not game.deleted_at:
            for deal in game.deals.all():
                mistakes[deal.number] = sum(bool(made.loss) for made in review_seat(game, deal, 0))
        return [
            HoleResult(number, lead, par, mistakes.get(number))
            for number, (lead, par) in enumerate(zip(self.attempt.leads, self.par, strict=True), 1)
        ]

    @property
    def mistakes(self) -> int | None:
        counts = [hole.mistakes for hole in self.holes if hole.mistakes is not None]
        return sum(counts) if counts else None

    @cached_property
    def streak(self) -> Streak:
        return streak_of(self.player, self.club) if self.player else Streak(0, 0)

    @cached_property
    def ranked(self) -> list[Attempt]:
        """In the order in which they were begun, which gives nothing away."""
        attempts = Attempt.objects.finished().filter(deal__club=self.club, deal__day=self.day)
        ranked = attempts.filter(standing=Standing.RANKED)
        return list(ranked.filter(player__hidden=False).select_related("player", "game"))

    @cached_property
    def table(self) -> list[Line]:
        if self.is_sealed:
            return []
        leads = sorted((attempt.lead for attempt in self.ranked), reverse=True)
        return [
            Line(leads.index(attempt.lead) + 1, attempt, attempt.lead - self.total_par)
            for attempt in sorted(self.ranked, key=lambda attempt: -attempt.lead)
        ]

    @property
    def verdict(self) -> str:
        points = abs(self.over_par)
        if self.over_par > 0:
            return _("%(points)d better than par") % {"points": points}
        return _("%(points)d short of par") % {"points": points} if points else _("Level with par")

    @property
    def to_share(self) -> str:
        """It names no card and no hand's score."""
        assert self.attempt
        squares = "".join(hole.square for hole in self.holes)
        parts = [f"Golfscore {words.day(self.day)} {squares} {self.verdict}"]
        if self.attempt.standing == Standing.PRACTICE:
            parts.append(_("for practice"))
        elif (days := streak_of(self.attempt.player, self.club, self.day).current) > 1:
            run = ngettext("%(count)d day in a row", "%(count)d days in a row", days)
            parts.append(run % {"count": days})
        return " · ".join(parts)

    @cached_property
    def week(self) -> list[Weekday]:
        """Seven days with this one among them. The latest week ends today."""
        last = self.day + timedelta(days=(self.club.today - self.day).days % WEEK)
        days = [last - timedelta(days=back) for back in reversed(range(WEEK))]
        states: dict[date, str] = {}
        for one in Attempt.objects.filter(player=self.player, deal__day__in=days).select_related(
            "deal"
        ):
            state = "practised" if one.standing == Standing.PRACTICE else "played"
            if states.get(one.deal.day) != "played":
                states[one.deal.day] = state if one.leads else "begun"
        return [Weekday(day, states.get(day, "")) for day in days]

    @property
    def week_before(self) -> date | None:
        day = self.week[0].day - timedelta(days=1)
        return day if (self.club.today - day).days <= DAYS_BACK else None

    @property
    def week_after(self) -> date | None:
        day = self.week[-1].day + timedelta(days=WEEK)
        return day if day <= self.club.today else None
