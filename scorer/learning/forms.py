from collections.abc import Mapping
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from scorer.models import Player
from scorer.rules.moves import MAX_MOVE_LENGTH
from scorer.web.fields import DayField, NameField


class NameForm(forms.Form):
    """Who is playing. A phone that knows whose it is need not say."""

    player = NameField(
        label=_("Your name"),
        required=False,
        widget=forms.TextInput({"autocomplete": "given-name", "placeholder": _("Your name")}),
    )

    def __init__(self, data: Mapping[str, Any] | None, me: Player | None) -> None:
        super().__init__(data)
        self.me = me

    def clean_player(self) -> str:
        if name := self.cleaned_data["player"] or (self.me and self.me.name):
            return str(name)
        raise forms.ValidationError(self.fields["player"].error_messages["required"])


class DailyForm(NameForm):
    day = DayField(required=False)


class WhichDayForm(forms.Form):
    day = DayField(required=False)
    player = forms.IntegerField(required=False)


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


class ZoneForm(forms.Form):
    zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(zone, zone.replace("_", " ")) for zone in _zones()]
    )


class AnswerForm(forms.Form):
    puzzle = forms.CharField(max_length=30)
    tries = forms.IntegerField(min_value=0)
    move = forms.CharField(max_length=MAX_MOVE_LENGTH)
