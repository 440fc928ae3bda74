"""Recording, correcting and undoing holes."""

import json
from copy import copy
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.display.sheet import show_hands
from scorer.display.words import explain, hole_title
from scorer.models import Game, Hand, Hole, Receipt
from scorer.models.scorecards import PlayedHole, Scorecard, load
from scorer.rules import RuleError
from scorer.rules.entry import Entry
from scorer.services import rows
from scorer.services.errors import Conflict, Refused
from scorer.services.writing import changing, lock, lock_unchanged, require_real_table, settle

HOLE_COLUMNS = ("game_id", "number", "version", "entry_id")
RECEIPT_COLUMNS = (*HOLE_COLUMNS, "entry")
HAND_COLUMNS = ("hole_id", "seat_id", "cards", "score", "points", "closed", "held", "pairs")


class SeatsChanged(Conflict):
    def __init__(self) -> None:
        super().__init__(_("The players have changed. Check each hand, then save again."))


@transaction.atomic
def record_hole(
    seen: Scorecard, number: int, entry: Entry, *, version: int | None = None, entry_id: str = ""
) -> Scorecard:
    """Store the next hole, or correct the one that has this ``version``.

    ``seen`` is the scorecard that the entry was read against. An entry that is already stored
    changes nothing, so it is safe to send twice.
    """
    require_real_table(seen.game)
    card = (
        replace(seen, game=copy(seen.game)) if lock_unchanged(seen.game) else load(lock(seen.game))
    )
    game = card.game
    if (card.seats_in(number), card.ruleset) != (seen.seats_in(number), seen.ruleset):
        raise SeatsChanged
    stored = card.hole(number)
    receipts = rows.receipts_of(game, number)
    new_version = max(receipts, default=0) + 1
    receipt = (game.pk, number, new_version, entry_id, json.dumps(entry.as_json()))
    if stored and stored.entry == entry:
        # A second phone that agrees needs its own receipt, or its retry could outlive an undo.
        if entry_id and entry_id not in receipts.values():
            rows.insert(Receipt, RECEIPT_COLUMNS, [receipt])
        return card

    hole = {"hole": hole_title(card.ruleset, number)}
    if stored:
        if version != stored.version:
            raise Conflict(_("%(hole)s was saved meanwhile, with a different result.") % hole)
        game.holes.filter(number=number).delete()
    elif version or (entry_id and entry_id in receipts.values()):
        raise Conflict(_("%(hole)s was undone meanwhile. Save again to put it back.") % hole)
    elif card.tally.finished:
        raise Conflict(_("The game is over. Choose to play on before you enter more."))
    elif number != card.next_hole:
        due = {"hole": hole_title(card.ruleset, card.next_hole)}
        raise Conflict(_("%(hole)s has to be entered first.") % due)

    if not entry.seat_ids <= {seat.pk for seat in card.seats_in(number)}:
        raise SeatsChanged
    rows.insert(Receipt, RECEIPT_COLUMNS, [receipt])
    try:
        return store_hole(card, number, entry, new_version, entry_id)
    except RuleError as error:
        raise Refused(explain(error)) from error


def store_hole(
    card: Scorecard, number: int, entry: Entry, version: int = 1, entry_id: str = ""
) -> Scorecard:
    """Write a hole's rows and settle the game, which the caller has locked."""
    result = entry.score(card.seats, card.ruleset, digital=card.game.digital)
    played = PlayedHole(number, version, entry_id, entry, result)
    rows.insert(Hole, HOLE_COLUMNS, [(card.game.pk, number, version, entry_id)])
    hole = rows.hole_id(card.game, number)
    rows.insert(Hand, HAND_COLUMNS, [(hole, *hand) for hand in hand_rows(card, played)])
    card = replace(card, holes=[*card.holes[: number - 1], played, *card.holes[number:]])
    settle(card)
    return card


def hand_rows(card: Scorecard, played: PlayedHole) -> list[rows.Row]:
    """As ``HAND_COLUMNS`` has them, from the seat on."""
    return [
        (
            shown.seat.pk,
            " ".join(played.entry.hands[shown.seat.pk].cards),
            *(shown.score, shown.points, shown.closed, shown.held),
            sum(column.matched for column in shown.columns) if shown.columns else None,
        )
        for shown in show_hands(played.entry, played.score, card.seats, card.ruleset)
        if shown.points is not None
    ]


def undo_hole(game: Game, number: int, version: int) -> None:
    """Take back the last hole. Its receipt keeps the hands."""
    require_real_table(game)
    with changing(game) as card:
        stored = card.hole(number)
        if stored is None:
            return
        if stored.version != version or number != len(card.holes):
            raise Conflict(_("The scorecard has changed meanwhile, so nothing was undone."))
        card.game.holes.filter(number=number).delete()
        card.game.stopped = False
        card.game.play_on_to = min(card.game.play_on_to, number)


def undone_entry(card: Scorecard) -> dict[str, Any] | None:
    """What the next hole held before it was undone, if it was."""
    if not rows.receipts_of(card.game, card.next_hole):
        return None
    receipts = card.game.receipts.filter(number=card.next_hole).order_by("-version")
    return receipts.values_list("entry", flat=True).first()
