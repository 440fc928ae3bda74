"""The form that starts a game, and the fields that other forms share with it."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.display.words import WORDS, explain
from scorer.models.games import FIRST_DAY, LAST_DAY
from scorer.rules import Length, RuleError, Ruleset, ruleset_for
from scorer.rules.names import MAX_NAME_LENGTH, name_key, tidy_name
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.standings import MAX_HOLES, MAX_TARGET, STANDARD_HOLES
from scorer.web.rules_form import HouseRulesForm


class NameField(forms.CharField):
    default_error_messages = {
        "required": _("Type a name."),
        "max_length": _("A name has at most %(limit_value)d characters."),
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class WholeNumberField(forms.IntegerField):
    """Optional, and reads the minus sign that the scorecard prints."""

    def __init__(self, low: int, high: int, **options: Any) -> None:
        super().__init__(min_value=low, max_value=high, required=False, **options)

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = value.strip().replace("−", "-")
        return super().to_python(value)


class DayField(forms.DateField):
    """A date within living memory, well inside what every time zone and database can hold."""

    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    default_validators = [MinValueValidator(FIRST_DAY), MaxValueValidator(LAST_DAY)]


class RepeatedField(forms.Field):
    """A field that is sent several times, in seat order."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return list(value or ())


class NewGameForm(HouseRulesForm):
    game = forms.CharField(initial="golf", error_messages={"required": _("Choose a game.")})
    player = RepeatedField(required=False)
    holes = WholeNumberField(
        1,
        MAX_HOLES,
        label=_("Holes or rounds"),
        widget=forms.NumberInput({"placeholder": STANDARD_HOLES, "inputmode": "numeric"}),
    )
    target = WholeNumberField(
        1, MAX_TARGET, label=_("Target total"), widget=forms.NumberInput({"inputmode": "numeric"})
    )
    dealer = WholeNumberField(0, MAX_PLAYERS - 1)

    games = WORDS

    @property
    def rows(self) -> list[dict[str, str]]:
        """What the form shows for each seat that a table can have."""
        repeated = [name for name, field in self.fields.items() if isinstance(field, RepeatedField)]
        typed = {name: [*(self[name].value() or ()), *[""] * MAX_PLAYERS] for name in repeated}
        return [{name: typed[name][row] for name in repeated} for row in range(MAX_PLAYERS)]

    @property
    def filled_rows(self) -> list[int]:
        return [row for row, name in enumerate(self["player"].value()) if tidy_name(name)]

    @property
    def length(self) -> Length:
        holes, target = self.cleaned_data["holes"], self.cleaned_data["target"]
        return Length(holes, target) if holes or target else Length()

    def clean_game(self) -> Ruleset:
        try:
            return ruleset_for(self.cleaned_data["game"])
        except RuleError as error:
            raise ValidationError(explain(error)) from error

    def clean(self) -> None:
        data = self.cleaned_data
        if "game" in data:
            data["game"] = self.read_ruleset(data["game"].game)
            try:
                if "player" in data:
                    data["game"].check_players(len(data["player"]))
            except RuleError as error:
                self.add_error("decks", explain(error))

    def clean_player(self) -> list[str]:
        names = [NameField().clean(row) for row in self.cleaned_data["player"] if tidy_name(row)]
        if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
            raise ValidationError(
                gettext("A game takes %(low)d to %(high)d players."),
                params={"low": MIN_PLAYERS, "high": MAX_PLAYERS},
            )
        keys = [name_key(name) for name in names if self.is_person(name)]
        for name in names:
            if keys.count(name_key(name)) > 1:
                raise ValidationError(
                    gettext("%(name)s is in twice. If these are two people, add an initial."),
                    params={"name": name},
                )
        return names

    def clean_dealer(self) -> int | None:
        """From the row that was picked to its seat, as empty rows are no seats."""
        row = self.cleaned_data["dealer"]
        if row is None:
            return None
        if row not in self.filled_rows:
            raise ValidationError(gettext("Nobody sits in the seat that is to deal."))
        return self.filled_rows.index(row)

    def is_person(self, name: str) -> bool:
        return True
