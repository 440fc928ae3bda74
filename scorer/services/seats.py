"""Changing who plays, in mid-game. ``seen`` is the version of the game that the form showed."""

from collections.abc import Sequence

from scorer.models import Game
from scorer.rules import Hand, seat_changes
from scorer.rules.names import name_key, tidy_name
from scorer.services.players import player_named
from scorer.services.writing import (
    announce,
    change_card,
    require_ordinary,
    require_real_table,
    writing,
)


def add_player(
    game: Game,
    name: str,
    *,
    after: int | None = None,
    start: int | None = None,
    seen: int | None = None,
) -> None:
    require_real_table(game)
    with writing(game):
        known_as = player_named(game.club_id, name).name
        change_card(game, lambda card: seat_changes.join(card, known_as, after, start), seen)


def add_forgotten(
    game: Game, name: str, hands: Sequence[Hand | None], seen: int | None = None
) -> None:
    require_real_table(game)
    with writing(game):
        known_as = player_named(game.club_id, name).name
        change_card(game, lambda card: seat_changes.add_forgotten(card, known_as, hands), seen)


def move_up(game: Game, seat: int, seen: int | None = None) -> None:
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: seat_changes.move_up(card, seat), seen)


def pick_dealer(game: Game, seat: int, seen: int | None = None) -> None:
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: seat_changes.pick_dealer(card, seat), seen)


def edit_seat(
    game: Game, seat: int, name: str, start: int | None, *, respell: bool, seen: int | None = None
) -> None:
    """Give a seat another name or starting total.

    Another name is another person, and changes this game alone. Another spelling of the same name
    changes it throughout the club, if ``respell`` allows that.
    """
    require_ordinary(game)
    with writing(game):
        if not game.seats.filter(pk=seat, player__isnull=False, start=start).exists():
            require_real_table(game)
        player = player_named(game.club_id, name)
        is_theirs = player.key == name_key(name) and player.seats.filter(pk=seat).exists()
        change_card(game, lambda card: seat_changes.edit(card, seat, player.name, start), seen)
        elsewhere = Game.objects.filter(seats__player=player).exclude(pk=game.pk)
        if is_theirs and player.name != tidy_name(name) and (respell or not elsewhere.exists()):
            player.name = tidy_name(name)
            player.save()
            announce(elsewhere)


def withdraw(game: Game, seat: int, seen: int | None = None) -> None:
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: seat_changes.leave(card, seat), seen)


def bring_back(game: Game, seat: int, seen: int | None = None) -> None:
    with writing(game):
        change_card(game, lambda card: seat_changes.come_back(card, seat), seen)
