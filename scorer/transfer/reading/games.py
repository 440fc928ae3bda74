"""The whole reading: from worksheets to tables, to cards, to games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType

from django.utils.translation import gettext as _

from scorer.display.words import explain, game_title
from scorer.rules import RuleError, Ruleset, ruleset_for
from scorer.rules.games import GAMES
from scorer.rules.names import MAX_NAME_LENGTH, name_key, tidy_name
from scorer.rules.standings import MAX_HOLES
from scorer.transfer.errors import BadFile
from scorer.transfer.reading.captions import Calendar, Caption, caption_of, read_captions
from scorer.transfer.reading.cells import Cell, Kind
from scorer.transfer.reading.columns import read_columns
from scorer.transfer.reading.hands import Habits, Hands, read
from scorer.transfer.reading.inquiry import Inquiry, quoted
from scorer.transfer.reading.lines import Line, strips
from scorer.transfer.reading.results import Game, Mark, Position, Question, Reading, Topic
from scorer.transfer.reading.rows import Card, read_cards
from scorer.transfer.reading.summaries import Summaries, settle
from scorer.transfer.reading.tables import find_tables
from scorer.transfer.reading.worksheets import Worksheet


def read_games(
    worksheets: Sequence[Worksheet], answers: Mapping[str, str] | None = None, file_name: str = ""
) -> Reading:
    """Read a family's sheets. The package's docstring lists the answers."""
    inquiry = Inquiry(worksheets, answers or {})
    found = [
        (sheet, lines, list(_cards(lines, inquiry)))
        for sheet in worksheets
        if _is_wanted(sheet, inquiry)
        for lines in strips(sheet, inquiry, _scorer(inquiry))
    ]
    everything = [card for _sheet, _lines, cards in found for card in cards]
    summaries = Summaries(everything)
    dropped: list[Card] = []
    captioned: dict[int, list[tuple[Card, Caption]]] = {}
    for sheet, lines, cards in found:
        kept = []
        for card in cards:
            if len(everything) > 1 and summaries.explains(card):
                dropped.append(card)
                inquiry.note(_("This table sums up other games, and was left out."), card.names[0])
            else:
                kept += settle(card, inquiry) if card.doubtful else [card]
        for card in kept:
            _mark(card, inquiry)
        captions = read_captions(kept, lines, inquiry) if kept else {}
        captioned.setdefault(sheet.index, []).extend((card, captions[card.key]) for card in kept)
    cards = list(_inherit(captioned, file_name, inquiry))
    texts = (
        cell.text
        for _s, lines, _c in found
        for line in lines
        for cell in line.cells
        if cell.kind in (Kind.DATE, Kind.TEXT)
    )
    calendar = Calendar([*texts, file_name, *(sheet.name for sheet in worksheets)], inquiry)
    habits = Habits.of([card for card, _caption in cards])
    games, left_out, used = [], [], []
    for card, caption in cards:
        asked = len(inquiry.questions)
        game = _game(card, caption, calendar, habits, inquiry)
        if inquiry.answers.get(f"{Topic.SKIP}.{card.key}") == "yes" or (
            inquiry.questions[asked:]
            and inquiry.questions[-1].topic is Topic.SKIP
            and inquiry.questions[-1].answer
        ):
            del inquiry.questions[asked:]
            dropped.append(card)
            left_out.append(game)
        else:
            used.append(card)
            games.append(game)
    return _conclude(
        games, left_out, _positions(dropped) - _positions(used) if dropped else set(), inquiry
    )


def _is_wanted(sheet: Worksheet, inquiry: Inquiry) -> bool:
    said = inquiry.answers.get(f"sheet.{sheet.index}")
    if sheet.hidden and not said and sheet.rows:
        inquiry.note(_("The hidden worksheet “%(name)s” was left out.") % {"name": sheet.name})
    return said == "read" or not (said == "skip" or sheet.hidden)


def _scorer(inquiry: Inquiry) -> Callable[[str], int | None]:
    """What cards score before it is known whose they are: by the first game that they fit."""
    said = inquiry.answers.get("game")
    rulesets = [*GAMES.values()]
    if said or "rules" in inquiry.answers:
        try:
            rulesets.insert(
                0, _ruleset(said or next(iter(GAMES)), inquiry.answers.get("rules", ""))
            )
        except BadFile:
            pass

    def score(text: str) -> int | None:
        hands = (read(text[:200], ruleset) for ruleset in rulesets if ruleset.layout or said)
        return next((hand[1] for hand in hands if isinstance(hand, tuple)), None)

    return score


def _cards(lines: list[Line], inquiry: Inquiry) -> Iterator[Card]:
    for table in find_tables(lines, inquiry):
        asked = len(inquiry.questions)
        columns = read_columns(table, inquiry)
        groups = [players for players in columns.games if len(players) > 1]
        cards = [
            card for players in groups for card in read_cards(table, columns, players, inquiry)
        ]
        yield from cards
        figures = [cell for line in table.body for cell in line.cells[1:] if cell.score]
        if cards:
            inquiry.mark(
                [table.heading[columns.numbers or 0]]
                * (columns.numbers is not None and table.heading[columns.numbers].word is not None),
                Mark.LABEL,
            )
        elif figures:
            if columns.numbers is None or not any(columns.games):
                del inquiry.questions[asked:]
            text = _("“%(text)s” and the figures near it are no game, and were left out.")
            inquiry.note(text % {"text": quoted(figures[0])}, figures[0])


def _mark(card: Card, inquiry: Inquiry) -> None:
    inquiry.mark(card.names, Mark.PLAYER)
    for hole in card.holes:
        inquiry.mark([hole.label] * (hole.number is not None), Mark.LABEL)
        inquiry.mark(hole.hands, Mark.HOLE)


def _inherit(
    captioned: Mapping[int, list[tuple[Card, Caption]]], file_name: str, inquiry: Inquiry
) -> Iterator[tuple[Card, Caption]]:
    """A heading holds until the next one, and beats the worksheet's name, which beats the file's."""
    for index, cards in captioned.items():
        sheet, nowhere = inquiry.worksheets[index], Position(index, 0, 0)
        before = caption_of([Cell(name, nowhere)] for name in (sheet.name, file_name))
        for card, caption in sorted(cards, key=lambda pair: pair[0].holes[0].hands[0].at):
            before = caption.or_else(before)
            before.title = before.title or sheet.name
            yield card, before
        if sheet.rows and not cards and len(inquiry.worksheets) > 1:
            inquiry.note(_("The worksheet “%(name)s” holds no game.") % {"name": sheet.name})


def _game(
    card: Card, caption: Caption, calendar: Calendar, habits: Habits, inquiry: Inquiry
) -> Game:
    ruleset = _ruleset(_which_game(card, caption, inquiry), inquiry.answer("rules", card.key))
    hands = Hands(card, ruleset, habits, inquiry)
    names = [card.names[seat] for seat in hands.seats]
    players = tuple(tidy_name(cell.text.removeprefix("'").strip("*:")) for cell in names)
    starts = tuple(sum(line.figures[seat] or 0 for line in card.starts) for seat in hands.seats)
    day, holes = calendar.day(card, caption), hands.holes(caption.running)
    seen = set()
    for cell, player in zip(names, players, strict=True):
        if not 0 < len(player) <= MAX_NAME_LENGTH or name_key(player) in seen:
            text = _("“%(text)s” is there twice, or is too long for a name. What should it be?")
            inquiry.ask_cell(Topic.CELL, cell, text % {"text": quoted(cell)})
        seen.add(name_key(player))
    try:
        ruleset.check_players(len(players))
        problem = (
            _("A game has at most %(limit)d holes.") % {"limit": MAX_HOLES}
            if holes[MAX_HOLES:]
            else ""
        )
    except RuleError as error:
        problem = explain(error)
    if problem:
        text = f"{problem} ({quoted(*names)})"
        inquiry.ask(
            Topic.SKIP, card.key, card.holes[0].cell, text, {"yes": _("Leave this game out")}
        )
    first, last = card.holes[0].hands[0].at, card.holes[-1].hands[-1].at
    return Game(card.key, caption.title, ruleset, day, players, starts, holes, first, last)


def _which_game(card: Card, caption: Caption, inquiry: Inquiry) -> str:
    if said := inquiry.answer(Topic.GAME, card.key):
        return said
    usual = next(iter(GAMES))
    grids = [c.text for hole in card.holes for c in hole.hands if c.kind is Kind.HAND][:20]
    penalised = any(all(way.penalised for way in ways) for ways in card.proofs)

    def fit(game: str) -> tuple[bool, int]:
        ruleset = GAMES[game]
        readable = sum(isinstance(read(text[:200], ruleset), tuple) for text in grids)
        return ruleset.takes_points or not penalised, readable * bool(ruleset.layout)

    named = caption.games if caption.games not in ([], [usual]) else []
    if not named and inquiry.answer("rules", card.key):
        grids = []
    best = max(named or GAMES, key=fit)
    alike = [game for game in named if fit(game) == fit(best)]
    if len(alike) > 1 or not fit(best)[0]:
        choices = {game: str(game_title(GAMES[game])) for game in (*alike, *GAMES)}
        return inquiry.ask(Topic.GAME, card.key, card.names[0], _("Which game is this?"), choices)
    if not named:
        inquiry.note(_("Read as %(game)s.") % {"game": game_title(GAMES[best])})
    return best


def _ruleset(game: str, rules: str) -> Ruleset:
    try:
        return ruleset_for(game, dict(rule.partition("=")[::2] for rule in rules.split()))
    except RuleError as error:
        raise BadFile(explain(error)) from error


def _positions(cards: Sequence[Card]) -> set[Position]:
    entries = [entry for card in cards for entry in (*card.holes, *card.others)]
    names = {cell.at for card in cards for cell in card.names}
    return names | {cell.at for entry in entries for cell in (entry.label, *entry.hands)}


def _conclude(
    games: list[Game], left_out: list[Game], dropped: set[Position], inquiry: Inquiry
) -> Reading:
    questions: dict[str, Question] = {}
    for question in inquiry.questions:
        if question.position not in dropped:
            questions.setdefault(question.id, question)
    still_open = [question for question in questions.values() if not question.answer]
    if not (games or left_out or still_open):
        text = _("No scores were found. A sheet needs the players’ names and their scores.")
        still_open.append(Question(Topic.NOTHING, Topic.NOTHING, text, (), None))
    return Reading(
        tuple(games),
        tuple(left_out),
        tuple(still_open),
        tuple(question for question in questions.values() if question.answer),
        tuple(inquiry.notes),
        MappingProxyType({at: mark for at, mark in inquiry.marks.items() if at not in dropped}),
    )
