"""The form behind the keypad."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scorer.display.words import explain, rank_label
from scorer.models import Game
from scorer.models.scorecards import entry_from_json
from scorer.rules import Hand, HandError, HoleScore, RuleError, deck_warning, read_hand
from scorer.rules.notation import read_points
from scorer.rules.pencil import price_list
from scorer.rules.scorecard import Entrant, Scorecard
from scorer.rules.scoring import Entry
from scorer.web.fields import RepeatedField, WholeNumberField

MAX_COLUMNS = 5


@dataclass(frozen=True)
class HandField:
    """One player's part of the form. ``hand`` is None if the text is no hand, or they sit out."""

    seat: Entrant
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
    play_on = forms.BooleanField(required=False)
    overruled = forms.CharField(required=False)

    def __init__(self, card: Scorecard, number: int, data: QueryDict | None = None, **options: Any):
        super().__init__(data, **options)
        self.card = card
        self.number = number
        self.seats = card.seats_in(number)
        self.entry_id = (self.is_bound and self._valid("entry")) or self.new_entry_id()
        self.read = Entry(())
        self.score: HoleScore | None = None
        self.warning = ""

    @classmethod
    def for_hole(cls, game: Game, card: Scorecard, number: int) -> Self:
        """An unbound form that holds the hole as it is stored, or as it was before an undo."""
        seats, version = card.seats_in(number), None
        if stored := card.hole(number):
            entry, version = stored.entry, stored.version
            out = [seat.id for seat in seats if not entry.hands[seat.position]]
        elif receipt := game.receipts.filter(number=number).order_by("version").last():
            entry, out = entry_from_json(receipt.entry, card.seats), receipt.entry.get("out", ())
        else:
            return cls(card, number)
        initial = {
            "hand": [str(entry.hands[seat.position] or "") for seat in seats],
            "out": list(map(str, out)),
            "closer": entry.closer,
            "points_only": entry.points_only,
            "version": version,
        }
        return cls(card, number, initial=initial)

    @staticmethod
    def new_entry_id() -> str:
        return secrets.token_urlsafe(9)

    @property
    def seats_changed(self) -> bool:
        """Whether the sender saw other players than the hole has now."""
        sent = self["seat"].value()
        return bool(sent) and sent != [str(seat.id) for seat in self.seats]

    @cached_property
    def hands(self) -> list[HandField]:
        seat_ids = self["seat"].value() or [str(seat.id) for seat in self.seats]
        texts = dict(zip(seat_ids, self["hand"].value() or (), strict=False))
        # The closer is named by position, which says nothing once the seats have changed.
        closer = None if self.seats_changed else self._valid("closer")
        out = self["out"].value() or ()
        return [
            self._read(
                seat, texts.get(str(seat.id), ""), str(seat.id) in out, closer == seat.position
            )
            for seat in self.seats
        ]

    @cached_property
    def keypad(self) -> Mapping[str, Any]:
        """What the keypad has to know of the rules."""
        ruleset = self.card.ruleset
        # A long row is folded in two.
        rows = ruleset.rows * (1 + (ruleset.width > MAX_COLUMNS))
        cards, width = list(map(rank_label, ruleset.example)), ruleset.width or 1
        return {
            "rows": rows,
            "columns": ruleset.layout // rows,
            "example": " / ".join(
                " ".join(cards[at : at + width]) for at in range(0, len(cards), width)
            ),
            "ranks": list(ruleset.values),
            "positions": range(ruleset.layout),
            "totals": (ruleset.score_range[0], ruleset.score_range[-1]),
            "points": (ruleset.points_range[0], ruleset.points_range[-1]),
            "prices": json.dumps(price_list(ruleset), separators=(",", ":")),
        }

    @property
    def offers_points(self) -> bool:
        """Where every hand's points differ from its score, or a sheet has given only those."""
        ruleset = self.card.ruleset
        return ruleset.charges.less_lowest or (
            ruleset.takes_points and bool(self["points_only"].value())
        )

    @property
    def readable(self) -> tuple[Hand | None, ...]:
        """Each seat's hand, as far as it has one yet."""
        hands = {field.seat: field.hand for field in self.hands}
        return tuple(map(hands.get, self.card.seats))

    def _valid(self, name: str) -> Any:
        """One field's cleaned value, or None, without waiting for the whole form to be valid."""
        try:
            return self.fields[name].clean(self[name].value())
        except ValidationError:
            return None

    def _read(self, seat: Entrant, text: str, sits_out: bool, closed: bool) -> HandField:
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
        closer = next((field.seat.position for field in self.hands if field.closed), None)
        if closer is None and self.cleaned_data["closer"] is not None:
            raise ValidationError(_("Whoever knocked or went out must be a seat with a hand."))
        self.read = Entry(self.readable, closer, self.cleaned_data["points_only"])
        try:
            self.score = self.read.score(self.card.ruleset)
        except RuleError as error:
            raise ValidationError(explain(error)) from error
        self._check_deck()

    def _check_deck(self) -> None:
        surplus = deck_warning(self.read.hands, self.card.ruleset, len(self.seats))
        self.warning = explain(surplus) if surplus else ""
        # Only a sender that has the field can overrule the warning, so only it is held up.
        if "overruled" in self.data and self.warning not in {"", self.cleaned_data["overruled"]}:
            raise ValidationError(self.warning, code="deck")
