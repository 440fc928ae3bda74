"""What the keypad says of a hole whose hands are all in, before it is saved."""

from collections import defaultdict
from dataclasses import replace

from django.utils.translation import gettext as _

from scorer.display.sheet import ShownHand, show_hand
from scorer.display.words import working_line
from scorer.rules import HoleScore
from scorer.rules.scorecard import PlayedHole
from scorer.scorecard.hole_form import HoleForm


class Preview:
    def __init__(self, form: HoleForm) -> None:
        form.is_valid()
        self.form, self.card, self.entry, self.score = form, form.card, form.read, form.score

    @property
    def closer(self) -> ShownHand | None:
        if self.score is None or self.entry.closer is None:
            return None
        seat = self.card.seats[self.entry.closer]
        return show_hand(seat, self.entry, self.score, self.card.ruleset)

    @property
    def working(self) -> list[tuple[str, list[str]]]:
        """Each remark, with the names of all the players of whom it is made."""
        names = defaultdict(list)
        for seat in self.form.seats:
            if self.score and (remarks := self._remarks(seat.position, self.score)):
                names[" ".join(remarks)].append(seat.name)
        return list(names.items())

    def _remarks(self, seat: int, score: HoleScore) -> list[str]:
        card, number = self.card, self.form.number
        remarks = list(map(working_line, self.entry.working(seat, score, card.ruleset)))
        # Holes that still wait on the phone leave the totals unknown.
        if (drop := card.ruleset.drop) and number <= card.next_hole:
            holes = (*card.holes[: number - 1], PlayedHole(number, self.entry, score))
            if replace(card, holes=holes).tally.rows[-1].drops[seat]:
                remarks.append(_("Exactly %(at)d drops to %(to)d.") % drop._asdict())
        return remarks
