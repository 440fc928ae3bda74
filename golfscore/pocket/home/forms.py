from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scorer.services.imports import Draft, Nights
from scorer.transfer.errors import BadFile
from scorer.transfer.json_import import read_export

MAX_GAMES = 25


class MappingField(forms.JSONField):
    def to_python(self, value: Any) -> Any:
        try:
            mapping = super().to_python(value) or {}
        except (RecursionError, ValueError):
            mapping = None
        if not isinstance(mapping, dict):
            raise ValidationError(self.error_messages["invalid"], params={"value": value})
        return mapping


class HandInForm(forms.Form):
    file = forms.FileField()
    choices = MappingField(required=False, help_text="As the one way in takes them.")
    seen = MappingField(required=False, help_text="The version that the phone has, by slug.")

    def clean_file(self) -> tuple[list[Draft], Nights]:
        try:
            drafts, nights = read_export(self.cleaned_data["file"].read().decode(errors="replace"))
        except BadFile as problem:
            raise ValidationError(str(problem)) from problem
        if len(drafts) > MAX_GAMES:
            raise ValidationError(
                _("A phone hands in at most %(limit)d games at once."), params={"limit": MAX_GAMES}
            )
        return drafts, nights
