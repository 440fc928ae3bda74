"""A late or repeated form changes nothing that its sender did not see."""

import pytest

from scorer.models import Game
from tests.support.markup import form_data


@pytest.mark.parametrize("url", ["/games/new", "/play/new"])
def test_two_taps_on_start_make_one_game(member, url):
    sent = form_data(member.get(url)) | {"player": ["Ana", "Ben"]}
    first, second = member.post(url, sent), member.post(url, sent)
    assert (first.url, Game.objects.count()) == (second.url, 1)


def test_the_same_form_starts_another_game_after_back(member):
    sent = form_data(member.get("/games/new")) | {"player": ["Ana", "Ben"]}
    first = member.post("/games/new", sent).url
    assert member.post("/games/new", sent | {"holes": 3}).url != first
    member.post(f"{first}delete")
    assert member.post("/games/new", sent).url != first


@pytest.mark.parametrize("action", ["end", "delete", "players/{seat}/withdraw", "players/{seat}"])
def test_a_form_that_missed_a_hole_is_refused(start, member, post_hole, snapshot, action):
    game = start("Ana", "Ben", "Mei")
    post_hole(game, 1, 1, 2, 3)
    sent = form_data(member.get(f"{game.get_absolute_url()}options")) | {"name": "Cy"}
    post_hole(game, 2, 1, 2, 3)
    url, before = game.get_absolute_url() + action.format(seat=game.seats.last().pk), snapshot()
    assert member.post(url, sent).status_code == 409
    assert snapshot() == before


@pytest.mark.parametrize("action", ["end", "delete", "players/{seat}/withdraw"])
def test_a_form_sent_twice_succeeds_twice(start, member, post_hole, action):
    game = start("Ana", "Ben", "Mei")
    post_hole(game, 1, 1, 2, 3)
    sent = form_data(member.get(f"{game.get_absolute_url()}options"))
    url = game.get_absolute_url() + action.format(seat=game.seats.last().pk)
    assert [member.post(url, sent).status_code for _tap in range(2)] == [302, 302]


def test_a_late_delete_does_not_undo_a_restore(game, member):
    url = game.get_absolute_url()
    sent = form_data(member.get(f"{url}options"))
    member.post(f"{url}delete", sent)
    member.post(f"{url}restore")
    assert member.post(f"{url}delete", sent).status_code == 409
