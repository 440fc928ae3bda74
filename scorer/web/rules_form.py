"""House rules as form fields. The fields follow from the games, so a new rule needs none."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scorer.display.words import explain, figure, house_rules
from scorer.rules import RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES, HOUSE_RULES, PRESETS
from scorer.rules.house_rule import HouseRule


class HouseRulesForm(forms.Form):
    """A rule that is left empty is as in the standard game."""

    def __init__(self, *arguments: Any, last: Sequence[Ruleset] = (), **options: Any) -> None:
        """``last`` are the rules that the club last played each game by, the latest first."""
        super().__init__(*arguments, **options)
        self.last = [ruleset for ruleset in last if ruleset.house_rules]
        if last:
            self.initial = {**self.initial, "game": last[0].game, **last[0].house_rules}
        for name, rule in HOUSE_RULES.items():
            self.fields[name] = forms.CharField(
                label=_(rule.question), required=False, max_length=20, widget=_widget(rule)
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
    def rule_fields(self) -> Iterator[tuple[forms.BoundField, str]]:
        """Each with its standard value in every game that has the rule."""
        for name, rule in HOUSE_RULES.items():
            shown = {
                game: _(rule.words[text].label) if text in rule.words else figure(text)
                for game, text in _standards(rule).items()
            }
            yield self[name], urlencode(shown)

    @property
    def presets(self) -> list[dict[str, object]]:
        named = [(_("As last time"), ruleset) for ruleset in self.last]
        named += [(_(rules.presets[name].title), rules) for name, rules in PRESETS.items()]
        return [
            {
                "name": name,
                "game": ruleset.game,
                "rules": urlencode(ruleset.house_rules),
                "in_words": " · ".join(house_rules(ruleset)),
                "is_last": index < len(self.last),
            }
            for index, (name, ruleset) in enumerate(named)
        ]

    def read_ruleset(self, game: str) -> Ruleset:
        """For ``clean``. What is wrong with one rule is said beside its field."""
        for name, text in self.house_rules.items():
            try:
                ruleset_for(game, {name: text})
            except RuleError as error:
                self.add_error(name, explain(error))
        if self.has_rule_errors:
            raise ValidationError(_("Check the marked rules."))
        return ruleset_for(game, self.house_rules)


def _standards(rule: HouseRule) -> dict[str, str]:
    return {name: game.all_rules[rule.name] for name, game in GAMES.items() if rule in game.takes}


def _widget(rule: HouseRule) -> forms.Widget:
    if rule.numbers:
        # No numeric input mode: the iPhone's has no minus key.
        return forms.TextInput({"autocomplete": "off"})
    standard = next(iter(_standards(rule).values()))
    choices = [("" if text == standard else text, _(its.label)) for text, its in rule.words.items()]
    return forms.Select(choices=choices)
