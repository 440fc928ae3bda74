"""Finding and forgetting the people of a club, for a write that holds its lock."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scorer.models import Player, Spelling
from scorer.rules.marks import free_colour, free_mark
from scorer.rules.names import name_key, tidy_name
from scorer.services.errors import Refused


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


def players_named(club_id: int, names: Sequence[str]) -> list[Player]:
    """As ``player_named`` for a whole room, in a few queries."""
    players = Player.objects.filter(club_id=club_id)
    known = {player.pk: player for player in players}
    merged = Spelling.objects.filter(player__club_id=club_id).values_list("key", "player")
    by_key = {key: known[pk] for key, pk in merged} | {one.key: one for one in known.values()}
    everyone = list(known.values())
    for name in map(tidy_name, names):
        if (key := name_key(name)) not in by_key:
            mark = free_mark(name, [one.mark for one in everyone])
            colour = free_colour(one.colour for one in everyone if not one.hidden)
            by_key[key] = Player(club_id=club_id, key=key, name=name, mark=mark, colour=colour)
            everyone.append(by_key[key])
    Player.objects.bulk_create(everyone[len(known) :])
    return [by_key[name_key(name)] for name in names]


def in_twice(player: Player) -> Refused:
    twice = _("%(name)s is in twice. If these are two people, add an initial.")
    return Refused(twice % {"name": player.name})


def forget_unseated(club_id: int) -> None:
    """Drop players who have no game, phone or evening, such as a mistyped name."""
    unseated = Player.objects.filter(club_id=club_id, seats=None, grants=None)
    unseated.filter(attempts=None, drills=None, attendances=None).delete()
