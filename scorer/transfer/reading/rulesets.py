"""Which game a card is of, and under which house rules."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from django.utils.translation import gettext as _

from scorer.display.words import explain, game_title
from scorer.rules import RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES
from scorer.rules.house_rule import read_rules
from scorer.transfer.errors import BadFile
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import Kind
from scorer.transfer.reading.hands import read
from scorer.transfer.reading.inquiry import Inquiry
from scorer.transfer.reading.results import Topic

USUAL = next(iter(GAMES))


def games_named(text: str) -> list[str]:
    named = []
    for game, spelling in _spellings().items():
        text, found = spelling.subn(" ", text)
        named += [game] * bool(found)
    return named


@cache
def _spellings() -> dict[str, re.Pattern[str]]:
    """The longest title first, as it may hold another. A long name may be parted, or cut short."""
    spellings = {}
    # A game with no cards of its own has an everyday word for a name.
    carded = (ruleset for ruleset in GAMES.values() if ruleset.layout)
    for ruleset in sorted(carded, key=lambda ruleset: -len(ruleset.title)):
        game, words = ruleset.game, re.findall(r"\w+", ruleset.title)
        names = ["[- _]?".join(game) if len(game) > 6 else f"{game}(?![a-z])"]
        names += [game[:5]] * (len(game) > 8)
        if words[1:2] == ["card"]:
            names.append(f"({words[0]}|{ruleset.layout})[- _]?(cards?|karten)[- _]?{words[-1]}")
        spellings[game] = re.compile(f"(?<![a-z])({'|'.join(names)})", re.IGNORECASE)
    return spellings


def card_scorer(inquiry: Inquiry) -> Callable[[str], int | None]:
    """What cards score before it is known whose they are: by the first game that they fit."""
    rulesets = list(GAMES.values())
    with suppress(BadFile):
        said = _ruleset(inquiry.answers.get(Topic.GAME, USUAL), inquiry.answers.get("rules", ""))
        rulesets.insert(0, said)

    def score(text: str) -> int | None:
        hands = (read(text[:200], ruleset) for ruleset in rulesets)
        return next((hand[1] for hand in hands if isinstance(hand, tuple)), None)

    return score


def ruleset_of(card: Card, named: list[str], inquiry: Inquiry) -> Ruleset:
    """``named`` are the games that its nearest caption speaks of."""
    rules = inquiry.answer("rules", card.key)
    game = inquiry.answer(Topic.GAME, card.key) or _guess(card, named, bool(rules), inquiry)
    return _ruleset(game, rules)


def _guess(card: Card, named: list[str], has_rules: bool, inquiry: Inquiry) -> str:
    # "Golf" is also said of its relatives, so it gives way to what the hands show.
    named = [] if named == [USUAL] else named
    grids = [c.text[:200] for hole in card.holes[:9] for c in hole.hands if c.kind is Kind.HAND]
    penalised = any(all(way.penalised for way in ways) for ways in card.proofs)

    # A 0 in every round is how penalty points look, and hands hardly ever.
    zeros = len(card.holes) > 4 and all(min(hole.known, default=1) == 0 for hole in card.holes)

    def fit(game: str) -> tuple[bool, int]:
        readable = sum(isinstance(read(text, GAMES[game]), tuple) for text in grids)
        return not penalised or GAMES[game].charges.less_lowest, 0 if has_rules else readable

    likely = named or [game for game in GAMES if game in _spellings()]
    best = max(likely, key=fit)
    alike = [game for game in likely if fit(game) == fit(best)]
    if not named:
        alike = [best, *(g for g in alike if zeros and g != best and GAMES[g].charges.less_lowest)]
    figures = [figure for hole in card.holes for figure in hole.known]
    if figures and not (has_rules or card.rises):
        # A few figures out of range are slips, or a house rule. Many are another game.
        misfits = {game: _misfits(ruleset, figures) for game, ruleset in GAMES.items()}
        if misfits[best] >= max(3, len(figures) / 3):
            alike = sorted(GAMES, key=misfits.__getitem__)
    if len(alike) > 1 or not fit(best)[0]:
        choices = {game: str(game_title(GAMES[game])) for game in (*alike, *GAMES)}
        return inquiry.ask(Topic.GAME, card.key, card.names[0], _("Which game is this?"), choices)
    if not named:
        inquiry.note(_("Read as %(game)s.") % {"game": game_title(GAMES[best])})
    return best


def _misfits(ruleset: Ruleset, figures: list[int]) -> int:
    ranges = ruleset.score_range, ruleset.points_range
    return sum(all(figure not in each for each in ranges) for figure in figures)


def _ruleset(game: str, rules: str) -> Ruleset:
    try:
        return ruleset_for(game, read_rules(rules))
    except RuleError as error:
        raise BadFile(explain(error)) from error
