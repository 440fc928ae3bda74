"""Mistakes that reviews have found, and how each player has fared with puzzles."""

from django.db import models
from django.db.models import Q

from scorer.models.clubs import Player
from scorer.models.deals import Deal
from scorer.models.games import Seat


class Mistake(models.Model):
    """All of it is derived. Only a person's are kept."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="mistakes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="mistakes")
    step = models.PositiveSmallIntegerField(help_text="How many moves had been made before it.")
    loss = models.FloatField()
    kind = models.CharField(max_length=20)
    gains = models.JSONField(default=list, help_text="The better move’s, in each playout so far.")
    holds = models.BooleanField(
        null=True, help_text="Whether it makes a sound puzzle. Empty until that is known."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "step"], name="one_mistake_a_move")]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"


class Drill(models.Model):
    """A puzzle that a player has answered: a mistake of their own, or one of the starters."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills")
    mistake = models.ForeignKey(Mistake, models.CASCADE, null=True, related_name="drills")
    starter = models.CharField(max_length=30, blank=True)
    tries = models.PositiveIntegerField(default=0)
    run = models.PositiveSmallIntegerField(
        default=0, help_text="Right answers since the last miss."
    )
    answer = models.CharField(max_length=20, help_text="The latest.")
    due = models.DateField(null=True, help_text="When it returns. Empty once it has retired.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mistake"], name="one_drill_per_mistake"),
            models.UniqueConstraint(
                fields=["player", "starter"],
                condition=Q(mistake=None),
                name="one_drill_per_starter",
            ),
        ]

    def __str__(self) -> str:
        return f"Drill {self.pk}"
