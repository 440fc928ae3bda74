"""What a server sends a phone: games as the export writes them, with what names them in the club.

A phone may run an older version than its server. So add to these shapes, and change nothing.
"""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from scorer.models import Evening, Game
from scorer.transfer import exports
from scorer.transfer.json_format import Written
from scorer.transfer.json_nights import write_evenings


class Copy(TypedDict):
    """One of the club's games."""

    slug: str
    version: int
    seats: list[int]
    written: Written
    answers: NotRequired[str]
    """The uid of the game that was handed in, which this one is or may be."""
    choices: NotRequired[list[str]]
    """What a person may say, if the two differ."""


class Look(TypedDict):
    name: str
    colour: int
    hidden: bool


class Parcel(TypedDict):
    club: str
    name: str
    format: int
    games: list[Copy]
    players: list[Look]
    me: str
    refused: dict[str, str]
    """Why a game that was handed in could not be taken, by its uid."""


def write_games(games: Sequence[Game]) -> list[Written]:
    wanted = Game.objects.filter(pk__in=[game.pk for game in games])
    by_slug = {written["id"]: written for written in exports.written(wanted)}
    return [by_slug[game.slug] for game in games]


def evenings_of(games: Sequence[Game]) -> Iterator[Written]:
    return write_evenings(Evening.objects.filter(pk__in={game.evening_id for game in games}))
