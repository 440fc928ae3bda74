from django import forms
from django.utils.translation import gettext_lazy as _

from scorer.games.forms import NameField, WholeNumberField
from scorer.rules.standings import MAX_TARGET


class SeatForm(forms.Form):
    name = NameField(label=_("Name"))
    start = WholeNumberField(-MAX_TARGET, MAX_TARGET, label=_("Starting total"))


class NewcomerForm(SeatForm):
    after = forms.IntegerField(required=False)


class UndoForm(forms.Form):
    version = forms.IntegerField()
