"""Choosing a file, and saying how it is to be read."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorer.display.words import GAME_CHOICES
from scorer.rules import Ruleset
from scorer.rules.games import GAMES, HOUSE_RULES
from scorer.rules.house_rule import write_rules
from scorer.transfer.errors import BadFile
from scorer.transfer.fields import storable
from scorer.transfer.files import open_file
from scorer.transfer.proposal import VERSION
from scorer.transfer.reading import Topic
from scorer.web.fields import DayField

MAX_ANSWERS = 10_000
MAX_ANSWER_LENGTH = 200
_SUBJECTS = (*Topic, "sheet", "row", "column", VERSION, *(f"rule-{name}" for name in HOUSE_RULES))
_ANSWER = re.compile(rf"({'|'.join(_SUBJECTS)})(\.[\w.-]{{1,60}})?", re.ASCII)


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        required=False,
        widget=forms.FileInput({"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt,.md,.json"}),
    )
    text = forms.CharField(
        label=_("Or paste the scores"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 4, "spellcheck": "false", "placeholder": "Ana: 7 -4 8\nBen: 12 30 0"}
        ),
    )

    def clean(self) -> dict[str, Any]:
        """Either field gives a ``name`` and a ``content``."""
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if self.errors:
            return {}
        if bool(file) == bool(text.strip()):
            raise ValidationError(_("Choose a file or paste text, one of the two."))
        content = file.read() if file else text.encode("utf-8-sig", errors="replace")
        try:
            open_file(content)
        except BadFile as error:
            raise ValidationError(str(error)) from error
        return {"name": file.name if file else "", "content": content}


class SettingsForm(forms.Form):
    """The fields for one game of a sheet or, with no key, for all. The reader checks the values."""

    game = forms.ChoiceField(
        label=_("Game"), required=False, choices=[("", _("As read")), *GAME_CHOICES]
    )
    date = DayField(label=_("Date"), required=False)
    figures = forms.ChoiceField(
        label=_("The figures are"),
        required=False,
        choices=[("", _("As read")), ("hands", _("Hands")), ("points", _("Penalty points"))],
    )
    running = forms.ChoiceField(
        label=_("Running totals"),
        required=False,
        choices=[("", _("As read")), ("yes", _("Yes")), ("no", _("No"))],
    )

    def __init__(self, key: str, ruleset: Ruleset, answers: Mapping[str, str]) -> None:
        super().__init__()
        self.key = key
        if not ruleset.takes_points:
            del self.fields["figures"]
        for rule in ruleset.takes:
            words = [(text, gettext(its.label)) for text, its in rule.words.items()]
            self.fields[f"rule-{rule.name}"] = forms.CharField(
                label=gettext(rule.question),
                required=False,
                widget=forms.TextInput({"placeholder": ruleset.all_rules[rule.name]})
                if rule.numbers or rule.is_text
                else forms.Select(choices=[("", _("As read")), *words]),
            )
        self.initial = {name: answers.get(self.add_prefix(name), "") for name in self.fields}
        self.date_is_unknown = self.initial["date"] == "unknown"
        if self.date_is_unknown:
            self.initial["date"] = ""

    def add_prefix(self, field_name: str) -> str:
        return f"{field_name}.{self.key}" if self.key else field_name

    def main_fields(self) -> Iterator[forms.BoundField]:
        return (field for field in self if not field.name.startswith("rule-"))

    def rule_fields(self) -> Iterator[forms.BoundField]:
        return (field for field in self if field.name.startswith("rule-"))


def answered(before: Mapping[str, str], sent: QueryDict) -> dict[str, str]:
    """The answers after a preview's form, which holds only those of the part that it showed.

    Several controls can stand for one answer. The one that was changed counts.
    """
    answers = dict(before)
    for key in filter(_ANSWER.fullmatch, sent):
        values = [text.strip()[:MAX_ANSWER_LENGTH] for text in sent.getlist(key) if storable(text)]
        if changed := [text for text in values if text and text != before.get(key)]:
            answers[key] = changed[-1]
        elif before.get(key) not in values:
            answers.pop(key, None)
    if len(answers) > MAX_ANSWERS:
        raise BadFile(gettext("That is too many answers for one file. Import it in parts."))
    return answers


def for_the_reader(answers: Mapping[str, str]) -> dict[str, str]:
    """It takes a game's house rules as one answer, where the form has a field for each."""
    rules: dict[str, dict[str, str]] = {}
    for key, text in answers.items():
        if key.startswith("rule-"):
            name, dot, game = key.removeprefix("rule-").partition(".")
            rules.setdefault(dot + game, {})[name] = text
    joined = {}
    for ending, own in rules.items():
        # The fields of the game that it was before may still have been filled in.
        chosen = GAMES.get(answers.get(f"game{ending}") or answers.get("game", ""))
        said = rules.get("", {}) | own
        joined[f"rules{ending}"] = write_rules(
            {name: text for name, text in said.items() if not chosen or name in chosen.all_rules}
        )
    return {**answers, **joined}
