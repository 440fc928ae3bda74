"""Finding and forgetting the people of a club, for a write that holds its lock."""

from scorer.models import Player
from scorer.rules.marks import free_colour, free_mark
from scorer.rules.names import name_key, tidy_name


def player_named(club_id: int, name: str) -> Player:
    """The club's player of this name however it is spelt, made if need be."""
    players, key = Player.objects.filter(club_id=club_id), name_key(name)
    if player := players.filter(key=key).first() or players.filter(spellings__key=key).first():
        return player
    others = list(players.values_list("mark", "colour", "hidden"))
    return players.create(
        club_id=club_id,
        key=key,
        name=tidy_name(name),
        mark=free_mark(tidy_name(name), [mark for mark, _colour, _hidden in others]),
        colour=free_colour(colour for _mark, colour, hidden in others if not hidden),
    )


def forget_unseated(club_id: int) -> None:
    """Drop players who have neither a game nor a phone, such as a mistyped name."""
    Player.objects.filter(club_id=club_id, seats=None, grants=None, attempts=None).delete()
