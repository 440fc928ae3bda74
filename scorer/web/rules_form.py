"""House rules as form fields. The fields follow from the games, so a new rule needs none."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scorer.display.words import explain, figure, house_rules
from scorer.rules import RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES, HOUSE_RULES, PRESETS, read_rule
from scorer.rules.house_rule import MAX_TITLE_LENGTH, HouseRule


class RuleField(NamedTuple):
    field: forms.BoundField
    standards: str
    """Its standard value in every game that has the rule, as a query string."""


class HouseRulesForm(forms.Form):
    """A rule that is left empty is as in the standard game."""

    def __init__(self, *arguments: Any, last: Sequence[Ruleset] = (), **options: Any) -> None:
        """``last`` are the rules that the club last played each game by, the latest first."""
        super().__init__(*arguments, **options)
        self.last = last
        if last:
            self.initial = {**self.initial, "game": last[0].game, **last[0].house_rules}
        for name, rule in HOUSE_RULES.items():
            self.fields[name] = forms.CharField(
                label=_(rule.question),
                required=False,
                max_length=MAX_TITLE_LENGTH if rule.is_text else 20,
                widget=_widget(rule),
            )

    @property
    def house_rules(self) -> dict[str, str]:
        return {name: text for name in HOUSE_RULES if (text := (self[name].value() or "").strip())}

    @property
    def has_rule_errors(self) -> bool:
        return bool(self.non_field_errors()) or any(name in self.errors for name in HOUSE_RULES)

    @property
    def rules_in_words(self) -> str:
        try:
            ruleset = ruleset_for(self["game"].value() or next(iter(GAMES)), self.house_rules)
        except RuleError:
            return _("Your own rules")
        return " · ".join(house_rules(ruleset))

    @property
    def basic_fields(self) -> list[RuleField]:
        """Those that say which game it is."""
        return [self._rule_field(rule) for rule in HOUSE_RULES.values() if rule.basic]

    @property
    def rule_fields(self) -> list[RuleField]:
        return [self._rule_field(rule) for rule in HOUSE_RULES.values() if not rule.basic]

    @property
    def presets(self) -> list[dict[str, object]]:
        last = [ruleset for ruleset in self.last if ruleset.house_rules]
        named = [(_("As last time"), ruleset) for ruleset in last]
        named += [(_(rules.presets[name].title), rules) for name, rules in PRESETS.items()]
        return [
            {
                "name": name,
                "game": ruleset.game,
                "rules": urlencode(ruleset.house_rules),
                "in_words": " · ".join(house_rules(ruleset)),
                "is_last": index < len(last),
            }
            for index, (name, ruleset) in enumerate(named)
        ]

    def read_ruleset(self, game: str) -> Ruleset:
        """For ``clean``. What is wrong with one rule is said beside its field."""
        for name, text in self.house_rules.items():
            try:
                read_rule(GAMES[game], name, text)
            except RuleError as error:
                self.add_error(name, explain(error))
        if self.has_rule_errors:
            raise ValidationError(_("Check the marked rules."))
        try:
            return ruleset_for(game, self.house_rules)
        except RuleError as error:
            raise ValidationError(explain(error)) from error

    def _rule_field(self, rule: HouseRule) -> RuleField:
        shown = {
            game: _(rule.words[text].label) if text in rule.words else figure(text)
            for game, text in _standards(rule).items()
        }
        return RuleField(self[rule.name], urlencode(shown))


def _standards(rule: HouseRule) -> dict[str, str]:
    games = {name: game.all_rules for name, game in GAMES.items()}
    return {name: rules[rule.name] for name, rules in games.items() if rule.name in rules}


def _widget(rule: HouseRule) -> forms.Widget:
    if rule.numbers or rule.is_text:
        # No numeric input mode: the iPhone's has no minus key.
        return forms.TextInput({"autocomplete": "off"})
    standards = set(_standards(rule).values())
    choices = [
        ("" if {text} == standards else text, _(its.label)) for text, its in rule.words.items()
    ]
    return forms.Select(choices=choices if len(standards) == 1 else [("", _("Standard")), *choices])
