"""What a server sends a phone: games as the export writes them, with what names them in the club.

A phone may run an older version than its server. So add to these shapes, and change nothing.
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from django.db.models import prefetch_related_objects

from scorer.models import Game
from scorer.models.scorecards import load_all
from scorer.transfer.json_format import Written, write_game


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
    prefetch_related_objects(games, "seats", "deals", "rematch_of")
    return [
        write_game(
            game,
            card,
            {deal.number: deal for deal in game.deals.all()},
            game.rematch_of.uid if game.rematch_of else None,
        )
        for game, card in zip(games, load_all(games), strict=True)
    ]
