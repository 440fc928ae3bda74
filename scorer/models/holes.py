"""The holes on a scorecard, and what is kept so that a change to them can be taken back."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scorer.models.games import Game, Seat
from scorer.rules.notation import MAX_HAND_LENGTH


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


class Result(models.Model):
    """What one seat had in one hole. A seat that sat out has no row.

    The first of cards, score and points that is set is what was entered; the rest are derived.
    """

    hole = models.ForeignKey(Hole, models.CASCADE, related_name="results")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="results")
    cards = models.CharField(max_length=MAX_HAND_LENGTH, blank=True)
    score = models.SmallIntegerField(null=True)
    points = models.SmallIntegerField()
    closed = models.BooleanField(default=False, help_text="This seat knocked or went out.")
    held = models.BooleanField(default=False, help_text="Derived: it closed, and none was lower.")
    pairs = models.PositiveSmallIntegerField(null=True, help_text="Derived, if there are cards.")
    decisions = models.PositiveSmallIntegerField(null=True, help_text="Derived, once reviewed.")
    loss = models.FloatField(null=True, help_text="Derived: what those decisions cost in all.")
    review = models.JSONField(
        null=True, help_text="Derived: each decision’s step, grade, best move and loss."
    )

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
    entry = models.JSONField(help_text="Its hands and its closer, by the seats’ ids.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number", "version"], name="one_receipt_per_version"
            )
        ]

    def __str__(self) -> str:
        return f"Hole {self.number}, version {self.version}"


class EarlierCard(models.Model):
    """A scorecard as it stood before a finished game was changed. It can be put back."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="earlier_cards")
    finished_at = models.DateTimeField(null=True)
    replaced_at = models.DateTimeField(default=timezone.now)
    card = models.JSONField(help_text="As scorer.models.scorecards writes it.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Scorecard until {self.replaced_at}"
