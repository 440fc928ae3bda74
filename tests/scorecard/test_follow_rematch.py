from datetime import timedelta

import pytest
from django.utils import timezone

from scorer.models import Game

LIVE = {"HX-Request": "true"}


@pytest.fixture
def rematch(game, guest, watcher, member, post_hole):
    post_hole(game, 1, 3, 4)
    member.post(f"{game.get_absolute_url()}end")
    return lambda: member.post(f"{game.get_absolute_url()}rematch").url


def test_guests_watchers_and_the_big_screen_follow(game, rematch, guest, watcher):
    old, new = game.get_absolute_url(), rematch()
    for browser in guest, watcher:
        assert browser.get(old, headers=LIVE)["HX-Redirect"] == new
        assert f'href="{new}"' in browser.get(old).text
    assert watcher.get(f"{old}board", headers=LIVE)["HX-Redirect"] == f"{new}board"
    hole = {"hand": [1, 2]}
    assert [b.post(f"{new}holes/1", hole).status_code for b in (watcher, guest)] == [403, 302]


def test_the_guests_of_a_long_past_game_are_not_let_in(game, rematch, guest):
    Game.objects.update(finished_at=timezone.now() - timedelta(days=2))
    new = rematch()
    assert guest.get(new).status_code == 404
    assert new not in guest.get(game.get_absolute_url()).text
