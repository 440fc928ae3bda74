import pytest

from tests.support.markup import form_data

HTMX = {"HX-Request": "true"}


def test_totals_and_cards_mix(game, post_hole, totals):
    response = post_hole(game, 1, "−4", "a2k105k")
    assert (response.status_code, response.url) == (302, f"/games/{game.slug}/")
    assert totals(game) == {"Ana": -4, "Ben": 14}


def test_the_page_works_without_javascript(game, member, totals):
    data = form_data(member.get(game.get_absolute_url()), "entry") | {"hand": ["7", "12"]}
    assert member.post(f"/games/{game.slug}/holes/1", data).status_code == 302
    assert totals(game) == {"Ana": 7, "Ben": 12}


def test_the_same_entry_twice_is_stored_once(start, post_hole, snapshot):
    game = start(holes=1)
    post_hole(game, 1, 7, "A 2 K 10 5 K")
    before = snapshot()
    assert post_hole(game, 1, "+7", "a2k/t5k").status_code == 302
    assert snapshot() | {"Game": None} == before | {"Game": None}


@pytest.mark.parametrize("bad", ["", " ", "61", "-7", "A 2 K", "A 2 K 10 5 X", "1.5"])
def test_a_bad_hand_is_refused_beside_its_field(game, post_hole, summary, bad):
    response = post_hole(game, 1, "k k 3 4 5 6", bad)
    assert response.status_code == 422
    assert form_data(response, "entry")["hand"] == ["k k 3 4 5 6", bad]
    good, refused = response.context["form"].hands
    assert (bool(good.error), bool(refused.error)) == (False, True)
    assert response.text.count('aria-invalid="true"') == 1
    assert summary(game)["holes"] == []


@pytest.mark.parametrize("hands", [(), (7,), (7, 12, 4)])
def test_one_hand_for_each_player(game, post_hole, hands):
    assert post_hole(game, 1, *hands).status_code == 422


def test_no_hole_is_skipped_or_added_after_the_end(start, post_hole):
    game = start(holes=1)
    assert post_hole(game, 2, 7, 12).status_code == 409
    post_hole(game, 1, 7, 12)
    assert post_hole(game, 2, 7, 12).status_code == 409


@pytest.mark.parametrize("closer", ["1", " 1 ", "01", "+1"])
def test_who_knocked(start, post_hole, closer):
    game = start(game="husarengolf")
    assert post_hole(game, 1, 9, 14, closer=closer).status_code == 302
    assert game.seats.get(results__closed=True).name == "Ben"


@pytest.mark.parametrize("closer", ["2", "3", "-1", "Ana"])
def test_the_knocker_has_a_hand(start, post_hole, closer):
    game = start("Ana", "Ben", "Cy", game="husarengolf")
    assert post_hole(game, 1, 9, 14, "", out=game.seats.last().pk, closer=closer).status_code == 422


def test_penalty_points_alone_are_a_choice(start, post_hole, summary):
    game = start(game="husarengolf")
    assert post_hole(game, 1, 0, 5).status_code == 422
    assert post_hole(game, 1, 0, 5, points_only="on").status_code == 302
    [hole] = summary(game)["holes"]
    assert (hole["scores"], hole["points"]) == ([None, None], [0, 5])


def test_sitting_out_costs_the_highest_points(start, post_hole, summary):
    game = start("Ana", "Ben", "Cy")
    assert post_hole(game, 1, "", "", "", out=[s.pk for s in game.seats.all()]).status_code == 422
    post_hole(game, 1, 7, 12, "", out=game.seats.last().pk)
    [hole] = summary(game)["holes"]
    assert (hole["scores"], hole["points"]) == ([7, 12, None], [7, 12, 12])


def test_a_fifth_king_can_be_overruled(game, member, post_hole):
    response = post_hole(game, 1, "K K K K 3 4", "K 5 6 7 8 9", overruled="")
    assert response.status_code == 422
    again = member.post(f"/games/{game.slug}/holes/1", form_data(response, "entry"))
    assert again.status_code == 302


def test_a_hand_never_lands_on_a_newcomer(game, member, post_hole, summary):
    ana, ben = game.seats.all()
    member.post(f"/games/{game.slug}/players", {"name": "Cy", "after": ana.pk})
    response = post_hole(game, 1, 7, 12, seat=[ana.pk, ben.pk])
    assert response.status_code == 409
    assert form_data(response, "entry")["hand"] == ["7", "", "12"]
    assert summary(game)["holes"] == []


def test_a_broken_entry_id_is_replaced(game, member, post_hole):
    response = post_hole(game, 1, 7, 12, entry="x" * 65)
    assert response.status_code == 422
    again = member.post(f"/games/{game.slug}/holes/1", form_data(response, "entry"))
    assert again.status_code == 302


def test_htmx_gets_the_card_and_the_next_form(game, post_hole):
    response = post_hole(game, 1, 7, 12, headers=HTMX)
    assert response.status_code == 200
    assert 'id="card"' in response.text
    assert "<html" not in response.text
    assert f'action="/games/{game.slug}/holes/2"' in response.text


def test_a_preview_names_the_closer_and_stores_nothing(game, member, snapshot):
    before = snapshot()
    response = member.get(
        f"/games/{game.slug}/holes/1/preview", {"hand": ["9 2 K 9 5 A", "7"], "closer": 1}
    )
    assert "<bdi>Ben</bdi> went out." in response.text
    assert snapshot() == before
