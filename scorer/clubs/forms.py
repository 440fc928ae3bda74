from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scorer.models import Club, Link
from scorer.rules.names import name_key
from scorer.services.clubs import DEAD_LINK, find_link
from scorer.web.fields import NameField


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code or link"),
        max_length=300,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )

    def clean_code(self) -> Link:
        link = find_link(self.cleaned_data["code"])
        if link is None:
            raise ValidationError(DEAD_LINK)
        return link


class ClubForm(forms.Form):
    name = NameField(label=_("Name of the club"))


class RenameClubForm(ClubForm):
    seen = forms.CharField(required=False, empty_value=None, widget=forms.HiddenInput)


class DeviceNameForm(forms.Form):
    device_name = NameField(label=_("Whose is it?"), required=False)


class DeleteClubForm(forms.Form):
    name = NameField(label=_("Type the club’s name to confirm"))

    def __init__(self, club: Club, data: QueryDict | None) -> None:
        super().__init__(data)
        self.club = club

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != name_key(self.club.name):
            raise ValidationError(_("That is not the club’s name."))
