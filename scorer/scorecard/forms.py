from contextlib import suppress

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scorer.display.words import explain, hole_title
from scorer.rules import Hand, HandError, Length, RuleError, read_hand, ruleset_for
from scorer.rules.notation import read_points
from scorer.rules.scorecard import Scorecard
from scorer.rules.standings import MAX_HOLES, MAX_TARGET
from scorer.web.fields import NameField, RepeatedField, WholeNumberField
from scorer.web.new_game_form import NewGameForm
from scorer.web.rules_form import HouseRulesForm


class NewTableGameForm(NewGameForm):
    handicap = RepeatedField(required=False)
    club_handicaps = forms.BooleanField(
        label=_("Where it is empty, go by the club’s past games"), required=False
    )

    @property
    def has_handicaps(self) -> bool:
        return any(row["handicap"] for row in self.rows) or bool(self["club_handicaps"].value())

    def clean_handicap(self) -> list[int | None]:
        typed = dict(enumerate(self.cleaned_data["handicap"]))
        field = WholeNumberField(-MAX_TARGET, MAX_TARGET)
        return [field.clean(typed.get(row, "")) for row in self.filled_rows]


class ChangeRulesForm(HouseRulesForm):
    game = forms.CharField(disabled=True, widget=forms.HiddenInput)

    def __init__(self, card: Scorecard, data: QueryDict | None) -> None:
        super().__init__(data, initial={"game": card.ruleset.game, **card.ruleset.house_rules})
        self.card = card
        self.unclosed = {}
        with suppress(RuleError):
            if ruleset_for(card.ruleset.game, self.house_rules).needs_closer:
                self.unclosed = {
                    f"closer-{h.number}": h for h in card.holes if h.entry.closer is None
                }
        for name, hole in self.unclosed.items():
            seats = [(s.position, s.name) for s in card.seats if hole.entry.hands[s.position]]
            self.fields[name] = forms.TypedChoiceField(
                label=hole_title(card.ruleset, hole.number), choices=[("", "–"), *seats], coerce=int
            )

    @property
    def closer_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.unclosed]

    @property
    def closers(self) -> dict[int, int]:
        return {hole.number: self.cleaned_data[name] for name, hole in self.unclosed.items()}

    def clean(self) -> None:
        self.ruleset = self.read_ruleset(self.card.ruleset.game)


class SeatForm(forms.Form):
    name = NameField(label=_("Name"))
    start = WholeNumberField(-MAX_TARGET, MAX_TARGET, label=_("Starting total"))


class NewcomerForm(SeatForm):
    after = forms.IntegerField(required=False)


class ForgottenForm(forms.Form):
    """A name, and a hand for each hole. An empty one sat out."""

    name = NameField(label=_("Name"))

    def __init__(self, card: Scorecard, data: QueryDict | None) -> None:
        super().__init__(data)
        self.card = card
        self.hands: list[Hand | None] = []
        for hole in card.holes:
            label = hole_title(card.ruleset, hole.number)
            if hole.entry.points_only:
                label = f"{label} ({_('Penalty')})"
            self.fields[f"hole-{hole.number}"] = forms.CharField(label=label, required=False)

    @property
    def hole_fields(self) -> list[forms.BoundField]:
        return [self[f"hole-{hole.number}"] for hole in self.card.holes]

    def clean(self) -> None:
        ruleset = self.card.ruleset
        for hole, field in zip(self.card.holes, self.hole_fields, strict=True):
            try:
                if not (text := self.cleaned_data.get(field.name)):
                    self.hands.append(None)
                elif hole.entry.points_only:
                    self.hands.append(Hand(total=read_points(text, ruleset)))
                else:
                    self.hands.append(read_hand(text, ruleset))
            except HandError as error:
                self.add_error(field.name, explain(error))


class LengthForm(forms.Form):
    holes = WholeNumberField(1, MAX_HOLES, label=_("Holes or rounds"))
    target = WholeNumberField(1, MAX_TARGET, label=_("Target total"))

    def length_or(self, standard: Length) -> Length:
        holes, target = self.cleaned_data["holes"], self.cleaned_data["target"]
        return Length(holes, target) if holes or target else standard


class UndoForm(forms.Form):
    version = forms.IntegerField()
