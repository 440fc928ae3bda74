from typing import Any
from uuid import uuid4, uuid5

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.display.words import explain, game_title
from scorer.models import Club, Season
from scorer.models.evenings import MAX_BEST
from scorer.rules import RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES
from scorer.web.fields import DayField, NameField, WholeNumberField


class SeasonForm(forms.Form):
    name = NameField(label=_("Name of the season"), widget=forms.TextInput({"dir": "auto"}))
    game = forms.CharField(label=_("Game"), error_messages={"required": _("Choose a game.")})
    title = NameField(label=_("Which other game"), required=False)
    since = DayField(label=_("First day"))
    until = DayField(label=_("Last day"))
    best = WholeNumberField(
        1,
        MAX_BEST,
        label=_("How many of each player’s best evenings count"),
        widget=forms.NumberInput({"inputmode": "numeric", "placeholder": _("All")}),
    )
    uid = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        choices = [(name, game_title(ruleset)) for name, ruleset in GAMES.items()]
        self.fields["game"].widget = forms.Select(choices=choices)

    def clean_game(self) -> Ruleset:
        try:
            return ruleset_for(self.cleaned_data["game"])
        except RuleError as error:
            raise ValidationError(explain(error)) from error

    def clean(self) -> None:
        data = self.cleaned_data
        if data.keys() >= {"since", "until"} and data["until"] < data["since"]:
            self.add_error("until", gettext("The last day cannot be before the first."))

    @property
    def terms(self) -> dict[str, object]:
        """As the fields of a ``Season``. A title is kept only for a game that takes one."""
        data = self.cleaned_data
        called = data["title"] if "title" in data["game"].all_rules else ""
        plain = {name: data[name] for name in ("name", "since", "until", "best")}
        return plain | {"game": data["game"].game, "called": called}

    def season(self, club: Club) -> Season:
        uid = uuid5(self.cleaned_data["uid"] or uuid4(), repr(self.terms))
        return Season(club=club, uid=uid, **self.terms)
