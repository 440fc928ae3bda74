from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from scorer.display.words import full_title, hole_count
from scorer.rules.games import GAMES
from scorer.rules.house_rule import write_rules
from scorer.services.clubs import home_club
from scorer.services.errors import Conflict
from scorer.services.imports import Choice, Outcome, bring_in
from scorer.transfer import wording
from scorer.transfer.errors import BadFile
from scorer.transfer.files import open_file
from scorer.transfer.proposal import VERSION, Proposal
from scorer.transfer.reading import Question, Topic

MAX_FILE_MB = 200
MAX_CELLS = 20_000_000


class Command(BaseCommand):
    help = "Add a file's games to the home club, all or none."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", type=Path, help="xlsx, xls, ods, CSV, text or an export")
        add("--dry-run", action="store_true", help="print how it is read, and add nothing")
        add("--game", type=str.lower, choices=GAMES, help="what a sheet is of")
        add("--rule", metavar="NAME=VALUE", type=_pair, action="append", help="a house rule")
        add("--date", help="a sheet's date, as 2025-07-31, or unknown")
        for first, month in ("day", "April"), ("month", "March"):
            meaning = f"03/04/2025 is in {month}"
            add(f"--{first}-first", dest="order", action="store_const", const=first, help=meaning)
        add("--figures", choices=["hands", "points"], help="what a sheet of penalty games holds")
        add(
            "--differences",
            choices=list(map(str, Choice)),
            help="where a game differs from the club's: keep the club's, take the file's, or both",
        )
        add("--answer", metavar="KEY=VALUE", type=_pair, action="append", help="to a question")

    def handle(self, *, file: Path, dry_run: bool, **options: Any) -> None:
        club = home_club()
        try:
            opened = open_file(_content(file), MAX_CELLS)
            proposal = Proposal(club, opened, file.name, _answers(options))
            if dry_run:
                for line in _reading(proposal):
                    self.stdout.write(line)
            self._require_settled(proposal)
            if not dry_run:
                bring_in(club, proposal.arrivals, proposal.contents.nights)
        except (BadFile, Conflict) as error:
            raise CommandError(f"{_one_line(str(error))} Nothing was imported.") from error
        for note in proposal.contents.reading.notes if proposal.contents.reading else ():
            self.stderr.write(f"golfscore: {_one_line(note)}")
        self.stdout.write(_result(proposal, dry_run=dry_run))

    def _require_settled(self, proposal: Proposal) -> None:
        """Each open question gets a line."""
        lines = [f"{each.text} {_options(each)}" for each in proposal.contents.questions]
        for arrival in proposal.doubts:
            ways = [f"--differences {each} ({wording.CHOICES[each]})" for each in arrival.choices]
            alone = f" For this game alone: --answer {VERSION}.{arrival.key}={Choice.KEEP}."
            lines.append(
                f"{wording.doubt(arrival)} {_either(ways)}{alone * bool(proposal.doubts[1:])}"
            )
        for line in lines[:-1]:
            self.stderr.write(f"golfscore: {_one_line(line)}")
        if lines:
            raise BadFile(lines[-1])


def _answers(options: dict[str, Any]) -> dict[str, str]:
    answers = {name: options[name] for name in ("game", "date", "order", "figures")}
    answers["rules"] = write_rules(dict(options["rule"] or []))
    answers[VERSION] = options["differences"]
    return {key: text for key, text in answers.items() if text} | dict(options["answer"] or [])


def _options(question: Question) -> str:
    if question.topic is Topic.ORDER:
        return _either([f"--{value}-first ({label})" for value, label in question.choices])
    ways = [f"--answer {question.id}={value} ({label})" for value, label in question.choices]
    if question.free:
        ways.insert(0, f"--answer {question.id}=TEXT (What it should say)")
    if question.topic is Topic.RULES:
        ways.append("--game or --rule")
    return _either(ways)


def _either(ways: Sequence[str]) -> str:
    return f"Answer with {' or '.join(ways)}." if ways else ""


def _reading(proposal: Proposal) -> Iterator[str]:
    """Each game, with a line for each player's figures."""
    outcomes = {each.draft.game.uid: wording.OUTCOMES[each.outcome] for each in proposal.arrivals}
    for key, draft in proposal.contents.drafts.items():
        card, day = draft.card, wording.day_or_unknown(draft.game.played_at)
        about = f"{full_title(card.ruleset)}, {day}, {hole_count(card.ruleset, len(card.holes))}"
        yield f"Game {key}: {about}. {outcomes.get(draft.game.uid, 'A guess')}."
        for seat, standing in zip(card.seats, card.tally.standings, strict=True):
            points = [hole.score.points[seat.position] for hole in card.holes]
            figures = " ".join("-" if each is None else str(each) for each in points)
            start = f" (from {standing.start})" if standing.start else ""
            yield f"  {seat.name or '?'}{start}: {figures} = {standing.total}"


def _result(proposal: Proposal, *, dry_run: bool) -> str:
    counts = proposal.counts
    parts = [f"Games {'to add' if dry_run else 'added'}: {counts[Outcome.ADD]}."]
    parts.append(f"Already in the club: {counts[Outcome.LEAVE]}.")
    for outcome, done in (Outcome.UPDATE, "Updated"), (Outcome.RESTORE, "Restored"):
        if counts[outcome]:
            parts.append(f"{f'To {outcome}' if dry_run else done}: {counts[outcome]}.")
    if nights := proposal.new_nights:
        parts.append(f"New games nights: {len(nights.evenings)}; seasons: {len(nights.seasons)}.")
    return " ".join(parts + ["Nothing was imported."] * dry_run)


def _one_line(text: str) -> str:
    """A file's text gets neither a new line nor the control of the terminal."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_FILE_MB * 2**20 + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    if len(content) > MAX_FILE_MB * 2**20:
        raise CommandError(f"{file} is larger than {MAX_FILE_MB} MB.")
    return content


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"write {text!r} as NAME=VALUE")
    return name.strip(), value.strip()
