"""Carrying on with a game that was being scored on the server."""

from typing import Any

from django.http import QueryDict

from golfscore.pocket.phone import ledger
from scorer.models import Game
from scorer.models.scorecards import load
from scorer.scorecard.hole_form import HoleForm
from scorer.services.errors import Refused
from scorer.services.holes import record_hole

# The fields of a hole's form that name seats by their ids, which differ here.
NAME_SEATS = ("seat", "out")


def find(slug: str) -> str | None:
    """The path of the phone's copy of the server's game."""
    found = _copy_of(slug)
    return found and f"/games/{found[0].slug}/"


def carry_on(slug: str, holes: list[dict[str, Any]]) -> list[int]:
    """Store the holes that the server's page could not send, and return their numbers.

    From the first that does not fit they go on waiting for the server, whose page asks about them.
    """
    if not (found := _copy_of(slug)):
        return []
    game, line = found
    stored = []
    for hole in holes:
        card, data = load(game), QueryDict(mutable=True)
        here = {str(id_): str(s.id) for id_, s in zip(line.club_seats, card.seats, strict=False)}
        for name, values in hole["fields"].items():
            data.setlist(name, [here.get(v, "?") for v in values] if name in NAME_SEATS else values)
        form = HoleForm(card, hole["number"], data)
        if form.seats_changed or not form.is_valid():
            break
        try:
            record_hole(game, card, hole["number"], form.read, entry_id=form.cleaned_data["entry"])
        except Refused:
            break
        stored.append(hole["number"])
    return stored


def _copy_of(slug: str) -> tuple[Game, ledger.Line] | None:
    lines = {here: line for here, line in ledger.read().items() if line.club_slug == slug}
    game = Game.objects.kept().filter(slug__in=lines).first()
    return (game, lines[game.slug]) if game else None
