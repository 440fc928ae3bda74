import pytest

from tests.support.markup import form_data


@pytest.fixture
def undo(game, member, post_hole):
    post_hole(game, 1, 7, 12, entry="first")
    return lambda **data: member.post(f"/games/{game.slug}/holes/1/undo", data).status_code


def test_undone_hands_are_offered_again(game, member, undo, summary):
    assert [undo(version=1), undo(version=1)] == [302, 302]
    assert summary(game)["holes"] == []
    assert form_data(member.get(game.get_absolute_url()), "entry")["hand"] == ["7", "12"]


def test_a_version_is_never_reused(game, undo, post_hole, summary):
    undo(version=1)
    post_hole(game, 1, 3, 4)
    assert post_hole(game, 1, 5, 6, version=1).status_code == 409
    assert undo(version=1) == 409
    assert summary(game)["holes"][0]["version"] == 2


def test_a_late_retry_does_not_bring_the_hole_back(game, member, undo, post_hole, summary):
    undo(version=1)
    response = post_hole(game, 1, 7, 12, entry="first")
    assert (response.status_code, summary(game)["holes"]) == (409, [])
    on_purpose = member.post(f"/games/{game.slug}/holes/1", form_data(response, "entry"))
    assert on_purpose.status_code == 302


def test_only_the_last_hole_is_undone_and_only_by_its_version(game, undo, post_hole, summary):
    assert undo() == 422
    post_hole(game, 2, 3, 4)
    assert undo(version=1) == 409
    assert len(summary(game)["holes"]) == 2
