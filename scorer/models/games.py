"""Games as they happened. A field marked "derived" can be worked out again from the others."""

import secrets
import uuid
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.models.clubs import Club, Device, Player
from scorer.rules import Length, Ruleset, Stay

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2199, 12, 31)
MAX_PLACE_LENGTH = 80
MAX_NOTE_LENGTH = 1000
# One for each place at the table.
BOT_NAMES = ("Ace", "Birdie", "Bogey", "Caddie", "Divot", "Eagle", "Putter", "Wedge")


@lru_cache(maxsize=256)
def _shared_ruleset(**fields: Any) -> Ruleset:
    """Games under the same rules share one value, and so all that it has worked out."""
    return Ruleset(**fields)


def new_slug() -> str:
    return secrets.token_hex(6)


class Game(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    uid = models.UUIDField(default=uuid.uuid4, help_text="Survives export and import.")
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    rules = models.JSONField(help_text="Every field of the game's Ruleset.")
    hole_limit = models.PositiveSmallIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    play_on_to = models.PositiveSmallIntegerField(default=0)
    stopped = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    played_at = models.DateTimeField(default=timezone.now)
    place = models.CharField(max_length=MAX_PLACE_LENGTH, blank=True)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    digital = models.BooleanField(default=False)
    memory_aid = models.BooleanField(default=False)
    hints = models.BooleanField(default=False)
    has_bots = models.BooleanField(default=False, help_text="A bot has had a seat, if briefly.")
    deleted_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change.")
    scoring = models.CharField(max_length=200, help_text="Derived: str(ruleset.scoring).")
    finished = models.BooleanField(default=False, help_text="Derived.")
    holes_counted = models.PositiveSmallIntegerField(default=0, help_text="Derived.")

    class Meta:
        ordering = ["-played_at", "-pk"]
        indexes = [
            models.Index(fields=["club", "-played_at", "-id"], name="newest_games"),
            models.Index(
                fields=["club", "-played_at", "-id"], name="open_games", condition=Q(finished=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(hole_limit__isnull=False) | Q(target__isnull=False),
                name="game_has_an_end",
            ),
            models.UniqueConstraint(fields=["club", "uid"], name="one_game_per_uid"),
        ]

    def __str__(self) -> str:
        return self.slug

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @cached_property
    def ruleset(self) -> Ruleset:
        return _shared_ruleset(**self.rules)

    @property
    def length(self) -> Length:
        return Length(self.hole_limit, self.target, self.play_on_to, self.stopped)


class Seat(models.Model):
    """In a digital game a seat may have a bot, alone or standing in, or wait for a device."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.RESTRICT, null=True, related_name="seats")
    bot = models.CharField(max_length=16, blank=True, help_text="The level that plays this seat.")
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="seats")
    position = models.PositiveSmallIntegerField()
    deals_first = models.BooleanField(default=False)
    joined_after = models.PositiveSmallIntegerField(default=0)
    left_after = models.PositiveSmallIntegerField(null=True)
    start = models.SmallIntegerField(null=True)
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
            models.CheckConstraint(condition=Q(bot="") | Q(device=None), name="bot_or_device"),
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
        return Stay(self.joined_after, self.left_after, self.start)


class Hole(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="holes")
    number = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField()
    entry_id = models.CharField(max_length=64, blank=True, help_text="As on its latest receipt.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_hole_per_number"),
            models.CheckConstraint(condition=Q(number__gte=1), name="holes_count_from_one"),
        ]

    def __str__(self) -> str:
        return f"Hole {self.number}"


class Hand(models.Model):
    """What one seat had in one hole. A seat that sat out has no row.

    The first of cards, score and points that is set is what was entered; the rest are derived.
    """

    hole = models.ForeignKey(Hole, models.CASCADE, related_name="hands")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="hands")
    cards = models.CharField(max_length=32, blank=True)
    score = models.SmallIntegerField(null=True)
    points = models.SmallIntegerField()
    closed = models.BooleanField(default=False, help_text="This seat knocked or went out.")
    held = models.BooleanField(default=False, help_text="Derived: it closed, and none was lower.")
    pairs = models.PositiveSmallIntegerField(null=True, help_text="Derived, if there are cards.")
    decisions = models.PositiveSmallIntegerField(null=True, help_text="Derived, once reviewed.")
    loss = models.FloatField(null=True, help_text="Derived: what those decisions cost in all.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["hole", "seat"], name="one_hand_per_seat"),
            models.UniqueConstraint(fields=["hole"], condition=Q(closed=True), name="one_closer"),
            models.CheckConstraint(
                condition=Q(cards="") | Q(score__isnull=False), name="cards_have_a_score"
            ),
        ]

    def __str__(self) -> str:
        return self.cards or str(self.points if self.score is None else self.score)


class Receipt(models.Model):
    """One accepted entry of a hole. It outlives a correction or an undo.

    So a version is never reused, a late retry is recognised, and undone hands can be offered again.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="receipts")
    number = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField()
    entry_id = models.CharField(max_length=64, blank=True, help_text="Chosen by the sender.")
    entry = models.JSONField(help_text="See scorer.rules.entry.Entry.as_json.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number", "version"], name="one_receipt_per_version"
            )
        ]

    def __str__(self) -> str:
        return f"Hole {self.number}, version {self.version}"


class Deal(models.Model):
    """The play of one digital hole. Once it is over, a ``Hole`` holds its result as usual."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="deals")
    number = models.PositiveSmallIntegerField()
    players = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    orders = models.TextField(help_text="A line of cards for the pack, and for each new stock.")
    moves = models.TextField(blank=True, help_text="A line for each: the seat, and the move.")
    passed = models.JSONField(default=list, help_text="The pauses that people have confirmed.")
    notices = models.JSONField(default=list, help_text="[moves made, seat, Notice] for each.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_per_number")
        ]

    def __str__(self) -> str:
        return f"Deal {self.number}"
