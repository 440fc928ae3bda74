"""Finding out which mistakes make sound puzzles, and when a puzzle comes back."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scorer.bots.playouts import gain_in_playout, holds_up
from scorer.bots.puzzles import Puzzle
from scorer.models import Drill, Mistake, Player
from scorer.models.deals import read_record
from scorer.rules.moves import Move
from scorer.services.errors import Conflict
from scorer.services.reviews import Pause
from scorer.services.slow_work import give_way
from scorer.services.writing import writing_club

AFTER_A_MISS, AFTER_A_HIT = timedelta(days=3), timedelta(days=7)
MASTERED = 2
"""Right answers in a row that retire a puzzle. A starter that was never missed takes one."""


def puzzle_of(mistake: Mistake) -> Puzzle:
    record = read_record(mistake.deal, mistake.deal.game.ruleset)
    return Puzzle(record.states[mistake.step], record.state.log[mistake.step].move)


def untried() -> QuerySet[Mistake]:
    """Those that wait to be played out, the costliest first."""
    waiting = Mistake.objects.filter(holds=None, seat__stood_in=False, deal__game__deleted_at=None)
    return waiting.select_related("deal__game").order_by("-loss")


def try_out(mistake: Mistake, playouts: int, pause: Pause = give_way) -> None:
    """Play both moves out at most so many more times."""
    puzzle, gains = puzzle_of(mistake), list(mistake.gains)
    while holds_up(gains) is None and len(gains) < len(mistake.gains) + playouts:
        gain = gain_in_playout(puzzle.state, puzzle.best, puzzle.played, len(gains), pause=pause)
        gains.append(round(gain, 1))
    verdict = holds_up(gains)
    same = Mistake.objects.filter(pk=mistake.pk, loss=mistake.loss, holds=None)
    same.update(holds=verdict, gains=gains if verdict is None else [])


def note_answer(
    player: Player, source: Mistake | str, move: Move, *, is_right: bool, tries: int
) -> None:
    """``source`` may be a starter's key. Only the first answer after so many ``tries`` counts."""
    which = {"starter": source} if isinstance(source, str) else {"mistake": source}
    with writing_club(player.club_id):
        is_gone = isinstance(source, Mistake) and not Mistake.objects.filter(pk=source.pk).exists()
        if is_gone or not Player.objects.filter(pk=player.pk).exists():
            raise Conflict(_("That puzzle is no longer there."))
        drill = player.drills.filter(**which).first() or Drill(player=player, **which)
        if drill.tries == tries:
            drill.tries, drill.answer = tries + 1, str(move)
            drill.run = drill.run + 1 if is_right else 0
            is_mastered = drill.run >= MASTERED or bool(drill.starter and drill.run == drill.tries)
            wait = AFTER_A_HIT if is_right else AFTER_A_MISS
            drill.due = None if is_mastered else player.club.today + wait
            drill.save()


def merge_drills(spelling: Player, into: Player) -> None:
    twice = into.drills.filter(mistake=None).values("starter")
    spelling.drills.exclude(starter__in=twice).update(player=into)
