"""What the keypad shows of a hole that is not saved yet."""

from dataclasses import dataclass

from scorer.display.sheet import ShownHand, show_hand
from scorer.rules import HoleScore, score_hand
from scorer.rules.scoring import Entry
from scorer.scorecard.hole_form import HandField, HoleForm


@dataclass(frozen=True)
class Verdict:
    field: HandField
    shown: ShownHand


def verdicts(form: HoleForm) -> list[Verdict]:
    """Each complete hand has its score. Points and the knock's outcome wait for all hands."""
    ruleset = form.card.ruleset
    form.is_valid()
    entry, result = form.read, form.score
    if result is None:
        entry = Entry(form.readable)
        scores = tuple(score_hand(hand, ruleset) if hand else None for hand in entry.hands)
        result = HoleScore(scores, (None,) * len(scores))
    return [Verdict(field, show_hand(field.seat, entry, result, ruleset)) for field in form.hands]
