"""Planning an evening."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.models import Club, Evening, Player
from scorer.models.evenings import MAX_PEOPLE, MAX_TABLES, SMALL_HOURS, this_evening
from scorer.models.lineups import Lineup
from scorer.rules.draw import USUAL_TABLE_SIZE
from scorer.rules.names import name_key, tidy_name
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.services.evenings.people import Spot
from scorer.services.evenings.sittings import Seating
from scorer.web.fields import DayField, NameField, RepeatedField, WholeNumberField, not_to_come
from scorer.web.new_game_form import NewGameForm


class PeopleForm(forms.Form):
    """Players are ticked, and guests typed. Afterwards ``player`` has the names of both."""

    player = RepeatedField(required=False)
    guests = forms.CharField(
        label=_("Guests, one to a line"),
        required=False,
        widget=forms.Textarea({"rows": 2, "autocapitalize": "words", "dir": "auto"}),
    )
    fewest = 0

    def clean_player(self) -> list[str]:
        typed = [*self.cleaned_data["player"], *re.split(r"[\n,;]", self["guests"].data or "")]
        names = [name for name in typed if tidy_name(name)]
        if not self.fewest <= len(names) <= MAX_PEOPLE:
            raise ValidationError(
                gettext("An evening takes %(low)d to %(high)d people."),
                params={"low": MIN_PLAYERS, "high": MAX_PEOPLE},
            )
        return [NameField().clean(name) for name in names]

    def roll(self, players: Iterable[Player]) -> list[tuple[Player, bool]]:
        """By name, each with whether they are ticked."""
        ticked = set(map(name_key, self["player"].value() or ()))
        return [(one, one.key in ticked) for one in sorted(set(players), key=lambda one: one.key)]


class NameAndDayForm(forms.Form):
    name = NameField(
        label=_("Name of the evening"),
        required=False,
        widget=forms.TextInput({"placeholder": _("Games night"), "dir": "auto"}),
    )
    date = DayField(label=_("Date"), required=False, initial=this_evening, validators=[not_to_come])
    table_size = WholeNumberField(
        MIN_PLAYERS,
        MAX_PLAYERS,
        label=_("People at a table"),
        initial=USUAL_TABLE_SIZE,
        widget=forms.NumberInput({"inputmode": "numeric"}),
    )


class NewEveningForm(PeopleForm, NameAndDayForm, NewGameForm):
    fewest = MIN_PLAYERS

    def clean(self) -> None:
        """The draw finds tables that the game can seat, however many have come."""
        if "game" in self.cleaned_data:
            self.cleaned_data["game"] = self.read_ruleset(self.cleaned_data["game"].game)

    def evening(self, club: Club) -> Evening:
        data = self.cleaned_data
        return Evening(
            club=club,
            uid=self.game_uid,
            name=data["name"],
            day=data["date"] or this_evening(),
            game=data["game"].game,
            rules=data["game"].all_rules,
            hole_limit=self.length.holes,
            target=self.length.target,
            table_size=data["table_size"] or USUAL_TABLE_SIZE,
        )


class OptionsForm(NameAndDayForm):
    table_names = forms.CharField(
        label=_("Names of the tables, one to a line"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )

    def clean_table_names(self) -> list[str]:
        """An empty line leaves its table with its number."""
        lines = self.cleaned_data["table_names"].rstrip().splitlines()
        if len(lines) > MAX_TABLES:
            message = gettext("A sitting has at most %(limit)d tables.")
            raise ValidationError(message, params={"limit": MAX_TABLES})
        return [NameField(required=False).clean(line) for line in lines]


class SittingForm(forms.Form):
    seating = forms.TypedChoiceField(
        choices=[(each, each) for each in Seating], coerce=Seating, required=False, empty_value=None
    )


class SwapForm(forms.Form):
    """``one`` is a person, and ``other`` a person or a free seat. Each is cleaned to a ``Spot``."""

    def __init__(self, lineup: Lineup, *arguments: Any) -> None:
        super().__init__(*arguments)
        spots: dict[str, Spot] = {}

        def option(table: int, player: Player | None) -> tuple[str, str]:
            spot = Spot(table, player.pk if player else 0)
            spots[value := f"{spot.table}-{spot.player}"] = spot
            return value, player.name if player else gettext("a free seat")

        people: list[Any] = [("", "–")]
        places = [*people]
        if lineup.unseated:
            waiting = [option(0, player) for player in lineup.unseated]
            people.append((gettext("Without a table"), waiting))
            places.append(people[-1])
        for table in lineup.current:
            number, movable = table.game.table, table.people if table.is_waiting else []
            seated = [option(number, lineup.players[who]) for who in movable]
            people += [(table.name, seated)] if seated else []
            if not table.game.finished:
                places.append((table.name, [*seated, option(number, None)]))
        fields = ("one", gettext("Who"), people), ("other", gettext("changes places with"), places)
        for name, label, choices in fields:
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=choices,
                coerce=spots.__getitem__,
                error_messages={
                    "required": gettext("Pick two people, or one person and a free seat."),
                    "invalid_choice": gettext("That seat has changed meanwhile. Pick again."),
                },
            )


class DayForm(forms.Form):
    day = DayField(label=_("Date"), required=False)


class GamesForm(forms.Form):
    """The games of one day that are in no evening, and those of the ``evening``."""

    uid = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, club: Club, day: date, evening: Evening | None, *arguments: Any) -> None:
        super().__init__(*arguments)
        begins = datetime.combine(day, time(), timezone.get_current_timezone())
        wanted = Q(
            played_at__range=(begins, begins + timedelta(days=1) + SMALL_HOURS), evening=None
        )
        kept = club.games.kept().ordinary()
        offered = kept.filter(wanted | Q(evening=evening) if evening else wanted)
        self.offered = offered.with_ranking().reverse()
        # Any of the club's: a second tap names games that the first has gathered.
        self.fields["games"] = forms.ModelMultipleChoiceField(
            kept,
            to_field_name="slug",
            required=evening is None,
            error_messages={
                "required": gettext("Tick the games of the evening."),
                "invalid_choice": gettext(
                    "One of these games has been deleted or gathered meanwhile."
                ),
            },
        )
        self.initial["games"] = [
            game.slug for game in self.offered if game.evening_id or not (evening or game.has_bots)
        ]

    @property
    def ids(self) -> list[int]:
        return [game.pk for game in self.cleaned_data["games"]]

    @property
    def evening_uid(self) -> UUID:
        """The same for two taps on one form. After Back and a change, it is another evening's."""
        return uuid5(self.cleaned_data["uid"] or uuid4(), repr(self.ids))
