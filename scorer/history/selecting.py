"""Which games a page is about. These forms live in the URL."""

from datetime import date, datetime, time, timedelta
from itertools import islice

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from scorer.display.words import GAME_CHOICES, day, full_title
from scorer.history.queries import as_last_played, scorings_played
from scorer.models import Club, Player, Seat
from scorer.models.games import GameQuerySet
from scorer.rules import Ruleset
from scorer.rules.games import GAMES, read_ruleset
from scorer.rules.names import name_key
from scorer.web.fields import DayField, NameField, WholeNumberField

MAX_PAGE = 100_000
ANY = ("", _("Any"))
PERIODS = [("tonight", _("Tonight")), ("month", _("Month")), ("year", _("Year")), ("", _("All"))]
# An evening goes on past midnight.
DAY_BEGINS = timedelta(hours=5)
GAMES_IN_VIEW = 6


class Period(forms.Form):
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("Until"), required=False)

    def __init__(self, club: Club, data: QueryDict) -> None:
        super().__init__(data)
        self.club = club

    def games(self) -> GameQuerySet:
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
        choices=[
            ANY,
            ("table", _("At a table")),
            ("digital", _("On the screen")),
            ("daily", _("Daily deal")),
        ],
    )
    state = forms.ChoiceField(
        label=_("State"),
        required=False,
        choices=[ANY, ("finished", _("Finished")), ("unfinished", _("Unfinished"))],
    )
    page = WholeNumberField(1, MAX_PAGE)

    def __init__(self, club: Club, data: QueryDict) -> None:
        super().__init__(club, data)
        offered = club.players.filter(
            Q(hidden=False) | Q(key=name_key(str(data.get("player", ""))))
        )
        names = offered.order_by("key").values_list("name", "name")
        self.fields["player"].widget.choices = [ANY, *names]

    @property
    def narrows(self) -> bool:
        return any(name != "page" for name in self.changed_data)

    @property
    def in_words(self) -> list[str]:
        """What the filter is set to."""
        data = self.cleaned_data
        words = [data.get("player", "")]
        words += [
            dict(self.fields[name].widget.choices)[data[name]]
            for name in ("game", "where", "state")
            if data.get(name)
        ]
        if data.get("since") or data.get("until"):
            words.append(f"{day(data.get('since'))} – {day(data.get('until'))}")
        return [str(word) for word in words if word]

    def games(self) -> GameQuerySet:
        games, data = super().games(), self.cleaned_data
        if name := data.get("player"):
            player = Player.objects.ids_by_key(self.club).get(name_key(name), 0)
            games = games.filter(pk__in=Seat.objects.filter(player=player).values("game_id"))
        if data.get("game"):
            games = games.filter(name=data["game"])
        if data.get("where") == "daily":
            games = games.exclude(daily=None)
        elif data.get("where"):
            games = games.filter(digital=data["where"] == "digital")
        if data.get("state"):
            games = games.filter(finished=data["state"] == "finished")
        return games


class Selection(Period):
    """Games that can be compared: those of one way of scoring.

    What the address leaves open is chosen so that there is something to show.
    """

    period = forms.ChoiceField(required=False, choices=PERIODS)
    bots = forms.TypedChoiceField(
        required=False,
        choices=[("on", "on"), ("off", "off")],
        coerce=lambda choice: choice == "on",
        empty_value=None,
    )

    def __init__(self, club: Club, data: QueryDict, player: Player | None = None) -> None:
        super().__init__(club, data)
        self.player = player
        self.scorings = scorings_played(self._own(club.games.kept()))
        offered = dict.fromkeys([*self.scorings, *dict(GAME_CHOICES)])
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"),
            required=False,
            choices=[(scoring, full_title(read_ruleset(scoring))) for scoring in offered],
        )

    @property
    def rulesets_in_view(self) -> list[Ruleset]:
        """Each game by the rules that it is played by most, or by those that are shown."""
        by_game: dict[tuple[str, str], Ruleset] = {}
        for ruleset in map(read_ruleset, self.scorings):
            by_game.setdefault((ruleset.game, ruleset.called), ruleset)
        commonest = dict(islice(by_game.items(), GAMES_IN_VIEW))
        shown = commonest | {(self.ruleset.game, self.ruleset.called): self.ruleset}
        return [as_last_played(self.club.games.kept(), ruleset) for ruleset in shown.values()]

    @cached_property
    def ruleset(self) -> Ruleset:
        """The one asked for, or else the one played most in the period."""
        self.is_valid()
        if asked := self.cleaned_data.get("game"):
            return read_ruleset(asked)
        return read_ruleset([*scorings_played(self._in_period()), *self.scorings, *GAMES][0])

    @cached_property
    def has_bots(self) -> set[bool]:
        """Whether games with bots, games without, or both are there to choose from."""
        played = self._alike().filter(holes_counted__gt=0).order_by()
        return set(played.values_list("has_bots", flat=True).distinct())

    @property
    def with_bots(self) -> bool:
        self.is_valid()
        asked: bool | None = self.cleaned_data.get("bots")
        return self.has_bots == {True} if asked is None else asked

    def games(self) -> GameQuerySet:
        return self._alike() if self.with_bots else self._alike().filter(has_bots=False)

    def _alike(self) -> GameQuerySet:
        return self._in_period().filter(scoring=str(self.ruleset))

    def _in_period(self) -> GameQuerySet:
        games = self._own(super().games())
        period = self.cleaned_data.get("period")
        return games.filter(played_at__gte=_start_of(period)) if period else games

    def _own(self, games: GameQuerySet) -> GameQuerySet:
        games = games.ordinary()
        return games.filter(seats__player=self.player) if self.player else games


def _start_of(period: str) -> datetime:
    evening = (timezone.localtime() - DAY_BEGINS).date()
    if period == "tonight":
        return _midnight(evening) + DAY_BEGINS
    return _midnight(evening.replace(day=1, month=1 if period == "year" else evening.month))


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())
