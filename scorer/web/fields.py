"""Form fields that several features share."""

from datetime import date
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scorer.models.games import FIRST_DAY, LAST_DAY
from scorer.rules.names import MAX_NAME_LENGTH, tidy_name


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


def not_to_come(day: date) -> None:
    if day > timezone.localdate():
        raise ValidationError(_("That day is still to come."))


class RepeatedField(forms.Field):
    """A field that is sent several times, in seat order."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return list(value or ())
