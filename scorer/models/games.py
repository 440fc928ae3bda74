"""Games as they happened. A field marked "derived" can be worked out again from the others."""

import secrets
import uuid
from datetime import date, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import F, Prefetch, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.models.clubs import Club, Device, Player
from scorer.rules import Length, Ruleset, Stay, ruleset_for

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2199, 12, 31)
MAX_PLACE_LENGTH = 80
MAX_NOTE_LENGTH = 1000
# For so long after the end, a slip in the last hole is undone with one tap.
JUST_FINISHED = timedelta(minutes=15)
GUESTS_STAY = timedelta(days=1)
# One for each place at the table.
BOT_NAMES = ("Ace", "Birdie", "Bogey", "Caddie", "Divot", "Eagle", "Putter", "Wedge")


def new_slug() -> str:
    return secrets.token_hex(6)


class GameQuerySet(models.QuerySet["Game"]):
    def kept(self) -> Self:
        return self.filter(deleted_at=None)

    def ordinary(self) -> Self:
        """Without the games of the daily deal."""
        return self.filter(daily=None)

    def in_progress(self) -> Self:
        return self.kept().filter(finished=False)

    def with_ranking(self) -> Self:
        """Give each game its ``ranking``: the seats, best first. That is all that a list shows."""
        seats = Seat.objects.select_related("player").order_by("rank", "position")
        return self.prefetch_related(Prefetch("seats", seats, to_attr="ranking"))

    def latest_rules(self) -> list[Ruleset]:
        """The rules that each game has lately been played by, the latest game first."""
        latest: dict[str, Ruleset] = {}
        for name, rules in self.kept().ordinary().values_list("name", "rules")[:30]:
            if name not in latest:
                latest[name] = ruleset_for(name, rules)
        return list(latest.values())


class Game(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    uid = models.UUIDField(default=uuid.uuid4, help_text="Survives export and import.")
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    name = models.CharField(max_length=20, help_text="Which game it is, such as golf.")
    rules = models.JSONField(help_text="Each house rule as users write it, standard or not.")
    hole_limit = models.PositiveSmallIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    play_on_to = models.PositiveSmallIntegerField(default=0)
    stopped = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    evening = models.ForeignKey("Evening", models.SET_NULL, null=True, related_name="games")
    sitting = models.PositiveSmallIntegerField(default=0, help_text="Of its evening, from 1.")
    table = models.PositiveSmallIntegerField(default=0, help_text="In that sitting, from 1.")
    played_at = models.DateTimeField(
        default=timezone.now, null=True, help_text="Unknown, if a sheet did not say."
    )
    place = models.CharField(max_length=MAX_PLACE_LENGTH, blank=True)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    digital = models.BooleanField(default=False)
    memory_aid = models.BooleanField(default=False)
    hints = models.BooleanField(default=False)
    has_bots = models.BooleanField(default=False, help_text="A bot has had a seat, if briefly.")
    daily = models.DateField(null=True, help_text="The day whose deal it plays, if it does.")
    started_by = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="+")
    changed_at = models.DateTimeField(null=True, help_text="The last write since it was started.")
    deleted_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change.")
    card_version = models.PositiveIntegerField(default=0, help_text="When the scorecard changed.")
    details_version = models.PositiveIntegerField(default=0, help_text="When date or note did.")
    version_floor = models.PositiveIntegerField(
        default=0, help_text="Versions up to this may have been used before a backup was restored."
    )
    scoring = models.TextField(help_text="Derived: str(ruleset.scoring).")
    finished = models.BooleanField(default=False, help_text="Derived.")
    holes_counted = models.PositiveSmallIntegerField(default=0, help_text="Derived.")

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = [F("played_at").desc(nulls_last=True), "-pk"]
        indexes = [
            models.Index(fields=["club", "-played_at", "-id"], name="newest_games"),
            models.Index(
                fields=["club", "-played_at", "-id"], name="open_games", condition=Q(finished=False)
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["club", "uid"], name="one_game_per_uid"),
            models.UniqueConstraint(
                fields=["evening", "sitting", "table"],
                condition=Q(evening__isnull=False),
                name="one_game_per_table",
            ),
        ]

    def __str__(self) -> str:
        return self.slug

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    def refresh_from_db(self, *arguments: Any, **options: Any) -> None:
        super().refresh_from_db(*arguments, **options)
        vars(self).pop("ruleset", None)

    @cached_property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.name, self.rules)

    @property
    def table_name(self) -> str:
        return self.evening.table_name(self.table) if self.evening else ""

    @property
    def has_extra_deal(self) -> bool:
        """Whether a digital game is being played on, though it is finished."""
        return self.digital and self.deals.filter(extra=True).exists()

    @property
    def is_settled(self) -> bool:
        """Whether it has been over for so long that changing it takes a deliberate step."""
        return self._over_for(JUST_FINISHED)

    @property
    def admits_guests(self) -> bool:
        """Whether those who were let into this game alone may still write to it."""
        return not self._over_for(GUESTS_STAY)

    def _over_for(self, time: timedelta) -> bool:
        return self.finished_at is not None and self.finished_at + time < timezone.now()

    @property
    def length(self) -> Length:
        return Length(self.hole_limit, self.target, self.play_on_to, self.stopped)


class Seat(models.Model):
    """In a digital game a seat may have a bot, alone or standing in, or wait for a device."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.RESTRICT, null=True, related_name="seats")
    bot = models.CharField(max_length=16, blank=True, help_text="The level that plays this seat.")
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="seats")
    version = models.PositiveIntegerField(default=0, help_text="When it last changed hands.")
    asked_at = models.DateTimeField(null=True, help_text="When another player asked for it.")
    covered = models.BooleanField(
        default=False, help_text="Shows no secret until its player says that they have the phone."
    )
    stood_in = models.BooleanField(
        default=False, help_text="Derived: a bot has played for its player."
    )
    position = models.PositiveSmallIntegerField()
    deals_first = models.BooleanField(default=False)
    joined_after = models.PositiveSmallIntegerField(default=0)
    left_after = models.PositiveSmallIntegerField(null=True)
    start = models.IntegerField(null=True)
    deals = models.PositiveSmallIntegerField(null=True, help_text="A hole dealt out of turn.")
    total = models.IntegerField(default=0, help_text="Derived.")
    rank = models.PositiveSmallIntegerField(default=1, help_text="Derived.")
    out = models.BooleanField(default=False, help_text="Derived: did not play to the end.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "position"], name="one_seat_per_position"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_per_player"),
            models.UniqueConstraint(
                fields=["game"], condition=Q(deals_first=True), name="one_first_dealer"
            ),
            models.CheckConstraint(
                condition=Q(left_after=None) | Q(left_after__gte=F("joined_after")),
                name="leaves_after_joining",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.player:
            return self.player.name
        if self.bot:
            return f"Bot {BOT_NAMES[self.position]}"
        return _("Seat %(number)d") % {"number": self.position + 1}

    @property
    def is_vacant(self) -> bool:
        """Whether a digital game has nobody to play this seat."""
        return not self.bot and self.device_id is None

    @property
    def stay(self) -> Stay:
        return Stay(self.joined_after, self.left_after, self.start, self.deals)
