from contextlib import suppress

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scorer.display.words import hole_title
from scorer.rules import RuleError, ruleset_for
from scorer.rules.scorecard import Scorecard
from scorer.rules.standings import MAX_TARGET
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


class UndoForm(forms.Form):
    version = forms.IntegerField()
