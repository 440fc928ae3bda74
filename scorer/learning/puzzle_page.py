"""A puzzle on the felt: the question, and then the answer lit up on the cards."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from scorer.bots.view_facts import own_seat
from scorer.display.badges import Badge, badges_at
from scorer.learning.puzzles import Question
from scorer.models import Player, Seat
from scorer.rules.moves import Move
from scorer.rules.view import view_of
from scorer.table.advice import move_in_words, reason_in_words
from scorer.table.device_view import Moment
from scorer.table.lights import Lights
from scorer.table.narration import narrate
from scorer.table.scene import Scene


def asking(question: Question, player: Player) -> dict[str, Any]:
    puzzle = question.puzzle
    state, view, seat = puzzle.state, puzzle.view, own_seat(puzzle.view)
    public = view_of(state, None, remembers=False)
    moment = Moment(1, view, public, state.dealer, state.to_move, (), seat)
    badges = _badges(question, player, seat)
    grades = [_("Easy"), _("Fair"), _("Hard")]
    return {
        "question": question,
        "ruleset": view.ruleset,
        "scene": Scene(moment, badges, bottom=seat),
        "log": narrate(moment, [badge.name for badge in badges]),
        "played": move_in_words(puzzle.played, view),
        "grade": "" if question.mistake else grades[getattr(question.source, "grade", 0)],
    }


def answered(question: Question, player: Player, move: Move) -> dict[str, Any]:
    """A miss is explained against itself, and a hit against the mistake."""
    context, puzzle = asking(question, player), question.puzzle
    view, is_right = puzzle.view, puzzle.accepts(move)
    hint = puzzle.against(puzzle.played if is_right else move)
    scene: Scene = context["scene"]
    return context | {
        "scene": replace(
            scene,
            moment=replace(scene.moment, view=replace(view, legal=())),
            lights=Lights.on(own_seat(view), hint.move, hint.reason.places),
        ),
        "is_right": is_right,
        "is_best": round(puzzle.loss_of(move), 1) == 0,
        "hint": hint,
        "best": move_in_words(hint.move, view, lit=True),
        "reason": reason_in_words(hint, view),
        "instead": move_in_words(hint.instead_of, view),
    }


def _badges(question: Question, player: Player, own: int) -> list[Badge]:
    if question.mistake:
        seats = list(question.mistake.deal.game.seats.select_related("player"))
    else:
        seats = [Seat(pk=at, position=at, bot="medium") for at in range(2)]
        seats[own].player = player
    badges = badges_at(seats, [player.pk])
    return [badges[seat.pk] for seat in seats]
