from scorer.models import Game


def test_ending_early_and_resuming(game, member, post_hole, summary):
    assert member.post(f"/games/{game.slug}/end").status_code == 422
    post_hole(game, 1, 7, 12)
    assert member.post(f"/games/{game.slug}/end").status_code == 302
    assert summary(game)["finished"]
    assert member.post(f"/games/{game.slug}/play-on/2").status_code == 302
    assert not summary(game)["finished"]


def test_a_double_tap_adds_one_extra_hole(start, member, post_hole, summary):
    game = start(holes=1)
    post_hole(game, 1, 7, 7)
    for _tap in range(2):
        member.post(f"/games/{game.slug}/play-on/2")
    assert post_hole(game, 2, 1, 2).status_code == 302
    assert summary(game)["finished"]


def test_two_phones_get_the_same_rematch(start, member, organiser, post_hole):
    game = start(holes=1)
    post_hole(game, 1, 7, 12)
    urls = {browser.post(f"/games/{game.slug}/rematch").url for browser in (member, organiser)}
    rematch = Game.objects.exclude(pk=game.pk).get()
    assert urls == {rematch.get_absolute_url()}
    assert rematch.slug in member.get(game.get_absolute_url()).text
