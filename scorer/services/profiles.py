"""Which player holds a phone, and how a player is shown."""

from scorer.models import Game, Grant, Player
from scorer.services.players import forget_unseated, player_named
from scorer.services.writing import announce, writing_club


def say_who_holds(grant: Grant, name: str) -> None:
    """Record who holds this phone in this club. No name declines, and is not asked again either."""
    with writing_club(grant.club_id):
        grant.player = player_named(grant.club_id, name) if name else None
        grant.asked_who = True
        Grant.objects.filter(pk=grant.pk).update(player=grant.player, asked_who=True)
        Player.objects.filter(pk=grant.player_id or 0).update(hidden=False)
        forget_unseated(grant.club_id)


def change_player(player: Player, *, colour: int, hidden: bool) -> None:
    """A hidden player stays in their games, and is left out of pickers and rankings."""
    with writing_club(player.club_id):
        Player.objects.filter(pk=player.pk).update(colour=colour, hidden=hidden)
        announce(Game.objects.in_progress().filter(seats__player=player))
