"""Which games a page is about. These forms live in the URL."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils import timezone
from django.utils.text import normalize_newlines
from django.utils.translation import gettext_lazy as _

from scorer.display.words import GAME_CHOICES, full_title
from scorer.history.queries import scorings_played
from scorer.models import Club, Game, Player, Seat
from scorer.models.games import MAX_NOTE_LENGTH, MAX_PLACE_LENGTH
from scorer.rules import Ruleset
from scorer.rules.games import read_ruleset
from scorer.rules.names import name_key, tidy_name
from scorer.web.fields import DayField, NameField, WholeNumberField

MAX_PAGE = 100_000
ANY = ("", _("Any"))


class Period(forms.Form):
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("Until"), required=False)

    def __init__(self, club: Club, data: QueryDict) -> None:
        super().__init__(data)
        self.club = club

    def games(self) -> QuerySet[Game]:
        games = self.club.games.kept()
        if not self.is_valid():
            return games.none()
        if since := self.cleaned_data["since"]:
            games = games.filter(played_at__gte=_midnight(since))
        if until := self.cleaned_data["until"]:
            games = games.filter(played_at__lt=_midnight(until + timedelta(days=1)))
        return games


class HistoryFilter(Period):
    player = NameField(label=_("Player"), required=False, widget=forms.Select)
    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=[ANY, *GAME_CHOICES],
    )
    where = forms.ChoiceField(
        label=_("Played"),
        required=False,
        choices=[ANY, ("table", _("At a table")), ("digital", _("On the screen"))],
    )
    state = forms.ChoiceField(
        label=_("State"),
        required=False,
        choices=[ANY, ("finished", _("Finished")), ("unfinished", _("Unfinished"))],
    )
    page = WholeNumberField(1, MAX_PAGE)

    def __init__(self, club: Club, data: QueryDict) -> None:
        super().__init__(club, data)
        names = club.players.order_by("key").values_list("name", "name")
        self.fields["player"].widget.choices = [ANY, *names]

    @property
    def narrows(self) -> bool:
        return any(name != "page" for name in self.changed_data)

    def games(self) -> QuerySet[Game]:
        games, data = super().games(), self.cleaned_data
        if name := data.get("player"):
            player = Player.objects.ids_by_key(self.club).get(name_key(name), 0)
            games = games.filter(pk__in=Seat.objects.filter(player=player).values("game_id"))
        if data.get("game"):
            games = games.filter(name=data["game"])
        if data.get("where"):
            games = games.filter(digital=data["where"] == "digital")
        if data.get("state"):
            games = games.filter(finished=data["state"] == "finished")
        return games


class Selection(Period):
    """Games that can be compared: those of one way of scoring."""

    bots = forms.BooleanField(label=_("Include games against bots"), required=False)

    def __init__(self, club: Club, data: QueryDict, player: Player | None = None) -> None:
        super().__init__(club, data)
        self.scorings = list(dict.fromkeys([*scorings_played(club, player), *dict(GAME_CHOICES)]))
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"),
            required=False,
            choices=[(scoring, full_title(read_ruleset(scoring))) for scoring in self.scorings],
        )

    @cached_property
    def ruleset(self) -> Ruleset:
        """The one asked for, or else the one played most."""
        self.is_valid()
        return read_ruleset(self.cleaned_data.get("game") or self.scorings[0])

    def games(self) -> QuerySet[Game]:
        games = super().games().filter(scoring=str(self.ruleset))
        return games if self.cleaned_data["bots"] else games.filter(has_bots=False)


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and then sends two."""
        return normalize_newlines(super().to_python(value))


class DetailsForm(forms.Form):
    day = DayField(label=_("Date"))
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

    def clean_day(self) -> date | None:
        day: date | None = self.cleaned_data["day"]
        if day and day > timezone.localdate():
            raise ValidationError(_("That day is still to come."))
        return day

    def clean_place(self) -> str:
        return tidy_name(self.cleaned_data["place"])


class MergeForm(forms.Form):
    into = forms.ModelChoiceField(Player.objects.none(), label=_("The same person as"))

    def __init__(self, player: Player, *arguments: Any) -> None:
        super().__init__(*arguments)
        others = Player.objects.filter(club_id=player.club_id).exclude(pk=player.pk)
        self.fields["into"].queryset = others.order_by("key")  # type: ignore[attr-defined]


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())
