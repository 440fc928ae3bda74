"""The games. Each is one module here, and one line in the list below."""

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games.grid import GridGame
from scorer.rules.house_rule import read_rules as read_rules
from scorer.rules.house_rule import write_rules as write_rules
from scorer.rules.ruleset import Ruleset

# Each names its module, whose ``STANDARD`` is the game without house rules.
_NAMES = (
    "golf",
    "husarengolf",
    "golf4",
    "playnine",
    "skyjo",
    "cabo",
    "other",
)
GAMES: Mapping[str, Ruleset] = {
    name: import_module(f"{__name__}.{name}").STANDARD for name in _NAMES
}
SCREEN_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, GridGame)}
HOUSE_RULES = {rule.name: rule for standard in GAMES.values() for rule in standard.takes}


def ruleset_for(game: str, rules: Mapping[str, str] | None = None) -> Ruleset:
    """Return the ruleset of the game with this name, under these house rules."""
    standard = GAMES.get(game.strip().lower())
    if standard is None:
        raise RuleError(
            gettext_noop("“%(game)s” is no game here. Choose one of: %(games)s."),
            game=game[:40],
            games=", ".join(GAMES),
        )
    changes: dict[str, Any] = {}
    for name, text in (rules or {}).items():
        changes |= read_rule(standard, name, str(text))
    return replace(standard, **changes) if changes else standard


def read_rule(standard: Ruleset, typed: str, text: str) -> dict[str, object]:
    """What one house rule changes in a game.

    Another game's rule is let pass if it says how this one is played anyway.
    """
    takes = {rule.name: rule for rule in standard.takes}
    name = typed.strip().lower().replace("-", "_")
    if rule := takes.get(name):
        return {rule.attribute: rule.read(text)}
    if not (rule := HOUSE_RULES.get(name)):
        raise RuleError(
            gettext_noop("There is no house rule called “%(name)s”. There are: %(names)s."),
            name=typed[:40],
            names=", ".join(takes) or "–",
        )
    if rule.read(text) != getattr(standard, rule.attribute, NotImplemented):
        raise RuleError(
            gettext_noop("%(name)s is a rule of another game, and cannot work in this one."),
            name=name,
        )
    return {}


def read_ruleset(text: str) -> Ruleset:
    """The reverse of ``str(ruleset)``: ``golf jokers=-2 last_turn=on``."""
    game, _space, rules = text.strip().partition(" ")
    return ruleset_for(game, read_rules(rules))


def on_screen(ruleset: Ruleset) -> GridGame:
    """The same ruleset, provided that cards can be dealt by it."""
    if not isinstance(ruleset, GridGame):
        raise RuleError(gettext_noop("This game can only be scored, not played on the screen."))
    return ruleset


PRESETS = {
    name: read_ruleset(f"{game} {preset.rules}")
    for game, standard in GAMES.items()
    for name, preset in standard.presets.items()
}
