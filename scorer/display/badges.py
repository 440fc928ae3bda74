"""A player's colour and mark, as they are shown among others."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from scorer.models import Player, Seat
from scorer.rules.marks import free_colour, free_mark, short_names

# In the order of base.css.
COLOUR_CHOICES = list(
    enumerate(
        [
            _("blue"),
            _("red"),
            _("green"),
            _("violet"),
            _("turquoise"),
            _("pink"),
            _("orange"),
            _("lime"),
            _("grey"),
            _("brown"),
        ]
    )
)


@dataclass(frozen=True)
class Badge:
    name: str
    short: str
    """For a narrow column."""
    mark: str
    colour: int
    is_me: bool = False

    @property
    def classes(self) -> str:
        """For whatever stands for this player. In it, ``var(--player)`` is their colour."""
        return f"colour-{self.colour}" + " me" * self.is_me


def badge_of(player: Player, me: Collection[int] = ()) -> Badge:
    """``me`` are the ids of whoever holds the phone, one for each of its clubs."""
    [short] = short_names([player.name])
    return Badge(player.name, short, player.mark, player.colour, player.pk in me)


def badges_at(seats: Sequence[Seat], me: Collection[int] = ()) -> dict[int, Badge]:
    """By the seat's id. No two at one table have the same colour or mark.

    A club can have more players than there are colours. Whoever has been in it longer keeps theirs,
    and the other borrows a free one for this game, as bots and empty seats do.
    """
    seats = sorted(seats, key=lambda seat: (seat.player is None, seat.player_id, seat.position))
    players = [seat.player for seat in seats if seat.player]
    own_colours, own_marks = [one.colour for one in players], [one.mark for one in players]
    names = [seat.name if seat.player else seat.name.removeprefix("Bot ") for seat in seats]
    colours: list[int] = []
    marks: list[str] = []
    for seat, name in zip(seats, names, strict=True):
        player = seat.player
        if player and player.colour not in colours:
            colours.append(player.colour)
        else:
            colours.append(free_colour(own_colours + colours))
        marks.append(player.mark if player else free_mark(name, own_marks + marks))
    return {
        seat.pk: Badge(seat.name, short, mark, colour, seat.player_id in me)
        for seat, short, mark, colour in zip(seats, short_names(names), marks, colours, strict=True)
    }
