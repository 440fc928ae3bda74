"""The whole reading: from worksheets to cards, and from each card to a game."""

import re
from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from scorer.display.words import explain
from scorer.rules import RuleError
from scorer.rules.names import MAX_NAME_LENGTH, name_key, tidy_name
from scorer.rules.standings import MAX_HOLES
from scorer.services.slow_work import giving_way
from scorer.transfer.reading.captions import Caption
from scorer.transfer.reading.cards import Card
from scorer.transfer.reading.cells import Cell
from scorer.transfer.reading.days import Calendar
from scorer.transfer.reading.hands import Habits, Hands
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.results import Choice, Game, Reading, Topic
from scorer.transfer.reading.rulesets import ruleset_of
from scorer.transfer.reading.search import find_cards
from scorer.transfer.reading.words import name_in
from scorer.transfer.reading.worksheets import Worksheet


def read_games(
    worksheets: Sequence[Worksheet], answers: Mapping[str, str] | None = None, file_name: str = ""
) -> Reading:
    """Read a family's sheets. The package's docstring lists the answers."""
    inquiry = Inquiry(worksheets, answers or {})
    wanted = [sheet for sheet in worksheets if _is_wanted(sheet, inquiry)]
    found = list(find_cards(wanted, file_name, inquiry))
    texts = (text for sheet in wanted for row in sheet.rows for text in row.cells if text[5:])
    dates = (caption.dated(cell) for _card, caption in found for cell in caption.dates)
    calendar = Calendar([*texts, *dates, *(sheet.name for sheet in wanted), file_name], inquiry)
    habits = Habits.of([card for card, _caption in found])
    games, left_out = [], []
    for card, caption in giving_way(found):
        asked = len(inquiry.questions)
        game = _game(card, caption, calendar, habits, inquiry)
        if inquiry.answer(Topic.SKIP, card.key) == "yes":
            del inquiry.questions[asked:]
            inquiry.dropped |= card.positions
            left_out.append(game)
        else:
            games.append((card, game))
    for card, _kept in games if inquiry.dropped else []:
        inquiry.dropped -= card.positions
    return inquiry.conclude([game for _card, game in games], left_out)


def _is_wanted(sheet: Worksheet, inquiry: Inquiry) -> bool:
    said = inquiry.answers.get(f"sheet.{sheet.index}")
    if sheet.hidden and sheet.rows and not said:
        inquiry.note(_("The hidden worksheet “%(name)s” was left out.") % {"name": sheet.name})
    return said == "read" or not (said == "skip" or sheet.hidden)


def _game(
    card: Card, caption: Caption, calendar: Calendar, habits: Habits, inquiry: Inquiry
) -> Game:
    ruleset = ruleset_of(card, caption.games, inquiry)
    hands = Hands(card, ruleset, habits, inquiry)
    game = Game(
        key=card.key,
        title=caption.title,
        ruleset=ruleset,
        day=calendar.day(card, caption),
        players=_players([card.names[seat] for seat in hands.seats], inquiry),
        starts=tuple(sum(line.figures[s] or 0 for line in card.starts) for s in hands.seats),
        holes=hands.holes(titled_running=caption.running),
        first=card.holes[0].hands[0].at,
        last=card.holes[-1].hands[-1].at,
    )
    if problem := _problem(game):
        text, choices = f"{problem} ({quoted(*card.names)})", {"yes": _("Leave this game out")}
        inquiry.ask(Topic.SKIP, card.key, card.holes[0].cell, text, choices)
    elif ruleset.needs_closer and not hands.are_final(game.holes):
        text = _("These rules need to know who knocked or went out, which the sheet does not say.")
        choices = {"no": _("Score it with no penalty"), "yes": _("Leave this game out")}
        inquiry.ask(Topic.SKIP, card.key, card.holes[0].cell, text, choices)
    return game


def _players(cells: Sequence[Cell], inquiry: Inquiry) -> tuple[str, ...]:
    names = tuple(tidy_name(name_in(cell.text)) for cell in cells)
    seen = set()
    for cell, name in zip(cells, names, strict=True):
        if not name:
            inquiry.ask_cell(Topic.CELL, cell, _("What is this player’s name?"))
        elif len(name) > MAX_NAME_LENGTH or name_key(name) in seen:
            text = _("“%(text)s” is there twice, or is too long for a name. What should it be?")
            inquiry.ask_cell(Topic.CELL, cell, text % {"text": quoted(cell)})
        elif _is_garbled(name) and f"{Topic.CELL}.{cell.id}" not in inquiry.answers:
            text = _("“%(text)s” may have come with wrong letters. How is it spelt?")
            inquiry.ask_cell(Topic.CELL, cell, text % {"text": quoted(cell)}, [Choice(name, name)])
        seen.add(name_key(name))
    return names


def _is_garbled(name: str) -> bool:
    """As "Ma³gosia" and "HÈlËne" are: a sign among letters, or a capital among small ones."""
    for word in re.split(r"[\s'’´‘.–-]", name):
        for place, each in enumerate(word):
            is_capital = place and each.isupper() and any(map(str.islower, word))
            is_sign = not each.isalpha() and any(map(str.isalpha, word))
            if "\x7f" < each < "\u0300" and (is_capital or is_sign):
                return True
    return False


def _problem(game: Game) -> str:
    if len(game.holes) > MAX_HOLES:
        return _("A game has at most %(limit)d holes.") % {"limit": MAX_HOLES}
    try:
        game.ruleset.check_players(len(game.players))
    except RuleError as error:
        return explain(error)
    return ""
