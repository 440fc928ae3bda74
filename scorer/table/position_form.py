"""A position at a real table, for the coach."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.bots.entered_position import position
from scorer.display.words import GAME_CHOICES, explain
from scorer.rules import Rank, RuleError, Ruleset
from scorer.rules.games import SCREEN_GAMES, on_screen
from scorer.rules.notation import read_showing
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.web.fields import RepeatedField, WholeNumberField
from scorer.web.rules_form import HouseRulesForm


class TableForm(HouseRulesForm):
    """What is being played, and by how many."""

    game = forms.ChoiceField(label=_("Game"), choices=GAME_CHOICES)
    players = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(count, count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        coerce=int,
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__({"game": next(iter(SCREEN_GAMES)), "players": MIN_PLAYERS} | query.dict())

    def clean(self) -> None:
        if "game" in self.cleaned_data:
            self.ruleset = self.read_ruleset(self.cleaned_data["game"])


class PositionForm(forms.Form):
    grid = RepeatedField(required=False)
    top = forms.CharField(label=_("Discards"), required=False)
    drawn = forms.CharField(label=_("Drawn"), required=False)
    closer = WholeNumberField(1, MAX_PLAYERS - 1, label=_("Knocked"), widget=forms.Select)
    rounds = WholeNumberField(
        0, 40, label=_("Turns each so far"), widget=forms.NumberInput({"inputmode": "numeric"})
    )

    def __init__(self, ruleset: Ruleset, players: int, query: QueryDict) -> None:
        """Laying out another table keeps what was entered, but asks nothing yet."""
        asks = "top" in query and "lay_out" not in query
        entered = {**query.dict(), "grid": query.getlist("grid")}
        super().__init__(query if asks else None, initial=entered)
        self.ruleset, self.query = ruleset, query
        later = (gettext("Player %(number)s") % {"number": n} for n in range(3, players + 1))
        self.names = [gettext("You"), gettext("The next player"), *later]
        others = list(enumerate(self.names))[1:]
        self.fields["closer"].widget.choices = [("", gettext("Nobody")), *others]

    @property
    def hands(self) -> list[tuple[str, str]]:
        """Each seat's name, and its cards as they were entered."""
        texts = [*self["grid"].value(), *[""] * len(self.names)]
        return list(zip(self.names, texts, strict=False))

    def clean_closer(self) -> int | None:
        if len(self.query.getlist("closer")) > 1:
            raise ValidationError(gettext("Only one player can knock. Say who it was."))
        closer: int | None = self.cleaned_data["closer"]
        return closer

    def clean(self) -> None:
        if self.errors:
            return
        data, ruleset = self.cleaned_data, self.ruleset
        try:
            grids = [read_showing(text, ruleset, ruleset.layout) for _name, text in self.hands]
            top, drawn = (self._card(data[name]) for name in ("top", "drawn"))
            if top is None:
                raise ValidationError(gettext("Say which card lies on the discard pile."))
            self.view = position(
                on_screen(ruleset), grids, top, drawn, data["closer"], data["rounds"]
            )
        except RuleError as error:
            raise ValidationError(explain(error)) from error

    def _card(self, text: str) -> Rank | None:
        return read_showing(text, self.ruleset, 1)[0]
