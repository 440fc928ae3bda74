"""A finished game changes only on purpose, and can be put back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from scorer.models import Game
from tests.support.markup import elements


def grow_old(game, **age):
    Game.objects.filter(pk=game.pk).update(finished_at=timezone.now() - timedelta(**age))


def actions(response):
    found = (a.get("action") or a.get("formaction") for _tag, a in elements(response))
    return {action.rpartition("/")[2] for action in found if action}


@pytest.fixture
def old(played):
    game = played([3, 9], [4, 1])
    grow_old(game, weeks=3)
    return game


@pytest.fixture
def put_back(member):
    def put_back(game):
        url = f"{game.get_absolute_url()}result/{game.earlier_cards.first().pk}"
        assert member.post(url).status_code == 302

    return put_back


def test_opening_an_extra_hole_changes_nothing(old, member, snapshot):
    page, before = member.get(old.get_absolute_url()), snapshot()
    assert f'href="{old.get_absolute_url()}holes/3"' in page.text
    assert member.get(f"{old.get_absolute_url()}holes/3").context["plays_on"]
    assert snapshot() == before


def test_an_extra_hole_counts_once_it_is_saved_on_purpose(old, post_hole, summary, totals):
    assert post_hole(old, 3, 9, 0).context["conflict"].code == "over"
    assert post_hole(old, 3, 9, 0, play_on="on").status_code == 302
    assert (summary(old)["finished"], totals(old)) == (True, {"Ana": 16, "Ben": 10})


def test_without_its_extra_hole_a_game_is_over_and_did_not_end_early(old, member, post_hole):
    post_hole(old, 3, 9, 0, play_on="on")
    keypad = member.post(f"{old.get_absolute_url()}holes/3/undo", {"version": 1}, follow=True)
    assert keypad.context["form"].initial["hand"] == ["9", "0"]
    old.refresh_from_db()
    assert (old.finished, old.stopped, old.holes_counted) == (True, False, 2)


def test_closing_an_extra_hole_that_was_left_open_is_no_early_end(old, member):
    Game.objects.update(play_on_to=3, finished=False, finished_at=None)
    member.post(f"{old.get_absolute_url()}end")
    old.refresh_from_db()
    assert (old.finished, old.stopped) == (True, False)


def test_undo_is_offered_only_just_after_the_end(played, member):
    game = played([3, 9])
    assert "undo" in actions(member.get(game.get_absolute_url()))
    grow_old(game, hours=1)
    assert actions(member.get(game.get_absolute_url())) == {"rematch"}


@pytest.mark.parametrize("action", ["holes/2/undo", "play-on/3", "players/{seat}/return"])
def test_a_button_on_a_page_left_open_only_leads_to_the_change(old, member, snapshot, action):
    url, before = old.get_absolute_url(), snapshot()
    reply = member.post(url + action.format(seat=old.seats.first().pk), {"version": 1})
    assert (reply.url, snapshot()) == (f"{url}result", before)


def test_bringing_someone_back_can_be_undone(start, post_hole, member, summary, put_back):
    game = start("Ana", "Ben", "Mei", holes=2)
    mei = f"{game.get_absolute_url()}players/{game.seats.last().pk}"
    post_hole(game, 1, 5, 6, 0)
    member.post(f"{mei}/withdraw")
    post_hole(game, 2, 3, 4)
    before = summary(game)
    page = member.post(f"{mei}/return", {"deliberate": ""}, follow=True)
    assert summary(game)["players"][2] == {"name": "Mei", "total": 4, "rank": 1}
    assert "Put back" in page.text
    put_back(game)
    assert summary(game) == before


def test_a_correction_can_be_undone_and_redone(old, post_hole, totals, put_back):
    post_hole(old, 1, 30, 9, version=1)
    put_back(old)
    assert totals(old) == {"Ana": 7, "Ben": 10}
    put_back(old)
    assert totals(old) == {"Ana": 34, "Ben": 10}


def test_putting_back_restores_holes_and_loses_none(old, member, post_hole, totals, put_back):
    for number in 2, 1:
        undo = f"{old.get_absolute_url()}holes/{number}/undo"
        member.post(undo, {"version": 1, "deliberate": ""})
    post_hole(old, 1, 20, 21)
    put_back(old)
    old.refresh_from_db()
    assert (old.is_settled, totals(old)) == (True, {"Ana": 7, "Ben": 10})
    put_back(old)
    assert totals(old) == {"Ana": 20, "Ben": 21}


def test_a_finished_games_link_is_for_watching(old, start, member):
    def takes_part(game, query=""):
        return member.get(f"{game.get_absolute_url()}share{query}").context["to_take_part"]

    assert (takes_part(old), takes_part(old, "?play"), takes_part(start())) == (False, True, True)
