"""What the keypad shows of a hole that is not saved yet."""

from dataclasses import dataclass

from scorer.display.sheet import ShownHand, show_hands
from scorer.rules import HoleScore, score_hand
from scorer.rules.entry import Entry
from scorer.scorecard.hole_form import HandField, HoleForm


@dataclass(frozen=True)
class Verdict:
    field: HandField
    shown: ShownHand


def verdicts(form: HoleForm) -> list[Verdict]:
    """Each complete hand has its score. Points and the knock's outcome wait for all hands."""
    ruleset = form.card.ruleset
    form.is_valid()
    if form.score is not None:
        entry, result = form.read, form.score
    else:
        entry = Entry({field.seat.pk: field.hand for field in form.hands if field.hand})
        scores = [score_hand(field.hand, ruleset) if field.hand else None for field in form.hands]
        result = HoleScore(tuple(scores), (None,) * len(scores))
    shown = show_hands(entry, result, form.seats, ruleset)
    return [Verdict(field, hand) for field, hand in zip(form.hands, shown, strict=True)]
