"""Clubs, their players, and the browsers that they have let in."""

import hashlib
import secrets
import uuid
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Max, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scorer.rules.names import MAX_NAME_LENGTH


def new_token() -> str:
    return secrets.token_urlsafe(16)


def hash_key(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Role(models.IntegerChoices):
    """Each role may do all that the lower ones may."""

    READER = 1, _("Reader")
    MEMBER = 2, _("Member")
    ORGANISER = 3, _("Organiser")


class Club(models.Model):
    """A group's private space."""

    uid = models.UUIDField(
        unique=True, default=uuid.uuid4, help_text="What forms name it by. Survives a restore."
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    is_home = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    time_zone = models.CharField(
        max_length=64, blank=True, help_text="Of its day. The first daily deal sets it."
    )
    days_off = models.JSONField(
        default=list, help_text="Days that break no streak, as the club did not have all of them."
    )

    class Meta:
        ordering = ["-is_home", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["is_home"], condition=Q(is_home=True), name="one_home")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def today(self) -> date:
        """The day of the daily deal. A change of time zone never turns it back."""
        zone = ZoneInfo(self.time_zone) if self.time_zone else None
        return max([timezone.localdate(timezone=zone), *map(date.fromisoformat, self.days_off)])

    def known_players(self) -> "models.QuerySet[Player]":
        """Those to offer for a game. Whoever played last comes first."""
        last_game = Max("seats__game_id", filter=Q(seats__game__deleted_at=None), default=0)
        return (
            self.players.filter(hidden=False)
            .annotate(last_game=last_game)
            .filter(Q(last_game__gt=0) | Q(pk__in=self.grants.values("player")))
            .order_by("-last_game", "pk")
        )


class PlayerQuerySet(models.QuerySet["Player"]):
    def ids_by_key(self, club: Club) -> dict[str, int]:
        """Whom each name means in the club. A player's own name goes before a merged one."""
        rows = self.filter(club=club).values_list("pk", "key", "spellings__key")
        merged = {spelling: pk for pk, _key, spelling in rows if spelling}
        return merged | {key: pk for pk, key, _spelling in rows}


class Player(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    key = models.TextField(help_text="The name as name_key folds it.")
    mark = models.TextField(default="", help_text="Two letters that nobody else in the club has.")
    colour = models.PositiveSmallIntegerField(default=0)
    hidden = models.BooleanField(default=False, help_text="Left out of pickers and rankings.")

    objects = PlayerQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="one_player_per_name")]

    def __str__(self) -> str:
        return self.name


class Spelling(models.Model):
    """A name that was merged into a player, and so still means that player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="spellings")
    key = models.TextField(help_text="The name as name_key folds it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_spelling")]

    def __str__(self) -> str:
        return self.key


class Link(models.Model):
    """A secret that lets a browser into a club or, with ``game`` set, into that game alone.

    One that expires is a code, short enough to type.
    """

    token = models.CharField(max_length=32, unique=True, default=new_token)
    club = models.ForeignKey(Club, models.CASCADE, related_name="links")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="links")
    role = models.PositiveSmallIntegerField(choices=Role)
    expires_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "role"],
                condition=Q(game=None, expires_at=None),
                name="one_club_link_per_role",
            ),
            models.UniqueConstraint(fields=["game", "role"], name="one_game_link_per_role"),
        ]

    def __str__(self) -> str:
        return f"{self.get_role_display()} link {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])


class Device(models.Model):
    """One browser. Its cookie holds a secret key, of which only a hash is stored."""

    key_hash = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=40, blank=True, help_text="Such as iPhone, to know it by.")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, help_text="From its owner.")
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(
        null=True, help_text="To the day. Empty until it has sent its cookie back."
    )

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def mark(self) -> str:
        """Shown on the device and to organisers, to tell two phones of one make apart."""
        return self.key_hash[:4].upper()


class Grant(models.Model):
    """A device's role in a club or, with ``game`` set, in that game alone."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="grants")
    club = models.ForeignKey(Club, models.CASCADE, related_name="grants")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="grants")
    role = models.PositiveSmallIntegerField(choices=Role)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="grants", help_text="Who holds the device."
    )
    asked_who = models.BooleanField(default=False, help_text="It has said who, or declined to.")
    chosen_at = models.DateTimeField(
        default=timezone.now, help_text="A browser is in the club that it chose last."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["device", "club"], condition=Q(game=None), name="one_grant_per_club"
            ),
            models.UniqueConstraint(fields=["device", "game"], name="one_grant_per_game"),
        ]

    def __str__(self) -> str:
        return f"{self.get_role_display()} grant {self.pk}"
