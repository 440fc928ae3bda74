from collections import Counter
from datetime import timedelta

import pytest

from golfscore.server.reviewing import Reviewer
from scorer.bots.playouts import FEWEST, MOST, holds_up
from scorer.bots.puzzles import starters
from scorer.learning.progress import WINS_NEEDED
from scorer.models import Drill, Game, Mistake, Result, Seat
from scorer.services import practice, reviews
from tests.support.markup import form_data


@pytest.fixture
def ana(member):
    member.post("/play/practice", {"player": "Ana"})
    return member


def ask(browser, game="golf"):
    return browser.get("/play/puzzle", {"game": game})


def answer(browser, page, *, right):
    puzzle = page.context["question"].puzzle
    move = puzzle.best if right else puzzle.played
    return browser.post("/play/puzzle", form_data(page) | {"move": str(move)}, follow=True)


def test_every_starter_has_an_answer_and_they_go_from_easy_to_hard():
    for game in "golf", "husarengolf":
        own = [starter for starter in starters().values() if starter.game == game]
        assert [starter.grade for starter in own] == [0] * 15 + [1] * 15 + [2] * 15
        for starter in own:
            puzzle = starter.puzzle
            assert puzzle.is_worth_asking, starter.key
            assert (puzzle.accepts(puzzle.best), puzzle.accepts(puzzle.played)) == (True, False)


def test_a_move_nearly_as_good_counts():
    puzzles = [starter.puzzle for starter in starters().values()]
    near = [(p, move) for p in puzzles for move in p.view.legal if 0 < p.loss_of(move) < 0.3]
    assert len(near) > 5
    assert all(puzzle.accepts(move) for puzzle, move in near)


@pytest.mark.parametrize("game", ["golf", "husarengolf"])
def test_a_question_shows_what_the_seat_could_know_and_the_answer_is_lit(ana, game):
    page = ask(ana, game)
    view = page.context["question"].puzzle.view
    assert [[spot.card for spot in side.spots] for side in page.context["scene"].sides] == [
        list(grid) for grid in view.grids
    ]
    assert " lit" not in page.text
    answered = answer(ana, page, right=False)
    assert ("There is a better move" in answered.text, "lit" in answered.text) == (True, True)


def test_a_miss_returns_and_retires_once_it_is_mastered(ana, clock):
    def key():
        return ask(ana).context["question"].key

    first = key()
    answer(ana, ask(ana), right=False)
    for days in 3, 7:
        clock.wait(days=days - 1)
        assert key() != first
        clock.wait(days=1)
        assert key() == first
        answer(ana, ask(ana), right=True)
    clock.wait(days=100)
    assert (key() != first, Drill.objects.get().due) == (True, None)


def test_going_back_to_answer_again_changes_nothing(ana, club):
    page = ask(ana)
    answer(ana, page, right=False)
    answer(ana, page, right=True)
    assert Drill.objects.values_list("run", "due").get() == (0, club.today + timedelta(3))


def test_holes_are_reviewed_unasked_and_once_and_sound_mistakes_come_first(ana, deal, monkeypatch):
    table = deal("Ana", "bot:medium", holes=2).finish_game()
    Reviewer().work_off()
    assert not reviews.unreviewed().exists()
    assert not Mistake.objects.filter(holds=True).exists(), "She has never practised."
    answer(ana, ask(ana), right=True)
    monkeypatch.setattr(practice, "IN_STOCK", 1)
    Reviewer().work_off()
    assert Mistake.objects.filter(holds=True).count() == 1
    monkeypatch.setattr(practice, "IN_STOCK", 2)
    Reviewer().work_off()
    assert set(Mistake.objects.values_list("holds", flat=True)) >= {True, False}
    costliest = Mistake.objects.filter(holds=True).order_by("loss").last()
    assert ask(ana).context["question"].mistake == costliest

    monkeypatch.delattr("scorer.bots.coach.decisions_of")
    Reviewer().work_off()
    player = table.game.seats.first().player
    progress = ana.get(f"/play/progress/{player.pk}").context["progress"]
    hands = Result.objects.filter(seat__player=player)
    given_away = sum(hand.loss for hand in hands) / sum(hand.decisions for hand in hands)
    assert progress.lately == pytest.approx(given_away)
    kinds = Counter(Mistake.objects.values_list("kind", flat=True))
    assert sorted(habit.times for habit in progress.habits) == sorted(kinds.values())


def test_with_no_server_an_open_page_does_the_reviewing(ana, deal):
    player = deal("Ana", "bot:easy", holes=1).finish_game().game.seats.first().player
    assert "going over" in ana.get("/play/practice").text
    for _ in range(100):
        response = ana.post(f"/play/catch-up/{player.pk}", headers={"HX-Request": "true"})
        if "HX-Trigger" in response:
            break
    assert not Mistake.objects.filter(holds=None).exists()
    assert "going over" not in ana.get("/play/practice").text


def test_the_next_level_is_suggested_after_enough_wins(ana, deal, club):
    def progress():
        return ana.get(f"/play/progress/{club.players.get().pk}").context["progress"]

    for _ in range(WINS_NEEDED):
        assert not progress().is_ready
        deal("Ana", "bot:easy", holes=1)
        Game.objects.update(finished=True, holes_counted=1)
        Seat.objects.filter(player=None).update(total=10)
    easy, medium = progress().step
    assert (progress().is_ready, easy.won, medium.level) == (True, WINS_NEEDED, "medium")


@pytest.mark.parametrize(
    ("gains", "verdict"),
    [
        ([3] * (FEWEST - 1), None),
        ([2, 4] * FEWEST, True),
        ([-1, 1] * FEWEST, False),
        ([-20, 23] * FEWEST, None),
        ([-20, 23] * MOST, False),
    ],
)
def test_when_playouts_settle_it(gains, verdict):
    assert holds_up(gains) is verdict
