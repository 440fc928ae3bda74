"""Changing what is known of a game or a player."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.text import normalize_newlines
from django.utils.translation import gettext_lazy as _

from scorer.display.badges import COLOUR_CHOICES
from scorer.models import Game, Player
from scorer.models.games import MAX_NOTE_LENGTH, MAX_PLACE_LENGTH
from scorer.rules.names import tidy_name
from scorer.web.fields import DayField, not_to_come


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and then sends two."""
        return normalize_newlines(super().to_python(value) or "")


class DetailsForm(forms.Form):
    day = DayField(label=_("Date"), validators=[not_to_come])
    place = forms.CharField(label=_("Place"), required=False, max_length=MAX_PLACE_LENGTH)
    note = NoteField(
        label=_("Note"),
        required=False,
        max_length=MAX_NOTE_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, game: Game, data: QueryDict | None) -> None:
        day = game.played_at and timezone.localdate(game.played_at)
        super().__init__(data, initial={"day": day, "place": game.place, "note": game.note})
        self.fields["day"].required = day is not None
        self.fields["day"].widget.attrs["max"] = timezone.localdate().isoformat()

    def clean_place(self) -> str:
        return tidy_name(self.cleaned_data["place"])


class PlayerForm(forms.Form):
    colour = forms.TypedChoiceField(label=_("Colour"), choices=COLOUR_CHOICES, coerce=int)
    hidden = forms.BooleanField(label=_("Hide from pickers and rankings"), required=False)


class MergeForm(forms.Form):
    into = forms.ModelChoiceField(Player.objects.none(), label=_("The same person as"))

    def __init__(self, player: Player, *arguments: Any) -> None:
        super().__init__(*arguments)
        others = Player.objects.filter(club_id=player.club_id).exclude(pk=player.pk)
        self.fields["into"].queryset = others.order_by("key")  # type: ignore[attr-defined]
