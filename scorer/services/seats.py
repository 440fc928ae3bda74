"""Changing who plays, in mid-game."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import F
from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.models import Game, Seat
from scorer.models.scorecards import Scorecard
from scorer.rules import RuleError
from scorer.rules.names import tidy_name
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.services.errors import Conflict, Refused
from scorer.services.players import forget_unseated, not_yet_seated, player_named
from scorer.services.writing import changing, require_real_table


def add_player(
    game: Game, name: str, *, after: int | None = None, start: int | None = None
) -> None:
    """Seat a newcomer from the next hole on, after the seat with this id or else last."""
    require_real_table(game)
    with changing(game) as card:
        _require_in_progress(card)
        if len(card.seats) >= MAX_PLAYERS:
            raise Refused(_("A game has at most %(limit)d players.") % {"limit": MAX_PLAYERS})
        try:
            card.ruleset.check_players(len(card.seats_in(card.next_hole)) + 1)
        except RuleError as error:
            raise Refused(explain(error)) from error
        player = not_yet_seated(card.seats, player_named(game.club_id, name))
        seats = list(card.seats)
        place = len(seats) if after is None else seats.index(_seat(card, after)) + 1
        newcomer = Seat(game=game, player=player, joined_after=len(card.holes), start=start)
        _renumber(game, [*seats[:place], newcomer, *seats[place:]])


def edit_seat(game: Game, seat_id: int, name: str, start: int | None, *, respell: bool) -> None:
    """Give a seat another name or starting total.

    Another name is another person, and changes this game alone. Another spelling of the same name
    changes it throughout the club, if ``respell`` allows that.
    """
    with changing(game) as card:
        seat = _seat(card, seat_id)
        if seat.player is None or start != seat.start:
            require_real_table(game)
        player = player_named(game.club_id, name)
        if player != seat.player:
            seat.player = not_yet_seated(card.seats, player)
        elif respell or not player.seats.exclude(game=game).exists():
            player.name = tidy_name(name)
            player.save()
        seat.start = start
        seat.save()
        forget_unseated(game.club_id)


def withdraw(game: Game, seat_id: int) -> None:
    """Let a player leave. One who has not been in any hole goes without a trace."""
    require_real_table(game)
    with changing(game) as card:
        seat = _seat(card, seat_id)
        last_hole = max(len(card.holes), seat.joined_after)
        # An undo can leave a player due to leave after a hole that is now still to come.
        if seat.left_after is not None and seat.left_after <= last_hole:
            return
        _require_in_progress(card)
        if seat.joined_after < last_hole or len(card.seats) <= MIN_PLAYERS:
            seat.left_after = last_hole
            seat.save()
            _keep_starts(card)
            return
        others = [other for other in card.seats if other != seat]
        seat.delete()
        if seat.deals_first:
            others[seat.position % len(others)].deals_first = True
        _renumber(game, others)
        forget_unseated(game.club_id)


def bring_back(game: Game, seat_id: int) -> None:
    """Let a player return. The holes that they missed count as sat out."""
    with changing(game) as card:
        seat = _seat(card, seat_id)
        seat.left_after = None
        seat.save()


def _keep_starts(card: Scorecard) -> None:
    """Leave a newcomer on the total that they were given, though its owner has now left."""
    after = replace(card).tally.standings
    for seat, before, now in zip(card.seats, card.tally.standings, after, strict=True):
        if before.start != now.start:
            seat.start = before.start
            seat.save()


def _renumber(game: Game, seats: Sequence[Seat]) -> None:
    # Positions are unique at every step, so all move out of the way first.
    game.seats.update(position=F("position") + MAX_PLAYERS)
    for position, seat in enumerate(seats):
        seat.position = position
        seat.save()


def _seat(card: Scorecard, seat_id: int) -> Seat:
    for seat in card.seats:
        if seat.pk == seat_id:
            return seat
    raise Conflict(_("That player is no longer in this game."))


def _require_in_progress(card: Scorecard) -> None:
    if card.tally.finished:
        raise Conflict(_("The game is over. Choose to play on before you change the players."))
