from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scorer.models import Club, Link, Player
from scorer.rules.names import name_key
from scorer.services.links import DEAD_LINK, find_link
from scorer.web.access import Rights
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
    device_name = NameField(label=_("Name of this device"), required=False)


class WhoForm(forms.Form):
    """Who holds this phone. A reader can choose a player, and cannot add one."""

    name = NameField(
        label=_("Your name"),
        required=False,
        widget=forms.TextInput({"autocomplete": "given-name", "placeholder": _("Your name")}),
    )
    decline = forms.BooleanField(required=False)

    def __init__(self, club: Club, rights: Rights, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.club, self.may_add = club, rights.is_member

    def clean(self) -> None:
        name = self.cleaned_data.get("name")
        if self.cleaned_data["decline"]:
            self.cleaned_data["name"] = ""
        elif name == "":
            self.add_error("name", self.fields["name"].error_messages["required"])
        elif name and not (self.may_add or name_key(name) in Player.objects.ids_by_key(self.club)):
            self.add_error("name", _("Nobody of that name has played here."))


class DeleteClubForm(forms.Form):
    name = NameField(label=_("Type the club’s name to confirm"))

    def __init__(self, club: Club, data: QueryDict | None) -> None:
        super().__init__(data)
        self.club = club

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != name_key(self.club.name):
            raise ValidationError(_("That is not the club’s name."))
