import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from scorer.models import Evening, Game, Player
from scorer.models.evenings import MAX_PEOPLE, MAX_SITTINGS
from tests.support.markup import form_data

HANDS = {name: total for total, name in enumerate("ABCDEFGHIJKLMN")}


def test_ticked_players_and_typed_guests_are_seated_by_the_chosen_rules(night, played):
    played([1, 2])
    evening = night(["ana ", "Ben"], guests="Cy\r\n\r\nDi, Ed; Fay", table_size=3, jokers=-2)
    assert evening.seated() == ["Ana", "Ben", "Cy", "Di", "Ed", "Fay"]
    assert [dict(game.ruleset.house_rules) for game in evening.games()] == [{"jokers": "-2"}] * 2


def test_two_taps_start_one_evening(member):
    fields = form_data(member.get("/evenings/new")) | {"game": "golf", "guests": "A\nB"}
    assert member.post("/evenings/new", fields).url == member.post("/evenings/new", fields).url
    assert (Evening.objects.count(), Game.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"player": ["A"]}, "takes 2 to 200 people"),
        ({"player": range(MAX_PEOPLE + 1)}, "takes 2 to 200 people"),
        ({"guests": "a"}, "A is in twice"),
        ({"date": timezone.localdate() + timedelta(2)}, "still to come"),
        ({"table_size": 9}, "less than or equal to 8"),
    ],
)
def test_bad_input_says_why_and_stores_nothing(member, fields, cause):
    response = member.post("/evenings/new", {"game": "golf", "player": ["A", "B"]} | fields)
    assert (response.status_code, cause in response.text) == (422, True)
    assert (Evening.objects.count(), Player.objects.count()) == (0, 0)


def test_the_largest_evening(night):
    assert len(night(map(str, range(MAX_PEOPLE))).json()["sittings"][0]) == 50


def test_the_most_sittings(night):
    evening = night("AB")
    statuses = [evening.post(f"sittings/{n}").status_code for n in range(2, MAX_SITTINGS + 2)]
    assert statuses == [302] * (MAX_SITTINGS - 1) + [422]


def test_the_next_evening_starts_from_the_last(night, member):
    last = night("ABC", name="Tuesday", table_size=3, holes=5)
    last.post("options", name="Tuesday", table_names="Window\n\nBar")
    page = member.get("/evenings/new")
    fields = form_data(page)
    assert (fields["holes"], fields["name"]) == (["5"], ["Tuesday"])
    assert (page.text.count("data-came-last"), "have been drawn" in page.text) == (3, True)
    assert night("ABCD").games()[0].table_name == "Window"


def test_by_standing_the_leaders_sit_together_and_a_latecomer_last(night):
    evening = night("ABCDEFGH")
    evening.play(HANDS)
    order = [name for _rank, name, _score in evening.ranking()]
    evening.post("people", player=list("ABCDEFGH"), guests="Late")
    evening.post("sittings/2", seating="standing")
    assert evening.tables() == [order[:5], [*order[5:], "Late"]]


def test_two_organisers_get_one_sitting(night):
    evening = night("ABCDEFGH")
    evening.play(HANDS)
    seen = evening.evening.version
    for seating in "mix", "standing":
        assert evening.post("sittings/2", seating=seating, seen=seen).status_code == 302
    assert (len(evening.json()["sittings"]), Game.objects.count()) == (2, 4)
    assert evening.post("sittings/4", seating="mix").status_code == 409
    assert evening.post("sittings/3", seating="luck").status_code == 422


def test_a_table_that_never_finishes_blocks_nobody_and_counts_when_it_does(night):
    evening = night("ABCDEFGH")
    quick, slow = evening.games()
    evening.play(HANDS, [quick])
    evening.post("sittings/2", seating="mix")
    assert (len(evening.seated()), len(evening.ranking())) == (8, 4)
    evening.play(HANDS, [slow])
    assert len(evening.ranking()) == 8


def test_whoever_leaves_keeps_their_result_and_is_not_seated_again(night):
    evening = night("ABCDEFGH")
    evening.play(HANDS)
    evening.post("people", player=list("BCDEFGH"))
    evening.post("sittings/2", seating="mix")
    assert evening.seated() == list("BCDEFGH")
    assert evening.ranking()[0] == (1, "A", 100)
    evening.post("people", player=list("CDEFGH"))
    assert evening.seated() == list("CDEFGH")


def test_a_stale_roll_sends_no_latecomer_home(night, member):
    evening = night("ABCD")
    stale = form_data(member.get(f"{evening.url}people"))
    evening.post("people", player=list("ABCDE"))
    assert evening.post("people", **stale).status_code == 409


def test_seats_are_swapped_until_a_table_begins(night):
    evening = night("ABCDEFGH", holes=2)
    (a, b, *first), (c, d, *second) = evening.tables()
    swap = {"one": evening.spot(a), "other": evening.spot(c)}
    assert [evening.post("seats", **swap).status_code for _tap in range(2)] == [302, 422]
    assert evening.tables() == [[c, b, *first], [a, d, *second]]
    evening.post("seats", one=evening.spot(b), other="2-0")
    assert evening.tables() == [[c, *first], [a, d, *second, b]]
    evening.play(HANDS, evening.games()[:1])
    assert evening.post("seats", one=evening.spot(a), other=evening.spot(c)).status_code == 422


def test_a_latecomer_joins_a_table_that_has_begun(night, totals):
    evening = night("ABC", holes=2)
    evening.play({"A": 1, "B": 5, "C": 9})
    evening.post("people", player=list("ABC"), guests="Late")
    assert evening.post("seats", one=evening.spot("Late"), other="1-0").status_code == 302
    assert totals(evening.games()[0]) == {"A": 1, "B": 5, "C": 9, "Late": 9}


def test_a_draw_is_taken_back_only_until_it_has_a_score(night):
    evening = night("ABCDEFGH")
    assert evening.post("sittings/1/undo").status_code == 302
    assert (evening.json()["sittings"], Game.objects.kept().count()) == ([], 0)
    evening.post("sittings/1")
    evening.play(HANDS, evening.games()[:1])
    assert (evening.post("sittings/1/undo").status_code, Game.objects.kept().count()) == (409, 2)


def test_deleting_an_evening_keeps_what_was_played(night):
    evening = night("ABCDEFGH")
    played = evening.games()[:1]
    evening.play(HANDS, played)
    evening.post("delete")
    assert (list(Game.objects.kept()), Evening.objects.count()) == (played, 0)


def test_a_tables_code_opens_that_game_and_nothing_else(night, member):
    evening, phone = night("ABCDEFGH"), Client()
    phone.get(re.search(r"/join/[\w-]+", member.get(f"{evening.url}codes").text)[0])
    own, other = (f"/games/{game.slug}/holes/1" for game in evening.games())
    statuses = [phone.post(url, {"hand": [1, 2, 3, 4]}).status_code for url in (own, other)]
    assert (statuses, phone.get(evening.url).status_code) == ([302, 404], 404)


def test_the_home_page_leads_to_my_table(night, reader):
    evening = night("ABCDEFGH")
    reader.post("/me", {"name": evening.tables()[1][0]})
    page = reader.get("/").text
    assert [game.slug in page for game in evening.games()] == [False, True]


def test_games_are_added_and_left_out_afterwards(gathered, played):
    evening = gathered({"Ana": 1, "Ben": 2}, {"Cy": 1, "Di": 2})
    (first, second), third = evening.games(), played([9, 2])
    assert evening.post("games", games=[first.slug, third.slug]).status_code == 302
    assert evening.json()["sittings"] == [[first.slug], [third.slug]]
    assert Game.objects.get(evening=None) == second


def test_games_by_other_rules_are_not_gathered(member, played):
    games = [played([1, 2]).slug, played([11, 12], game="husarengolf").slug]
    response = member.post("/evenings/gather", {"games": games})
    assert (response.status_code, "these games differ" in response.text) == (422, True)
    assert not Evening.objects.exists()


def test_holes_that_wait_on_a_phone_outlast_a_draw_that_is_taken_back(night, member, post_hole):
    evening = night("AB")
    [game] = evening.games()
    evening.post("sittings/1/undo")
    member.post(f"/games/{game.slug}/restore")
    assert post_hole(game, 1, 3, 4).status_code == 302


def test_a_side_game_does_not_displace_the_sitting_that_is_being_played(night, played):
    evening = night("ABCD")
    [running], side = evening.games(), played([1, 2], players="AB")
    evening.post("games", games=[running.slug, side.slug])
    assert evening.json()["sittings"] == [[side.slug], [running.slug]]


def test_a_table_that_is_deleted_for_good_sends_nobody_home(night, organiser):
    evening = night("ABCDEFGH")
    evening.play(HANDS)
    url = evening.games()[0].get_absolute_url()
    assert [organiser.post(url + step).status_code for step in ("delete", "purge")] == [302, 302]
    evening.post("sittings/2")
    assert evening.seated() == list("ABCDEFGH")


def test_a_latecomer_who_played_no_hole_has_no_result_and_lifts_nobody(night, member):
    evening = night("AB", holes=2)
    evening.play({"A": 1, "B": 5})
    url = evening.games()[0].get_absolute_url()
    member.post(f"{url}players", {"name": "Late", "start": 50})
    member.post(f"{url}end")
    assert evening.ranking() == [(1, "A", 100), (2, "B", 0)]
    terms = {"name": "All", "game": "golf", "since": "2020-01-01", "until": "2199-01-01"}
    season = member.post("/seasons/new", terms).url
    assert [one["score"] for one in member.get(f"{season[:-1]}.json").json()["players"]] == [100, 0]


def test_another_date_takes_the_games_along(night):
    evening = night("AB", date="2025-03-10")
    evening.post("options", date="2025-03-03")
    assert str(timezone.localdate(evening.games()[0].played_at)) == "2025-03-03"


def test_games_against_bots_are_offered_but_not_ticked(member, played, deal):
    game = played([1, 2])
    deal()
    page = member.get("/evenings/gather")
    assert (len(page.context["form"].offered), form_data(page)["games"]) == (2, [game.slug])
