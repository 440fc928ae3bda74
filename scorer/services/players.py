"""Finding and forgetting the people of a club, for a write that holds its lock."""

from scorer.models import Player
from scorer.rules.names import name_key, tidy_name


def player_named(club_id: int, name: str) -> Player:
    """The club's player of this name however it is spelt, made if need be."""
    players, key = Player.objects.filter(club_id=club_id), name_key(name)
    return (
        players.filter(key=key).first()
        or players.filter(spellings__key=key).first()
        or players.create(club_id=club_id, key=key, name=tidy_name(name))
    )


def forget_unseated(club_id: int) -> None:
    """Drop players who are left without a game, such as a mistyped name."""
    Player.objects.filter(club_id=club_id, seats=None).delete()
