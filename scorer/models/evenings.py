"""Games nights and seasons. Their rankings are never stored: they follow from the games."""

import uuid
from datetime import date, timedelta
from typing import Self

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.models.clubs import Club, Player
from scorer.models.games import new_slug
from scorer.rules import Length, Ruleset, ruleset_for
from scorer.rules.draw import USUAL_TABLE_SIZE
from scorer.rules.names import MAX_NAME_LENGTH, name_key

MAX_PEOPLE = 200
MAX_TABLES = MAX_PEOPLE // 2
MAX_SITTINGS = 30
MAX_BEST = 999
# Until then, it is still the evening of the day before.
SMALL_HOURS = timedelta(hours=6)


def this_evening() -> date:
    return timezone.localdate(timezone.now() - SMALL_HOURS)


class EveningQuerySet(models.QuerySet["Evening"]):
    def current(self) -> Self:
        return self.filter(day__range=(this_evening(), timezone.localdate()))

    def announce(self) -> None:
        """Tell their viewers of a change to one of their games."""
        self.update(version=F("version") + 1)


class Evening(models.Model):
    """One game, by one set of rules, at several tables. Each of its games says where it sat."""

    slug = models.SlugField(unique=True, default=new_slug)
    uid = models.UUIDField(default=uuid.uuid4, help_text="Survives export and import.")
    club = models.ForeignKey(Club, models.CASCADE, related_name="evenings")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    day = models.DateField()
    game = models.CharField(max_length=20, help_text="Which game it is, such as golf.")
    rules = models.JSONField(help_text="Each house rule as users write it, standard or not.")
    hole_limit = models.PositiveSmallIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    table_size = models.PositiveSmallIntegerField(default=USUAL_TABLE_SIZE)
    table_names = models.JSONField(default=list, help_text="Of the first tables. The rest count.")
    version = models.PositiveIntegerField(default=0, help_text="Goes up with its games’ too.")
    plan_version = models.PositiveIntegerField(default=0, help_text="When it was last changed.")

    objects = EveningQuerySet.as_manager()

    class Meta:
        ordering = ["-day", "-pk"]
        constraints = [models.UniqueConstraint(fields=["club", "uid"], name="one_evening_per_uid")]

    def __str__(self) -> str:
        return self.name or _("Games night")

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.slug])

    @cached_property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.game, self.rules)

    @property
    def length(self) -> Length:
        return Length(self.hole_limit, self.target)

    @property
    def is_past(self) -> bool:
        return self.day < this_evening()

    def table_name(self, number: int) -> str:
        named = self.table_names[number - 1] if number <= len(self.table_names) else ""
        return named or _("Table %(number)d") % {"number": number}


class Attendance(models.Model):
    """Someone who has come or gone since the latest sitting was seated.

    Everyone else is present if that sitting's scorecards say so. Thus whoever joins, leaves or is
    renamed at a table need not be told to the evening as well.
    """

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendances")
    present = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "player"], name="one_attendance")]

    def __str__(self) -> str:
        return f"{self.player} has {'come' if self.present else 'gone'}"


class SeasonQuerySet(models.QuerySet["Season"]):
    def past(self) -> Self:
        return self.filter(until__lt=this_evening())


class Season(models.Model):
    """The club's evenings of one game between two days, both included."""

    slug = models.SlugField(unique=True, default=new_slug)
    uid = models.UUIDField(default=uuid.uuid4, help_text="Survives export and import.")
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    game = models.CharField(max_length=20, help_text="Which game it is, such as golf.")
    called = models.TextField(blank=True, help_text="For a game that each table names itself.")
    since = models.DateField()
    until = models.DateField()
    best = models.PositiveSmallIntegerField(null=True, help_text="How many evenings count.")
    version = models.PositiveIntegerField(default=0, help_text="Goes up when it is edited.")

    objects = SeasonQuerySet.as_manager()

    class Meta:
        ordering = ["-until", "-pk"]
        constraints = [
            models.UniqueConstraint(fields=["club", "uid"], name="one_season_per_uid"),
            models.CheckConstraint(condition=Q(until__gte=F("since")), name="ends_after_start"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.slug])

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.game, {"title": self.called} if self.called else {})

    @property
    def is_past(self) -> bool:
        return self.until < this_evening()

    def includes(self, evening: Evening) -> bool:
        if evening.game != self.game or not self.since <= evening.day <= self.until:
            return False
        return not self.called or name_key(self.called) == name_key(evening.ruleset.called)
