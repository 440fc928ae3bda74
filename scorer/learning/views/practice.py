"""Puzzles: what there is to do, the next question, and its answer."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scorer.learning import puzzle_page
from scorer.learning.forms import AnswerForm, NameForm
from scorer.learning.puzzles import Course, Shelf, is_behind
from scorer.models import Role
from scorer.rules import GOLF
from scorer.rules.games import GAMES
from scorer.rules.moves import read_move
from scorer.services.errors import Conflict, Refused, by_the_rules
from scorer.services.practice import note_answer
from scorer.services.profiles import say_who_holds
from scorer.web.access import Request, find_club, get_club
from scorer.web.founding import club_or_new


@require_http_methods(["GET", "HEAD", "POST"])
def overview(request: Request) -> HttpResponse:
    """It first asks whose puzzles they are, if the phone has not said."""
    club = find_club(request, Role.MEMBER)
    form = NameForm(request.POST if request.method == "POST" else None, None)
    if form.is_valid():
        club_or_new(request)
        say_who_holds(request.visitor.grants[0], form.cleaned_data["player"])
        return _to(request, "practice")
    context: dict[str, object] = {"form": form, "club": club}
    context["known"] = club.known_players() if club else []
    if course := _course(request):
        context |= {"course": course, "behind": is_behind(course.player)}
    return render(request, "learning/practice.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: Request) -> HttpResponse:
    get_club(request, Role.MEMBER)
    if not (course := _course(request)):
        return _to(request, "practice")
    if request.method == "POST":
        return _take_answer(request, course)
    game = request.GET.get("game", "")
    waiting = Shelf(course, game if game in GAMES else GOLF.game).waiting
    if not (question := waiting and course.find(waiting[0])):
        return _to(request, "practice")
    context = puzzle_page.asking(question, course.player) | {"behind": is_behind(course.player)}
    return render(request, "learning/puzzle.html", context)


@require_safe
def answer(request: Request) -> HttpResponse:
    get_club(request, Role.MEMBER)
    course = _course(request)
    question = course and course.find(request.GET.get("puzzle", ""))
    if not (course and question and question.drill):
        return _to(request, "practice")
    context = puzzle_page.answered(question, course.player, read_move(question.drill.answer))
    due, today = question.drill.due, course.player.club.today
    context["returns_in"] = due and max(0, (due - today).days)
    return render(request, "learning/puzzle.html", context)


def _take_answer(request: Request, course: Course) -> HttpResponse:
    form = AnswerForm(request.POST)
    if not form.is_valid():
        raise Refused(_("That is no answer to a puzzle."))
    if not (question := course.find(form.cleaned_data["puzzle"])):
        raise Conflict(_("That puzzle is no longer there."))
    with by_the_rules():
        move = read_move(form.cleaned_data["move"])
    if move not in question.puzzle.view.legal:
        raise Refused(_("That move cannot be played there."))
    note_answer(
        course.player,
        question.mistake or question.key,
        move,
        is_right=question.puzzle.accepts(move),
        tries=form.cleaned_data["tries"],
    )
    return _to(request, "puzzle-answer", puzzle=question.key)


def _course(request: Request) -> Course | None:
    visitor = request.visitor
    return (
        Course(visitor.me, visitor.unsealed(visitor.club)) if visitor.me and visitor.club else None
    )


def _to(request: Request, name: str, **query: str) -> HttpResponse:
    return redirect(reverse(name, query={"club": get_club(request).uid, **query}))
