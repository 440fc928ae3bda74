"""After a digital game: an extra hole, or a rematch."""

import pytest

from scorer.models import Game, Role

LIVE = {"HX-Request": "true"}


def result():
    return list(Game.objects.values("finished", "finished_at", "stopped", "seats__total"))


def test_the_game_stays_finished_until_the_extra_hole_is_over(deal, member, summary):
    ana = deal(holes=1)
    ana.finish_hole()
    before = result()
    for _ in range(2):
        assert member.post(f"{ana.url}play-on/2").url == f"{ana.url}table"
    ana.play("open 0 1", "draw")
    assert (result(), ana.view["hole"]) == (before, 2)
    ana.play("discard")
    ana.finish_hole()
    assert (summary(ana.game)["finished"], len(summary(ana.game)["holes"])) == (True, 2)
    assert member.post(f"{ana.url}play-on/2").status_code == 302
    assert ana.view["finished"]


def test_a_game_that_was_ended_early_resumes_with_the_same_cards(deal, member, summary):
    ana = deal(holes=3)
    ana.finish_hole()
    ana.play("next", "open 0 1")
    grids = ana.view["grids"]
    member.post(f"{ana.url}end")
    member.post(f"{ana.url}play-on/2")
    assert (ana.view["grids"], summary(ana.game)["finished"]) == (grids, True)
    ana.finish_hole()
    assert not summary(ana.game)["finished"]


@pytest.mark.parametrize("role", [Role.READER, Role.MEMBER])
def test_guests_and_watchers_see_the_result_and_then_follow_a_rematch(deal, member, role):
    ana = deal(holes=1)
    guest = ana.invite(role)
    ana.finish_hole()
    made = len(ana.view["log"])
    rematch = member.post(f"{ana.url}rematch").url

    def look(phone, moves):
        return phone.browser.get(f"{ana.url}table", {"after": f"1.{moves}"}, headers=LIVE)

    assert "data-more" in look(guest, made - 1).text
    assert look(guest, made)["HX-Redirect"] == rematch
    assert guest.browser.get(rematch, follow=True).status_code == 200
    assert f'href="{rematch}"' in look(ana, made).text
