from scorer.models import Game


def test_deleting_can_be_undone(game, member, post_hole, totals):
    post_hole(game, 1, 7, 12)
    restore = f"/games/{game.slug}/restore"
    assert restore in member.post(f"/games/{game.slug}/delete", follow=True).text
    assert member.get(game.get_absolute_url()).status_code == 404
    assert game.slug not in member.get("/").text
    assert restore in member.get("/club/").text
    assert member.post(restore).status_code == 302
    assert totals(game) == {"Ana": 7, "Ben": 12}


def test_undo_is_offered_while_one_is_in_another_club(game, member):
    member.post("/clubs/new", {"name": "Office"})
    page = member.post(f"/games/{game.slug}/delete", follow=True).text
    assert f"/games/{game.slug}/restore" in page


def test_others_are_not_shown_a_deleted_game(game, member, reader, neighbour):
    url = member.post(f"/games/{game.slug}/delete").url
    for browser in reader, neighbour:
        assert not browser.get(url).context["just_deleted"]


def test_only_a_deleted_game_goes_for_good(game, organiser):
    assert organiser.post(f"/games/{game.slug}/purge").status_code == 409
    organiser.post(f"/games/{game.slug}/delete")
    assert organiser.post(f"/games/{game.slug}/purge").status_code == 302
    assert not Game.objects.exists()
