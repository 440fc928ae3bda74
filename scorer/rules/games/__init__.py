"""The games. Each is one module here, and one line in ``GAMES``."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorer.rules.errors import RuleError, gettext_noop
from scorer.rules.games import golf, husarengolf
from scorer.rules.games.grid import GridGame
from scorer.rules.ruleset import Ruleset

GAMES: Mapping[str, Ruleset] = {
    standard.game: standard
    for standard in (
        golf.GOLF,
        husarengolf.HUSARENGOLF,
    )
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
    takes = {rule.name: rule for rule in standard.takes}
    changes: dict[str, Any] = {}
    for typed, text in (rules or {}).items():
        name = typed.strip().lower().replace("-", "_")
        if name in takes:
            changes[name] = takes[name].read(str(text))
        elif name not in HOUSE_RULES:
            raise RuleError(
                gettext_noop("There is no house rule called “%(name)s”. There are: %(names)s."),
                name=typed[:40],
                names=", ".join(takes),
            )
        elif HOUSE_RULES[name].read(str(text)) != _when_off(name, standard):
            raise RuleError(
                gettext_noop("%(name)s is a rule of another game, and cannot work in this one."),
                name=name,
            )
    return replace(standard, **changes) if changes else standard


def read_ruleset(text: str) -> Ruleset:
    """The reverse of ``str(ruleset)``: ``golf jokers=-2 last_turn=on``."""
    game, *rules = text.split() or [""]
    return ruleset_for(game, dict(rule.partition("=")[::2] for rule in rules))


def on_screen(ruleset: Ruleset) -> GridGame:
    """The same ruleset, provided that cards can be dealt by it."""
    if not isinstance(ruleset, GridGame):
        raise RuleError(gettext_noop("This game can only be scored, not played on the screen."))
    return ruleset


def _when_off(name: str, standard: Ruleset) -> object:
    """The value at which another game's rule changes nothing, and so may be sent with any."""
    return next(getattr(game, name) for game in (standard, *GAMES.values()) if hasattr(game, name))


PRESETS = {
    name: read_ruleset(f"{game} {preset.rules}")
    for game, standard in GAMES.items()
    for name, preset in standard.presets.items()
}
