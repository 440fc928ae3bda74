"""From the score sheets that people keep to games, saying what had to be assumed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.display import words
from scorer.display.words import figure, game_title
from scorer.rules import GOLF, HUSARENGOLF, HandError, Ruleset, read_hand, ruleset_for
from scorer.rules.names import name_key
from scorer.rules.standings import MAX_HOLES
from scorer.services.imports import Draft
from scorer.transfer.blocks import SAT_OUT, Block, find_blocks
from scorer.transfer.cells import Cell, Page, Row, whole_number
from scorer.transfer.dates import find_date
from scorer.transfer.errors import BadFile, at
from scorer.transfer.json_import import read_game, uid_from


@dataclass(frozen=True)
class Reading:
    """How the person wants a sheet read. What is left open is worked out from the sheet."""

    game: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    day: date | None = None
    month_first: bool = False
    penalties: bool | None = None
    """Whether Husarengolf's figures are penalty points rather than hands."""


class SheetReader:
    def __init__(self, reading: Reading, file_name: str) -> None:
        self.reading, self.file_name = reading, file_name
        self.notes: list[str] = []
        self._seen: Counter[UUID] = Counter()

    def read(self, pages: Sequence[Page]) -> list[Draft]:
        drafts = []
        for page in pages:
            left_over: list[Row] = []
            try:
                found = [self._game(block, page) for block in find_blocks(page.rows, left_over)]
            except BadFile as error:
                raise BadFile(f"{page.title}: {error}" if pages[1:] else error) from error
            drafts += found
            if found and left_over:
                self._note(
                    _("Row %(number)d and what follows hold no scores, and were left out."),
                    number=left_over[0][0].row,
                )
        if not drafts:
            raise BadFile(
                _("No scores were found. A sheet needs the players’ names and their scores.")
            )
        return drafts

    def _note(self, message: str, **words: object) -> None:
        if (note := message % words) not in self.notes:
            self.notes.append(note)

    def _game(self, block: Block, page: Page) -> Draft:
        if len(block.holes) > MAX_HOLES:
            problem = _("A game has at most %(limit)d holes.") % {"limit": MAX_HOLES}
            raise BadFile(f"{_place(block.holes[MAX_HOLES])}: {problem}")
        for cell in block.left_out:
            self._note(_("“%(name)s” has no scores, and was left out."), name=cell.text[:40])
        title = f"{block.title}, {page.title}"
        ruleset = self._ruleset(block, title)
        names = [cell.text.removeprefix("'") for cell in block.names]
        written = {
            "game": ruleset.game,
            "rules": dict(ruleset.house_rules),
            "played_at": self._moment(title).isoformat(),
            "hole_limit": len(block.holes),
            "players": [{"name": name} for name in names],
        }
        with at(_place(block.names)):
            read_game(written)
        holes = [self._hole(row, names, ruleset) for row in block.holes]
        draft = read_game(written | {"holes": holes}, [_place(row) for row in block.holes])
        draft.game.uid = self._uid(block, title, [hole["hands"] for hole in holes])
        if block.totals:
            self._check_totals(block.totals, draft)
        return draft

    def _uid(self, block: Block, title: str, hands: object) -> UUID:
        """It follows from what the sheet says, not from how it is read or saved."""
        found = find_date(title)
        uid = uid_from([name_key(cell.text) for cell in block.names], hands, found and found.day)
        self._seen[uid] += 1
        return uid_from(uid, self._seen[uid])

    def _ruleset(self, block: Block, title: str) -> Ruleset:
        game = self.reading.game
        if not game:
            cells = [cell for row in block.holes for cell in row]
            named = "husar" in f"{title} {self.file_name}".lower()
            four_cards = not self.reading.rules and any(_is_grid(c, HUSARENGOLF) for c in cells)
            guess = HUSARENGOLF if named or four_cards else GOLF
            self._note(_("Read as %(game)s."), game=game_title(guess))
            game = guess.game
        with at(_("House rules")):
            return ruleset_for(game, self.reading.rules)

    def _moment(self, title: str) -> datetime:
        day = self.reading.day
        found = find_date(f"{title}, {self.file_name}", month_first=self.reading.month_first)
        if not day and found:
            day = found.day
            if found.ambiguous:
                self._note(
                    _("%(text)s could be two dates. It was read as %(date)s."),
                    text=found.text,
                    date=words.day(day),
                )
            else:
                self._note(_("Dated %(date)s, as the sheet says."), date=words.day(day))
        if not day:
            self._note(_("The sheet has no date, so the game is dated today."))
            return timezone.now()
        return datetime.combine(day, time(12), timezone.get_current_timezone())

    def _hole(self, row: Row, names: Sequence[str], ruleset: Ruleset) -> dict[str, object]:
        numbers = [whole_number(cell.text) for cell in row if cell.text not in SAT_OUT]
        points_only = ruleset.takes_points and None not in numbers and self.reading.penalties
        if points_only is None:
            points_only = min(number or 0 for number in numbers) == 0
            if points_only:
                self._note(_("Rounds whose lowest figure is 0 were read as penalty points."))
        hands: list[str | None] = []
        for name, cell in zip(names, row, strict=True):
            with at(f"{_place([cell])}, {name}"):
                hands.append(_hand(cell, ruleset, points_only))
        return {"hands": hands, "points_only": points_only}

    def _check_totals(self, totals: Row, draft: Draft) -> None:
        card = draft.card
        for seat, cell, standing in zip(card.seats, totals, card.tally.standings, strict=True):
            hands = sum(hole.score.scores[seat.position] or 0 for hole in card.holes)
            if cell.text and whole_number(cell.text) not in (standing.total, hands):
                self._note(
                    _(
                        "Row %(number)d gives %(name)s a total of %(total)s, but the holes add up "
                        "to %(sum)s. The holes were used."
                    ),
                    number=cell.row,
                    name=seat.name,
                    total=cell.text[:20],
                    sum=figure(standing.total),
                )


def _place(row: Row) -> str:
    return _("Row %(number)d") % {"number": row[0].row}


def _hand(cell: Cell, ruleset: Ruleset, points_only: bool) -> str | None:
    if cell.text in SAT_OUT:
        return None
    if not cell.text:
        raise BadFile(_("This hand is missing. Write a dash if the player sat out."))
    number = whole_number(cell.text)
    text = cell.text if number is None or abs(number) > 999 else str(number)
    return text if points_only else str(read_hand(text, ruleset))


def _is_grid(cell: Cell, ruleset: Ruleset) -> bool:
    try:
        return bool(read_hand(cell.text, ruleset).cards)
    except HandError:
        return False
