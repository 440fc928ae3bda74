"""Recording, correcting and undoing holes, and when a game ends: from one scorecard to the next."""

from collections.abc import Mapping
from dataclasses import replace

from scorer.rules.errors import Outdated, RuleError, gettext_noop
from scorer.rules.ruleset import MIN_PLAYERS, Ruleset
from scorer.rules.scorecard import PlayedHole, Scorecard
from scorer.rules.scoring import Entry
from scorer.rules.standings import MAX_HOLES, Length, Stay

CHANGED = gettext_noop("The scorecard has changed meanwhile. Have another look.")
SEATS_CHANGED = gettext_noop("The players have changed. Check each hand, then save again.")


def record(
    card: Scorecard,
    number: int,
    entry: Entry,
    *,
    version: int | None = None,
    entry_id: str = "",
    sent_before: bool = False,
    plays_on: bool = False,
    may_run_out: bool = False,
) -> Scorecard:
    """Enter the next hole, or correct the one that has this ``version``.

    An entry that is already there changes nothing, so it is safe to send twice. One that was
    ``sent_before`` and is not there has been undone. ``plays_on`` lets a finished game take it.
    """
    stored, hole = card.hole(number), card.ruleset.unit.numbered(number)
    if entry_id and any((each.entry_id, each.entry) == (entry_id, entry) for each in card.holes):
        return card  # It may have moved up since, if a hole before it was removed.
    if stored:
        if stored.entry == entry:
            return card
        if version != stored.version:
            message = gettext_noop("%(hole)s was saved meanwhile, with a different result.")
            raise Outdated(message, "differs", hole=hole)
    elif number != card.next_hole:
        due = card.ruleset.unit.numbered(card.next_hole)
        raise Outdated(gettext_noop("%(hole)s has to be entered first."), "gap", hole=due)
    elif version or sent_before:
        message = gettext_noop("%(hole)s was undone meanwhile. Save again to put it back.")
        raise Outdated(message, "undone", hole=hole)
    elif card.tally.finished:
        if not plays_on:
            message = gettext_noop("The game is over. Choose to play on before you enter more.")
            raise Outdated(message, "over")
        card = play_on(card, number)

    seated = zip(card.seats, entry.hands, strict=True)
    if any(hand and not seat.stay.includes(number) for seat, hand in seated):
        raise Outdated(SEATS_CHANGED, "seats")
    score = entry.score(card.ruleset, may_run_out=may_run_out)
    played = PlayedHole(number, entry, score, entry_id=entry_id)
    return replace(card, holes=(*card.holes[: number - 1], played, *card.holes[number:]))


def undo(card: Scorecard, number: int, version: int) -> Scorecard:
    """Take back the last hole. Without an extra hole, a game is as finished as it was before."""
    stored = card.hole(number)
    if stored is None:
        return card
    if stored.version != version or number != len(card.holes):
        raise Outdated(gettext_noop("The scorecard has changed meanwhile, so nothing was undone."))
    length = replace(card.length, stopped=False, play_on_to=min(card.length.play_on_to, number - 1))
    return replace(card, length=length, holes=card.holes[:-1])


def remove(card: Scorecard, number: int, version: int) -> Scorecard:
    """Take out any hole of a running game. Those after it move up."""
    stored = card.hole(number)
    if stored is None or stored.version != version or card.tally.finished:
        raise Outdated(CHANGED)

    def moved(hole: int) -> int:
        return hole - (hole >= number)

    def shortened(stay: Stay) -> Stay:
        left = stay.left_after and moved(stay.left_after)
        deals = stay.deals and stay.deals - (stay.deals > number)
        return replace(stay, joined_after=moved(stay.joined_after), left_after=left, deals=deals)

    kept = (hole for hole in card.holes if hole is not stored)
    return replace(
        card,
        length=replace(card.length, play_on_to=moved(card.length.play_on_to)),
        seats=tuple(replace(seat, stay=shortened(seat.stay)) for seat in card.seats),
        holes=tuple(replace(hole, number=moved(hole.number)) for hole in kept),
    )


def set_length(card: Scorecard, length: Length) -> Scorecard:
    """It may end the game as it stands, but never strike out a hole that was played."""
    if (length.holes, length.target) == (card.length.holes, card.length.target):
        return card
    if card.tally.finished:
        raise Outdated(gettext_noop("The game is over. Its rules can no longer be changed."))
    changed = replace(card, length=length)
    if changed.tally.holes_counted < len(card.holes):
        last = card.ruleset.unit.numbered(changed.tally.holes_counted)
        raise RuleError(gettext_noop("That would have ended the game after %(hole)s."), hole=last)
    return changed


def end(card: Scorecard) -> Scorecard:
    """End the game as it stands. It ended early only if it had not run its length."""
    if not card.holes:
        raise RuleError(gettext_noop("Nothing has been scored yet. Delete the game instead."))
    played = min(card.length.play_on_to, len(card.holes))
    card = replace(card, length=replace(card.length, play_on_to=played))
    return card if card.tally.finished else replace(card, length=replace(card.length, stopped=True))


def play_on(card: Scorecard, to_hole: int) -> Scorecard:
    """Resume a game that was ended, or let it run to this hole although it is over."""
    if to_hole > MAX_HOLES:
        raise RuleError(gettext_noop("A game has at most %(limit)d holes."), limit=MAX_HOLES)
    if to_hole > card.next_hole:
        raise Outdated(CHANGED)
    if len(card.seats_in(to_hole)) < MIN_PLAYERS:
        raise RuleError(gettext_noop("It takes two players. Bring someone back first."))
    card = replace(card, length=replace(card.length, stopped=False))
    if card.tally.finished and to_hole > card.length.play_on_to:
        return replace(card, length=replace(card.length, play_on_to=to_hole))
    return card


def rescore(card: Scorecard, ruleset: Ruleset, closers: Mapping[int, int]) -> Scorecard:
    """The game under other house rules. Cards are scored again, and totals stay as typed.

    ``closers`` gives the seat that closed, for each hole that does not say.
    """
    if card.tally.finished:
        raise Outdated(gettext_noop("The game is over. Its rules can no longer be changed."))
    ruleset.check_players(len(card.seats_in(card.next_hole)))
    holes = []
    for hole in card.holes:
        entry = replace(hole.entry, closer=closers.get(hole.number, hole.entry.closer))
        try:
            entry = entry.converted(card.ruleset, ruleset)
            holes.append(replace(hole, entry=entry, score=entry.score(ruleset)))
        except RuleError as error:
            name = ruleset.unit.numbered(hole.number)
            raise RuleError("%(hole)s: %(error)s", hole=name, error=error) from error
    return replace(card, ruleset=ruleset, holes=tuple(holes))
