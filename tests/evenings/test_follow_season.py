import csv
import io
import json
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from scorer.models import Club, Season
from scorer.models.season_tables import season_tables
from scorer.services.links import renew_links
from scorer.transfer.demo import fill
from tests.support.markup import form_data
from tests.transfer.importing import exported, imported, propose

TERMS = {"name": "Spring", "game": "golf", "since": "2025-03-01", "until": "2025-03-31"}


@pytest.fixture
def spring(gathered, member):
    """Ana has 100, 0, 50 and Ben 50, 100, 0. =Cy has 0, misses one, and has 100."""
    gathered({"Ana": 1, "Ben": 2, "=Cy": 3}, day="2025-03-01")
    gathered({"Ana": 1, "Ben": 9}, day="2025-02-28")
    gathered({"Ana": 2, "Ben": 3, "=Cy": 1}, day="2025-03-31")
    gathered({"Ana": 9, "Ben": 2}, day="2025-03-15")
    return member.post("/seasons/new", TERMS | {"best": 2}).url


def ranking(browser, url):
    players = browser.get(f"{url[:-1]}.json").json()["players"]
    return [(each["rank"], each["name"], each["score"]) for each in players]


def test_the_best_evenings_within_its_dates_count(spring, member, night):
    other_game = night(["Ana", "Ben"], game="husarengolf", date="2025-03-10")
    other_game.play({"Ana": 9, "Ben": 20})
    assert ranking(member, spring) == [(1, "Ana", 150), (1, "Ben", 150), (3, "=Cy", 100)]
    member.post(f"{spring}edit", TERMS | {"best": 1})
    assert {rank for rank, _name, _score in ranking(member, spring)} == {1}


def test_the_spreadsheet_has_results_drops_attendance_and_moves(spring, member):
    text = member.get(f"{spring}table.csv").content.decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(text))
    assert heading[6:] == ["2025-03-01", "2025-03-15", "2025-03-31"]
    assert rows == [
        ["1", "Ana", "150.00", "3", "1", "'2025-03-15", "100.00", "0.00", "50.00"],
        ["1", "Ben", "150.00", "3", "0", "'2025-03-31", "50.00", "100.00", "0.00"],
        ["3", "'=Cy", "100.00", "2", "0", "", "0.00", "", "100.00"],
    ]


def test_the_page_has_them_too(spring, reader):
    page = reader.get(spring).text
    assert (page.count("<s>0</s>"), page.count("▲1"), "2 of 3 evenings" in page) == (2, 1, True)


def test_champions_are_on_their_pages_once_it_is_over(spring, member, club):
    def champions():
        pages = {one.name: member.get(f"/players/{one.pk}/").text for one in club.players.all()}
        return {name for name, page in pages.items() if "Champion" in page}

    assert champions() == {"Ana", "Ben"}
    member.post(f"{spring}edit", TERMS | {"until": "2199-01-01"})
    assert champions() == set()


def test_the_readers_link_shows_this_season_alone_until_links_are_renewed(spring, member, club):
    link = re.search(r"/seasons/\w+/\?key=\w+", member.get(f"{spring}share").text)[0]
    key, phone = link.partition("/?")[2], Client()
    other = member.post("/seasons/new", TERMS).url
    page = phone.get(link)
    assert (
        "Ben" in page.text,
        club.name in page.text,
        "/evenings/" in page.text.replace("/static/evenings/", ""),
    ) == (True, False, False)
    assert phone.get(f"{spring}table.csv?{key}").status_code == 200
    evening = club.evenings.first().get_absolute_url()
    for path in other, evening, "/games/", f"{spring}edit", f"{spring}share":
        assert phone.get(f"{path}?{key}").status_code == 404, path
    renew_links(club)
    assert phone.get(link).status_code == 404


def test_a_stale_change_is_refused_and_a_repeated_one_is_not(member):
    url = member.post("/seasons/new", TERMS).url + "edit"
    shown = form_data(member.get(url)) | {"game": "golf"}
    statuses = [member.post(url, shown | {"best": best}).status_code for best in (3, 3, 4)]
    assert (statuses, Season.objects.get().best) == ([302, 302, 409], 3)


def test_it_cannot_end_before_it_begins(member):
    response = member.post("/seasons/new", TERMS | {"until": "2025-02-01"})
    assert (response.status_code, "cannot be before" in response.text) == (422, True)


def test_each_title_of_another_game_has_its_own_season(night, member):
    for title, winner, loser in ("Rummy", "Ana", "Ben"), ("Uno", "Ben", "Ana"):
        evening = night(["Ana", "Ben"], game="other", title=title, date="2025-03-10")
        evening.play({winner: 1, loser: 2})
    url = member.post("/seasons/new", TERMS | {"game": "other", "title": "RUMMY"}).url
    assert ranking(member, url) == [(1, "Ana", 100), (2, "Ben", 0)]


def test_the_queries_do_not_grow_with_evenings(spring, member, gathered):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            for url in spring, "/evenings/":
                member.get(url)
        return len(asked)

    few = queries()
    gathered({"Di": 1, "Ed": 2}, {"Ana": 1, "Ed": 2}, day="2025-03-20")
    member.post("/seasons/new", TERMS)
    assert queries() == few


def nights_of(club):
    export = json.loads(exported(club))
    return export["evenings"], export["seasons"]


def test_evenings_and_seasons_come_back_from_an_export_once(spring, club, night):
    tonight = night("ABCD", name="Tuesday", table_size=2)
    tonight.post("options", name="Tuesday", table_names="Window")
    tonight.post("people", player=list("ABCDE"))
    file = exported(club)
    copy = imported(file, imported(file))
    assert nights_of(copy) == nights_of(club)
    [table] = season_tables(copy, list(copy.seasons.all()))
    assert [one.name for one in table.leaders] == ["Ana", "Ben"]


def test_a_deleted_evening_comes_back_though_no_game_is_new(spring, club, member):
    file, before = exported(club), nights_of(club)
    member.post(f"{club.evenings.first().get_absolute_url()}delete")
    assert (propose(club, file).changes, len(propose(club, file).new_nights)) == (0, 1)
    url = member.post("/import", {"text": file}).url
    confirm = re.search(r'name="confirm"\s+value="(\w+)"', member.get(url).text)[1]
    member.post(url, {"confirm": confirm})
    assert nights_of(club) == before


def test_the_demo_has_a_past_and_a_running_season(db):
    fill(club := Club.objects.create(name="Demo"), 60)
    tables = season_tables(club, list(club.seasons.all()))
    assert [(each.season.is_past, len(each.evenings)) for each in tables] == [(False, 4), (True, 3)]
    assert club.games.count() == 60


def test_an_import_brings_no_game_back_that_an_evening_has_left_out(gathered, played, member, club):
    evening, other = gathered({"Ana": 1, "Ben": 2}, {"Cy": 1, "Di": 2}), played([5, 6])
    file, kept = exported(club), evening.games()[0]
    evening.post("games", games=[kept.slug])
    member.post(f"/games/{other.slug}/delete")
    imported(file, club)
    assert evening.games() == [kept]
