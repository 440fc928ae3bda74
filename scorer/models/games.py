"""Games as they happened. A field marked "derived" can be worked out again from the others."""

import secrets
from functools import cached_property

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from scorer.models.clubs import Club, Player
from scorer.rules import Length, Ruleset, Stay


def new_slug() -> str:
    return secrets.token_hex(6)


class Game(models.Model):
    slug = models.SlugField(unique=True, default=new_slug)
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    rules = models.JSONField(help_text="Every field of the game's Ruleset.")
    hole_limit = models.PositiveSmallIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    play_on_to = models.PositiveSmallIntegerField(default=0)
    stopped = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    played_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change.")
    finished = models.BooleanField(default=False, help_text="Derived.")
    holes_counted = models.PositiveSmallIntegerField(default=0, help_text="Derived.")

    class Meta:
        ordering = ["-played_at", "-pk"]
        indexes = [models.Index(fields=["club", "-played_at", "-id"], name="newest_games")]
        constraints = [
            models.CheckConstraint(
                condition=Q(hole_limit__isnull=False) | Q(target__isnull=False),
                name="game_has_an_end",
            )
        ]

    def __str__(self) -> str:
        return self.slug

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @cached_property
    def ruleset(self) -> Ruleset:
        return Ruleset(**self.rules)

    @property
    def length(self) -> Length:
        return Length(self.hole_limit, self.target, self.play_on_to, self.stopped)


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats")
    position = models.PositiveSmallIntegerField()
    deals_first = models.BooleanField(default=False)
    joined_after = models.PositiveSmallIntegerField(default=0)
    left_after = models.PositiveSmallIntegerField(null=True)
    start = models.SmallIntegerField(null=True)
    total = models.IntegerField(default=0, help_text="Derived.")
    rank = models.PositiveSmallIntegerField(default=1, help_text="Derived.")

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
        return self.player.name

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
    entry = models.JSONField(help_text="See scorer.games.entry.Entry.as_json.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number", "version"], name="one_receipt_per_version"
            )
        ]

    def __str__(self) -> str:
        return f"Hole {self.number}, version {self.version}"
