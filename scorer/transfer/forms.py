from django import forms
from django.utils.translation import gettext_lazy as _

from scorer.display.words import GAME_CHOICES
from scorer.transfer.sheets import Reading
from scorer.web.fields import DayField
from scorer.web.rules_form import HouseRulesForm

AS_FOUND = ("", _("As the sheet suggests"))


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"), widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.json"})
    )


class ReadingForm(HouseRulesForm):
    upload = forms.RegexField(r"^[0-9a-f]{16}\Z", widget=forms.HiddenInput)
    name = forms.CharField(required=False, max_length=255, widget=forms.HiddenInput)
    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=[AS_FOUND, *GAME_CHOICES],
    )
    figures = forms.ChoiceField(
        label=_("Husarengolf’s figures are"),
        required=False,
        choices=[AS_FOUND, ("hands", _("Hands")), ("points", _("Penalty points"))],
    )
    day = DayField(label=_("Date"), required=False)
    month_first = forms.BooleanField(label=_("In 03/04/2025 the month is first"), required=False)

    @property
    def reading(self) -> Reading:
        data = self.cleaned_data
        penalties = data["figures"] == "points" if data["figures"] else None
        return Reading(data["game"], self.house_rules, data["day"], data["month_first"], penalties)
