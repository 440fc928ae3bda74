from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.bots import LEVELS
from scorer.display.words import LEVEL_NAMES
from scorer.rules.games import SCREEN_GAMES
from scorer.rules.scorecard import Scorecard
from scorer.services.errors import Refused
from scorer.services.games import Occupant
from scorer.web.fields import NameField, RepeatedField
from scorer.web.new_game_form import NewGameForm

OPEN = "open"
BOT = "bot:"


def _plain(name: str) -> str:
    return "".join(name.lower().split())


class NewDigitalGameForm(NewGameForm):
    memory_aid = forms.BooleanField(required=False)
    hints = forms.TypedChoiceField(
        label=_("Hints"),
        required=False,
        choices=[("", _("Against bots")), ("on", _("On")), ("off", _("Off"))],
        coerce=lambda choice: choice == "on",
        empty_value=None,
    )

    games = SCREEN_GAMES
    levels = LEVEL_NAMES

    def is_person(self, name: str) -> bool:
        return _plain(name) != OPEN and not _plain(name).startswith(BOT)

    def clean_player(self) -> list[str]:
        names = super().clean_player()
        for name in map(_plain, names):
            if name == OPEN and not settings.OTHER_PHONES:
                raise ValidationError(gettext("No other phone can join a game on this one."))
            if name.startswith(BOT) and name.removeprefix(BOT) not in LEVELS:
                raise ValidationError(
                    gettext("“%(level)s” is no level. Choose one of: %(levels)s."),
                    params={"level": name.removeprefix(BOT), "levels": ", ".join(LEVELS)},
                )
        return names

    @property
    def card(self) -> Scorecard:
        data = self.cleaned_data
        names = [name if self.is_person(name) else "" for name in data["player"]]
        return Scorecard.blank(data["game"], self.length, names, data["dealer"])

    def occupants(self, device: int) -> list[Occupant]:
        return [
            Occupant(device)
            if self.is_person(name)
            else Occupant(bot=_plain(name).partition(BOT)[2])
            for name in self.cleaned_data["player"]
        ]

    @property
    def wants_hints(self) -> bool:
        chosen: bool | None = self.cleaned_data["hints"]
        people = sum(not _plain(name).startswith(BOT) for name in self.cleaned_data["player"])
        return people == 1 if chosen is None else chosen


class TableAction(forms.Form):
    """Sent by a button, so there is no field for an error to stand beside."""

    @property
    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            raise Refused(next(iter(self.errors.values()))[0])
        return self.cleaned_data


class NumberForm(TableAction):
    number = forms.IntegerField(
        error_messages=dict.fromkeys(
            ["required", "invalid"], _("A move needs the number of the view that it answers.")
        )
    )


class MoveForm(NumberForm):
    move = forms.CharField(max_length=100, error_messages={"required": _("Choose a move.")})
    position = RepeatedField(required=False)
    """The cards that were ticked, for a bare ``open``."""

    @property
    def text(self) -> str:
        return " ".join([self.checked["move"], *self.checked["position"]])


class ClaimForm(TableAction):
    name = NameField(required=False)


class SitDownForm(TableAction):
    name = NameField(error_messages={"required": _("Type a name.")})
