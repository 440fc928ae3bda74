"""Digital holes, as they were played."""

from django.db import models

from scorer.models.games import Game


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
