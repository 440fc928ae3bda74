"""Recording, correcting and undoing holes, and other changes to what a game's holes come to."""

from collections.abc import Mapping
from dataclasses import replace

from scorer.models import Game
from scorer.models.scorecards import card_as_json, card_from_json, load
from scorer.rules import Length, Ruleset, hole_changes
from scorer.rules.errors import Outdated
from scorer.rules.scorecard import Scorecard
from scorer.rules.scoring import Entry
from scorer.services.deals import deal_extra
from scorer.services.storing import forget_hands, give_receipt
from scorer.services.writing import (
    change_card,
    require_ordinary,
    require_real_table,
    require_seen,
    writing,
)


def record_hole(
    game: Game,
    read_against: Scorecard,
    number: int,
    entry: Entry,
    *,
    version: int | None = None,
    entry_id: str = "",
    plays_on: bool = False,
) -> Scorecard:
    """Store the next hole, or correct one, if the card still has the players and rules it had."""
    require_real_table(game)

    def record(card: Scorecard) -> Scorecard:
        if (card.seats, card.ruleset) != (read_against.seats, read_against.ruleset):
            raise Outdated(hole_changes.SEATS_CHANGED, "seats")
        return hole_changes.record(
            card,
            number,
            entry,
            version=version,
            entry_id=entry_id,
            sent_before=sent_before,
            plays_on=plays_on,
        )

    with writing(game):
        receipts = game.receipts.filter(number=number, entry_id=entry_id)
        sent_before = bool(entry_id) and receipts.exists()
        card = change_card(game, record)
        if entry_id and not sent_before and entry_id not in [hole.entry_id for hole in card.holes]:
            # A second phone that agrees needs its own receipt, or its retry could outlive an undo.
            give_receipt(game, card, replace(card.holes[number - 1], entry_id=entry_id))
        return card


def undo_hole(game: Game, number: int, version: int) -> None:
    """Take back the last hole. Its receipt keeps the hands."""
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: hole_changes.undo(card, number, version))


def remove_hole(game: Game, number: int, version: int) -> None:
    """The scorecard as it was is kept, and can be put back."""
    require_real_table(game)
    with writing(game):
        game.earlier_cards.create(card=card_as_json(load(game)))
        card = change_card(game, lambda card: hole_changes.remove(card, number, version))
        forget_hands(game, card.next_hole)


def change_length(game: Game, length: Length, seen: int | None = None) -> None:
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: hole_changes.set_length(card, length), seen)


def end_early(game: Game, seen: int | None = None) -> None:
    require_ordinary(game)
    with writing(game):
        change_card(game, hole_changes.end, seen)


def play_on(game: Game, to_hole: int, seen: int | None = None) -> None:
    """Reopen a game that was ended, or count the holes that came after its end."""
    require_ordinary(game)
    with writing(game):
        if game.digital and game.finished:
            require_seen(game, seen, game.card_version)
            card = load(game)
            if not hole_changes.play_on(card, to_hole).tally.finished:
                deal_extra(game, card)
        else:
            change_card(game, lambda card: hole_changes.play_on(card, to_hole), seen)


def change_rules(game: Game, ruleset: Ruleset, closers: Mapping[int, int], seen: int) -> None:
    require_real_table(game)
    with writing(game):
        change_card(game, lambda card: hole_changes.rescore(card, ruleset, closers), seen)


def put_back(game: Game, earlier: int, seen: int | None = None) -> None:
    """Return to an earlier scorecard. The one that it replaces is kept in its turn."""
    with writing(game):
        wanted = game.earlier_cards.filter(pk=earlier).first()
        if wanted is None:
            return
        if not game.finished:
            game.earlier_cards.create(card=card_as_json(load(game)))
        change_card(game, lambda _card: card_from_json(wanted.card), seen)
        game.finished_at = wanted.finished_at
        wanted.delete()
