"""The daily deal, who has played it, and which phones may see its cards."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from django.db import models
from django.db.models import Q

from scorer.models.clubs import Club, Device, Player
from scorer.models.games import Game
from scorer.rules.cards import Card


class DailyDeal(models.Model):
    """It is shuffled when the first player asks for it, so nobody can know it before."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="daily_deals")
    day = models.DateField()
    packs = models.TextField(help_text="A line of cards for each hole.")
    is_own = models.BooleanField(
        default=True, help_text="If not, it came with a game that was dealt somewhere else."
    )
    par = models.JSONField(null=True, help_text="Derived: the expert’s lead in each hole.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "day"], condition=Q(is_own=True), name="one_deal_a_day"
            )
        ]

    def __str__(self) -> str:
        return str(self.day)

    @property
    def orders(self) -> list[list[Card]]:
        return [list(map(Card.read, line.split())) for line in self.packs.splitlines()]


class Standing(models.TextChoices):
    """What an attempt counts for."""

    RANKED = "ranked"
    """The day's table, and the streak."""
    UNRANKED = "unranked"
    """The streak alone: its phone had seen the cards, or they were not the club's."""
    PRACTICE = "practice"
    """Neither: it was begun after its day."""


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def under_way(self) -> Self:
        return self.filter(leads__isnull=True, game__isnull=False)

    def finished(self) -> Self:
        return self.filter(leads__isnull=False)


class Attempt(models.Model):
    """A player's one go at a day's deal. It outlives its game, so deleting that changes nothing."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="attempt")
    standing = models.CharField(max_length=10, choices=Standing)
    leads = models.JSONField(null=True, help_text="Over the bot in each hole, once it is finished.")

    objects = AttemptQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["deal", "player"],
                condition=Q(standing=Standing.RANKED),
                name="once_in_the_days_table",
            )
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def lead(self) -> int:
        return sum(self.leads or ())

    @property
    def is_under_way(self) -> bool:
        return self.leads is None and self.game_id is not None


class Sighting(models.Model):
    """A phone has been shown an attempt's cards."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="sightings")
    device = models.ForeignKey(Device, models.CASCADE, related_name="sightings")

    def __str__(self) -> str:
        return f"Sighting {self.pk}"


@dataclass(frozen=True)
class Seal:
    """Which of a club's daily deals one phone must not be shown.

    A day's is sealed while the day lasts, until the phone has finished it. It stays sealed for as
    long as the phone, or whoever holds it, is in the middle of it.
    """

    seen: AttemptQuerySet
    since: date
    playing: frozenset[date]

    @classmethod
    def on(cls, club: Club, device: Device | None = None, holder: Player | None = None) -> Self:
        today, attempts = club.today, Attempt.objects.filter(deal__club=club).order_by()
        seen = attempts.filter(sightings__device=device.pk if device else 0)
        playing = attempts.under_way().filter(Q(pk__in=seen) | Q(player=holder))
        is_done = seen.finished().filter(deal__day=today).exists()
        days = frozenset(playing.values_list("deal__day", flat=True))
        return cls(seen, today + timedelta(days=is_done), days)

    def covers(self, day: date) -> bool:
        return day >= self.since or day in self.playing

    @property
    def open_games(self) -> Q:
        """Picks the games that it leaves open. A phone always sees those that it plays."""
        past = Q(daily__lt=self.since) & ~Q(daily__in=self.playing)
        return Q(daily=None) | past | Q(pk__in=self.seen.exclude(game=None).values("game"))
