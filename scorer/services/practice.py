"""Finding out which mistakes make sound puzzles, and when a puzzle comes back."""

from datetime import timedelta

from django.db.models import Count, Exists, F, OuterRef, QuerySet
from django.utils.translation import gettext as _

from scorer.bots.playouts import gain_in_playout, holds_up
from scorer.bots.puzzles import Puzzle
from scorer.models import Attempt, Drill, Mistake, Player
from scorer.models.deals import read_record
from scorer.rules.moves import Move
from scorer.services.errors import Conflict
from scorer.services.reviews import Pause
from scorer.services.slow_work import give_way
from scorer.services.writing import writing_club

AFTER_A_MISS, AFTER_A_HIT = timedelta(days=3), timedelta(days=7)
IN_STOCK = 10
"""While a player has so many puzzles of a game waiting, no more of its mistakes are played out."""
MASTERED = 2
"""Right answers in a row that retire a puzzle. A starter that was never missed takes one."""


def puzzle_of(mistake: Mistake) -> Puzzle:
    record = read_record(mistake.deal, mistake.deal.game.ruleset)
    return Puzzle(record.states[mistake.step], record.state.log[mistake.step].move)


def untried() -> QuerySet[Mistake]:
    """Those that wait to be played out, the costliest first."""
    usable = Mistake.objects.filter(seat__stood_in=False, deal__game__deleted_at=None)
    alike = {"seat__player": OuterRef("seat__player"), "deal__game__name": OuterRef("game_name")}
    ready = usable.filter(holds=True, drills=None, **alike).values("seat__player")
    stocked = ready.annotate(count=Count("pk")).filter(count__gte=IN_STOCK)
    waiting = usable.annotate(game_name=F("deal__game__name")).filter(~Exists(stocked), holds=None)
    return waiting.select_related("deal__game").order_by("-loss")


def untried_of_learners() -> QuerySet[Mistake]:
    """Playouts take seconds, so unasked they are only for who plays the daily deal or practises."""
    own = {"player": OuterRef("seat__player")}
    return untried().filter(
        Exists(Attempt.objects.filter(**own)) | Exists(Drill.objects.filter(**own))
    )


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
