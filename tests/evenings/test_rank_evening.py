"""Rankings against examples that were worked out on paper."""

from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext


def test_ties_unequal_tables_and_a_latecomer(gathered):
    night = gathered(
        {"Ana": 3, "Ben": 8, "Cy": 8, "Di": 20},  # 100, 50, 50, 0
        {"Ed": 1, "Fay": 2, "Gus": 30},  # 100, 50, 0
        {"Ana": 9, "Ed": 4, "Hal": 5, "Gus": 12},  # 33⅓, 100, 66⅔, 0
        {"Ben": 7, "Cy": 7, "Fay": 15},  # 75, 75, 0
    )
    assert list(map(len, night.json()["sittings"])) == [2, 2]
    assert night.ranking() == [
        (1, "Ed", 100),
        (2, "Hal", 66.7),  # 5 points a hole, against Ana's 6.
        (3, "Ana", 66.7),
        (4, "Ben", 62.5),
        (4, "Cy", 62.5),
        (6, "Fay", 25),
        (7, "Di", 0),  # 20, against Gus's 21.
        (8, "Gus", 0),
    ]


def test_where_the_highest_total_wins_so_does_the_higher_average(night):
    rummy = night("ABCD", table_size=2, game="other", title="Rummy", wins="highest")
    (a, b), (c, d) = rummy.tables()
    rummy.play({a: 50, b: 10, c: 90, d: 20})
    assert [name for _rank, name, _score in rummy.ranking()] == [c, a, d, b]


def test_a_correction_and_a_deleted_game_change_it_at_once(gathered, member, post_hole):
    night = gathered({"Ana": 3, "Ben": 8}, {"Ana": 1, "Ben": 2})
    first, second = night.games(0)[0], night.games(1)[0]
    post_hole(first, 1, 9, 8, version=1)
    assert night.ranking() == [(1, "Ana", 50), (1, "Ben", 50)]
    member.post(f"/games/{second.slug}/delete")
    assert night.ranking() == [(1, "Ben", 100), (2, "Ana", 0)]
    member.post(f"/games/{second.slug}/restore")
    assert night.ranking() == [(1, "Ana", 50), (1, "Ben", 50)]


def test_it_survives_a_merge(gathered, organiser, club):
    night = gathered({"Ana": 3, "Ben": 8}, {"Anna": 9, "Ben": 2})
    typo, ana = (club.players.get(name=name) for name in ("Anna", "Ana"))
    assert organiser.post(f"/players/{typo.pk}/merge", {"into": ana.pk}).status_code == 302
    assert night.ranking() == [(1, "Ben", 50), (2, "Ana", 50)]


def test_the_page_shows_how_a_figure_came_about(gathered, reader):
    page = " ".join(reader.get(gathered({"Ana": 3, "Ben": 8, "Cy": 9}).url).text.split())
    assert "2nd of 3 </span> <b>50.0</b>" in page


def test_the_picture_has_the_ranking_as_text(gathered, reader):
    night = gathered({"<Ana>": 3, "Ben": 8})
    picture = ElementTree.fromstring(reader.get(f"{night.url}picture.svg").text)
    texts = [text.strip() for text in picture.itertext() if text.strip()]
    assert texts[-9:-1] == ["1", "An", "<Ana>", "100.0", "2", "Be", "Ben", "0.0"]


@pytest.mark.parametrize("path", ["/", "/board", "/codes", "/seats", "/picture.svg", ".json"])
def test_the_queries_do_not_grow_with_tables_or_sittings(night, member, path):
    def queries(people, sittings):
        hands = {f"P{number}": number for number in range(people)}
        evening = night(hands)
        for sitting in range(2, sittings + 1):
            evening.play(hands)
            evening.post(f"sittings/{sitting}", seating="standing")
        member.get(evening.url[:-1] + path)
        with CaptureQueriesContext(connection) as asked:
            assert member.get(evening.url[:-1] + path).status_code == 200
        return len(asked)

    assert queries(4, 2) == queries(20, 3)
