"""What the forms that start a game share: at a real table, and on the screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID, uuid4, uuid5

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scorer.display.words import explain
from scorer.rules import Length, RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES, on_screen
from scorer.rules.names import name_key, tidy_name
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.standings import MAX_HOLES, MAX_TARGET
from scorer.web.fields import NameField, RepeatedField, WholeNumberField
from scorer.web.rules_form import HouseRulesForm

LENGTHS = {"3": Length(3), "9": Length(9), "18": Length(18), "to-100": Length(None, 100)}
OTHER_LENGTH = "other"
LEADING_GAMES = 2


def length_as_fields(length: Length) -> dict[str, object]:
    """What a ``NewGameForm`` starts with to offer this length."""
    for choice, its in LENGTHS.items():
        if its == length:
            return {"usual_length": choice}
    return {"holes": length.holes, "target": length.target}


@dataclass(frozen=True)
class GameChoice:
    ruleset: Ruleset
    leads: bool

    @property
    def length(self) -> str:
        """The choice of length that it has as standard."""
        return next(
            (key for key, its in LENGTHS.items() if its == self.ruleset.length), OTHER_LENGTH
        )

    @property
    def has_basic_rules(self) -> bool:
        return any(rule.basic for rule in self.ruleset.takes)


class NewGameForm(HouseRulesForm):
    game = forms.CharField(
        initial=next(iter(GAMES)), error_messages={"required": _("Choose a game.")}
    )
    player = RepeatedField(required=False)
    usual_length = forms.ChoiceField(
        required=False,
        choices=[
            *((choice, _("to 100") if its.target else choice) for choice, its in LENGTHS.items()),
            (OTHER_LENGTH, pgettext_lazy("length of a game", "other")),
        ],
    )
    holes = WholeNumberField(
        1, MAX_HOLES, label=_("Holes or rounds"), widget=forms.NumberInput({"inputmode": "numeric"})
    )
    target = WholeNumberField(
        1, MAX_TARGET, label=_("Target total"), widget=forms.NumberInput({"inputmode": "numeric"})
    )
    dealer = WholeNumberField(0, MAX_PLAYERS - 1)

    uid = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    games: Mapping[str, Ruleset] = GAMES

    @property
    def game_uid(self) -> UUID:
        """The same for two taps on one form. After Back and a change, it is another game's."""
        return uuid5(self.cleaned_data["uid"] or uuid4(), repr(self.cleaned_data))

    @property
    def rows(self) -> list[dict[str, str]]:
        """What the form shows for each seat that a table can have."""
        repeated = [name for name, field in self.fields.items() if isinstance(field, RepeatedField)]
        typed = {name: [*(self[name].value() or ()), *[""] * MAX_PLAYERS] for name in repeated}
        return [{name: typed[name][row] for name in repeated} for row in range(MAX_PLAYERS)]

    @property
    def filled_rows(self) -> list[int]:
        return [row for row, name in enumerate(self["player"].value()) if tidy_name(name)]

    @property
    def game_choices(self) -> list[GameChoice]:
        """Two lead: those that the club played last, or else the first."""
        played = [ruleset.game for ruleset in self.last if ruleset.game in self.games]
        leading = list(dict.fromkeys([*played, *self.games]))[:LEADING_GAMES]
        games = sorted(self.games.values(), key=lambda ruleset: ruleset.game not in leading)
        return [GameChoice(ruleset, ruleset.game in leading) for ruleset in games]

    @property
    def shown_length(self) -> str | None:
        """With none, the length is the game's own, and a script marks that."""
        typed = self["holes"].value() or self["target"].value()
        return OTHER_LENGTH if typed else self["usual_length"].value()

    @property
    def length(self) -> Length:
        """What was typed goes before what was chosen, and that before the game's standard."""
        data = self.cleaned_data
        if data["holes"] or data["target"]:
            return Length(data["holes"], data["target"])
        return LENGTHS.get(data["usual_length"], data["game"].length)

    def clean_game(self) -> Ruleset:
        try:
            ruleset = ruleset_for(self.cleaned_data["game"])
            return ruleset if ruleset.game in self.games else on_screen(ruleset)
        except RuleError as error:
            raise ValidationError(explain(error)) from error

    def clean(self) -> None:
        data = self.cleaned_data
        if "game" in data:
            data["game"] = self.read_ruleset(data["game"].game)
            try:
                if "player" in data:
                    data["game"].check_players(len(data["player"]))
            except RuleError as error:
                self.add_error(
                    "decks" if "decks" in data["game"].all_rules else "player", explain(error)
                )

    def clean_player(self) -> list[str]:
        names = [NameField().clean(row) for row in self.cleaned_data["player"] if tidy_name(row)]
        if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
            raise ValidationError(
                gettext("A game takes %(low)d to %(high)d players."),
                params={"low": MIN_PLAYERS, "high": MAX_PLAYERS},
            )
        keys = [name_key(name) for name in names if self.is_person(name)]
        for name in names:
            if keys.count(name_key(name)) > 1:
                raise ValidationError(
                    gettext("%(name)s is in twice. If these are two people, add an initial."),
                    params={"name": name},
                )
        return names

    def clean_dealer(self) -> int | None:
        """From the row that was picked to its seat, as empty rows are no seats."""
        row = self.cleaned_data["dealer"]
        if row is None:
            return None
        if row not in self.filled_rows:
            raise ValidationError(gettext("Nobody sits in the seat that is to deal."))
        return self.filled_rows.index(row)

    def is_person(self, name: str) -> bool:
        return True
