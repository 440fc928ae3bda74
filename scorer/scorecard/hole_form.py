"""The form behind the keypad."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.models import Seat
from scorer.models.scorecards import Scorecard
from scorer.rules import Hand, HandError, HoleScore, RuleError, Ruleset, deck_warning, read_hand
from scorer.rules.entry import Entry
from scorer.rules.notation import points_range, read_points
from scorer.rules.price_list import price_list
from scorer.rules.scoring import score_range
from scorer.services.holes import undone_entry
from scorer.web.fields import RepeatedField, WholeNumberField


@dataclass(frozen=True)
class HandField:
    """One player's part of the form. ``hand`` is None if the text is no hand, or they sit out."""

    seat: Seat
    text: str
    sits_out: bool
    closed: bool
    hand: Hand | None
    error: str


class HoleForm(forms.Form):
    hand = RepeatedField(required=False)
    seat = RepeatedField(required=False)
    out = RepeatedField(required=False)
    closer = WholeNumberField(0, 99)
    points_only = forms.BooleanField(required=False)
    version = forms.IntegerField(required=False, min_value=0)
    entry = forms.CharField(required=False, max_length=64)
    overruled = forms.CharField(required=False)

    def __init__(self, card: Scorecard, number: int, data: QueryDict | None = None, **options: Any):
        super().__init__(data, **options)
        self.card = card
        self.number = number
        self.seats = card.seats_in(number)
        self.entry_id = (self.is_bound and self._valid("entry")) or self.new_entry_id()
        self.read = Entry({})
        self.score: HoleScore | None = None
        self.warning = ""

    @classmethod
    def for_hole(cls, card: Scorecard, number: int) -> Self:
        """An unbound form that holds the hole as it is stored, or as it was before an undo."""
        stored = card.hole(number)
        entry = stored.entry.as_json() if stored else undone_entry(card)
        if entry is None:
            return cls(card, number)
        seats = card.seats_in(number)
        initial = {
            "hand": [entry["hands"].get(str(seat.pk), "") for seat in seats],
            "out": [str(seat.pk) for seat in seats if stored and seat.pk not in stored.entry.hands],
            "closer": next((seat.position for seat in seats if seat.pk == entry["closer"]), None),
            "points_only": entry["points_only"],
            "version": stored and stored.version,
        }
        return cls(card, number, initial=initial)

    @staticmethod
    def new_entry_id() -> str:
        return secrets.token_urlsafe(9)

    @property
    def seats_changed(self) -> bool:
        """Whether the sender saw other players than the hole has now."""
        sent = self["seat"].value()
        return bool(sent) and sent != [str(seat.pk) for seat in self.seats]

    @cached_property
    def hands(self) -> list[HandField]:
        seat_ids = self["seat"].value() or [str(seat.pk) for seat in self.seats]
        texts = dict(zip(seat_ids, self["hand"].value() or (), strict=False))
        # The closer is named by position, which says nothing once the seats have changed.
        closer = None if self.seats_changed else self._valid("closer")
        out = self["out"].value() or ()
        return [
            self._read(
                seat, texts.get(str(seat.pk), ""), str(seat.pk) in out, closer == seat.position
            )
            for seat in self.seats
        ]

    @property
    def key(self) -> str:
        """All that its fields show, so that they need not be drawn again for each hole."""
        hands = [(f.seat.pk, f.text, f.sits_out, f.closed, f.error) for f in self.hands]
        return str((hands, self["points_only"].value()))

    @property
    def closing(self) -> str:
        """The word for having ended the hole, in a game that cares who did."""
        ruleset = self.card.ruleset
        return _("Knocked") if ruleset.knocking else _("Went out") if ruleset.closer_penalty else ""

    @property
    def keypad(self) -> Mapping[str, Any]:
        return _keypad(self.card.ruleset)

    def _valid(self, name: str) -> Any:
        """One field's cleaned value, or None, without waiting for the whole form to be valid."""
        try:
            return self.fields[name].clean(self[name].value())
        except ValidationError:
            return None

    def _read(self, seat: Seat, text: str, sits_out: bool, closed: bool) -> HandField:
        hand, problem, ruleset = None, "", self.card.ruleset
        if not sits_out and (self.is_bound or text):
            try:
                if self["points_only"].value():
                    hand = Hand(total=read_points(text, ruleset))
                else:
                    hand = read_hand(text, ruleset)
            except HandError as error:
                problem = explain(error)
        return HandField(seat, text, sits_out, closed, hand, problem)

    def clean_hand(self) -> list[str]:
        sent: list[str] = self.cleaned_data["hand"]
        if len(sent) > len(self.seats):
            raise ValidationError(
                _("There are %(hands)d hands for %(seats)d players."),
                params={"hands": len(sent), "seats": len(self.seats)},
            )
        return sent

    def clean(self) -> None:
        if any(field.error for field in self.hands):
            raise ValidationError(_("Not saved yet. Check the marked hands."), code="hands")
        if self.errors:
            return
        closer = next((field.seat.pk for field in self.hands if field.closed), None)
        if closer is None and self.cleaned_data["closer"] is not None:
            raise ValidationError(_("Whoever knocked or went out must be a seat with a hand."))
        hands = {field.seat.pk: field.hand for field in self.hands if field.hand}
        self.read = Entry(hands, closer, self.cleaned_data["points_only"])
        try:
            self.score = self.read.score(self.seats, self.card.ruleset)
        except RuleError as error:
            raise ValidationError(explain(error)) from error
        self._check_deck()

    def _check_deck(self) -> None:
        surplus = deck_warning(self.read.hands.values(), self.card.ruleset, len(self.seats))
        self.warning = explain(surplus) if surplus else ""
        # Only a sender that has the field can overrule the warning, so only it is held up.
        if "overruled" in self.data and self.warning not in {"", self.cleaned_data["overruled"]}:
            raise ValidationError(self.warning, code="deck")


@lru_cache(maxsize=256)
def _keypad(ruleset: Ruleset) -> Mapping[str, Any]:
    """All that the scripts know of the rules."""
    totals, points = score_range(ruleset), points_range(ruleset)
    return {
        "ranks": list(ruleset.values),
        "positions": range(ruleset.layout),
        "totals": (totals[0], totals[-1]),
        "points": (points[0], points[-1]),
        "prices": json.dumps(price_list(ruleset), separators=(",", ":")),
    }
