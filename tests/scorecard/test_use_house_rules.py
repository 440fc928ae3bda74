import pytest

from scorer.models import Game
from scorer.transfer.exports import export
from scorer.transfer.json_import import read_export
from tests.support.markup import form_data
from tests.support.routes import url_for


@pytest.fixture
def change(member):
    """Preview other rules, and confirm them if they can be."""

    def change(game, **rules):
        preview = member.post(url_for("change-rules", game), rules)
        if preview.status_code != 200:
            return preview
        return member.post(
            preview.request["PATH_INFO"], rules | {"confirm": preview.context["previewed"]}
        )

    return change


def test_the_last_rules_are_offered_again_and_a_rematch_keeps_them(member, played):
    game = played([1, 2], jokers="−2", last_turn="on")
    assert form_data(member.get("/games/new"))["jokers"] == ["-2"]
    rematch = member.get(member.post(url_for("rematch", game)).url)
    assert "A last turn for the others · Jokers −2" in rematch.text


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"layout": "7"}, "layout cannot be “7”"),
        ({"game": "husarengolf", "flip": "may"}, "a rule of another game"),
        ({"layout": "9", "decks": "1", "player": list("ABCDEF")}, "One deck is too few"),
    ],
)
@pytest.mark.parametrize("url", ["/games/new", "/play/new"])
def test_rules_that_cannot_work_are_refused_with_the_reason(member, url, fields, reason):
    response = member.post(url, {"game": "golf", "player": ["Ana", "Ben"], **fields})
    assert (response.status_code, reason in response.text) == (422, True)


def test_the_rules_page_works_a_hand_of_this_game(member, start):
    page = member.get(url_for("game-rules", start(layout="9", king="20", flip="must")))
    assert "This hand scores <b>34</b>" in page.text
    assert "you must turn up" in page.text


def test_a_change_rescores_cards_after_a_preview_and_keeps_totals(played, member, change, totals):
    game = played(["K 2 A 5 4 3", -6], holes=9)
    member.post(url_for("change-rules", game), {"two": "2"})
    assert totals(game) == {"Ana": 11, "Ben": -6}
    assert change(game, two="2").status_code == 302
    assert totals(game) == {"Ana": 15, "Ben": -6}
    [draft], _nights = read_export("".join(export(game.club, "json")))
    assert draft.card.holes[0].score.scores == (15, -6)


def test_a_change_to_the_game_outdates_the_preview(played, member, post_hole):
    game = played([1, 2], holes=9)
    url = url_for("change-rules", game)
    previewed = member.post(url, {"two": "2"}).context["previewed"]
    post_hole(game, 2, 3, 4)
    assert member.post(url, {"two": "2", "confirm": previewed}).status_code == 200
    assert not Game.objects.get().ruleset.house_rules


def test_a_closer_penalty_asks_who_closed_each_hole(played, change, totals):
    game = played([9, 2], holes=9)
    assert change(game, closer_penalty=10).status_code == 422
    change(game, closer_penalty=10, **{"closer-1": 0})
    assert totals(game) == {"Ana": 19, "Ben": 2}


def test_a_layout_that_the_cards_do_not_fit_is_refused(played, change):
    game = played(["K 2 A 5 4 3", 2], holes=9)
    assert "Hole 1: A hand needs 8 cards" in change(game, layout=8).text


def test_a_game_stored_without_a_rule_plays_as_standard(played, totals, post_hole):
    game = played(["K 2 A 5 4 3", 2], holes=9)
    rules = dict(game.rules)
    for name in "last_turn", "flip", "jokers", "negative_pairs", "four_of_a_kind", "decks":
        del rules[name]
    Game.objects.update(rules=rules)
    post_hole(game, 2, "2 5 5 2 5 5", 0)
    assert totals(game) == {"Ana": 11, "Ben": 2}


def test_handicaps_are_typed_or_earned(played, start, totals):
    assert totals(start("Ana", "", "Ben", handicap=["", "3", "20"])) == {"Ana": 0, "Ben": -20}
    for _ in range(3):
        played(*[[1, 4]] * 9)
    game = start("Ana", "Ben", "Cy", club_handicaps="on", handicap=["", "", "5"])
    assert totals(game) == {"Ana": 0, "Ben": -27, "Cy": -5}


def test_a_closer_penalty_reaches_rounds_entered_as_penalties(start, post_hole, change, totals):
    game = start(game="husarengolf")
    post_hole(game, 1, 0, 5, points_only="on", closer=1)
    post_hole(game, 2, 0, 3, points_only="on", closer=0)
    for penalty, ben in (10, 18), (4, 12), (0, 8):
        change(game, closer_penalty=penalty)
        assert totals(game) == {"Ana": 0, "Ben": ben}
