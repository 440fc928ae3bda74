"""Changing the house rules of a table game in progress."""

from collections.abc import Mapping
from copy import copy
from dataclasses import asdict, replace

from django.db import transaction
from django.utils.translation import gettext as _

from scorer.display.words import explain, hole_title
from scorer.models import Game
from scorer.models.scorecards import Scorecard, load
from scorer.rules import RuleError, Ruleset
from scorer.services.errors import Conflict, Refused
from scorer.services.holes import store_hole
from scorer.services.writing import lock, require_real_table, settle


def rescored(card: Scorecard, ruleset: Ruleset, closers: Mapping[int, int]) -> Scorecard:
    """The game as it would be under these rules. Cards are scored again, and totals stay.

    ``closers`` gives the id of the seat that closed, for holes that do not say.
    """
    require_real_table(card.game)
    if card.tally.finished:
        raise Conflict(_("The game is over. Its rules can no longer be changed."))
    try:
        ruleset.check_players(len(card.seats_in(card.next_hole)))
    except RuleError as error:
        raise Refused(explain(error)) from error
    game = copy(card.game)
    game.rules, game.ruleset = asdict(ruleset), ruleset
    holes = []
    for hole in card.holes:
        entry = replace(hole.entry, closer=closers.get(hole.number, hole.entry.closer))
        try:
            holes.append(replace(hole, entry=entry, score=entry.score(card.seats, ruleset)))
        except RuleError as error:
            raise Refused(f"{hole_title(ruleset, hole.number)}: {explain(error)}") from error
    return Scorecard(game, card.seats, holes)


@transaction.atomic
def change_rules(game: Game, ruleset: Ruleset, closers: Mapping[int, int], version: int) -> None:
    """``version`` is the game's, as it was previewed."""
    before = load(lock(game))
    if before.game.version != version:
        raise Conflict(_("The scorecard has changed meanwhile. Have another look."))
    card = rescored(before, ruleset, closers)
    for old, new in zip(before.holes, card.holes, strict=True):
        if new != old:
            latest = card.game.receipts.filter(number=new.number).latest("version")
            receipt = card.game.receipts.create(
                number=new.number, version=latest.version + 1, entry=new.entry.as_json()
            )
            card.game.holes.filter(number=new.number).delete()
            store_hole(card, new.number, new.entry, receipt.version, new.entry_id)
    card.game.save()
    settle(card)
