import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from scorer.display.words import day
from scorer.models import Club, Game
from scorer.transfer.demo import fill
from tests.support.markup import elements
from tests.support.routes import PAGES, url_for


def charted(page):
    """Each line's figures, read off the page's one chart against its own axis."""
    axis = re.findall(r'x="-8" y="([\d.]+)%".*?>([\d.]+)</text>', page.text, re.DOTALL)
    (_bottom, low), *_others, (_top, high) = [(float(y), float(figure)) for y, figure in axis]
    lines = [found["points"].split() for tag, found in elements(page) if tag == "polyline"]
    depths = [[float(point.partition(",")[2]) for point in line] for line in lines]
    return [[round(high - y * (high - low) / 100) for y in line] for line in depths]


def listed(browser, **query):
    return browser.get("/games/", query).context["games"]


def test_the_filter_is_in_the_url(member, played, start, deal):
    old = played([1, 2], players=["Jürgen", "Ben"])
    member.post(url_for("game-details", old), {"day": "2025-07-12"})
    unfinished, digital = start(game="husarengolf"), deal().game
    assert listed(member) == [digital, unfinished, old]
    assert listed(member, player="JÜRGEN ") == [old]
    assert listed(member, game="husarengolf") == [unfinished]
    assert listed(member, since="2025-07-12", until="2025-07-12") == [old]
    assert listed(member, where="digital") == [digital]
    assert listed(member, where="table", state="unfinished") == [unfinished]
    assert member.get("/games/", {"since": "soon"}).status_code == 422


def test_pages_keep_the_filter_and_miss_no_game(member, club):
    fill(club, 45)
    assert "?where=table&amp;page=2" in member.get("/games/?where=table").text
    assert [g for page in (1, 2, 3) for g in listed(member, page=page)] == list(club.games.all())


def test_games_stand_under_their_day_and_lead_with_their_winner(member, played):
    games = [played([9, 1]), played([1, 9]), played([3, 3]), played([2, 9])]
    for game, days in zip(games, (800, 1, 0, 0), strict=True):
        Game.objects.filter(pk=game.pk).update(played_at=timezone.now() - timedelta(days=days))
    text = " ".join(strip_tags(member.get("/games/").text).split())
    long_ago = day(timezone.now() - timedelta(days=800))
    assert re.findall(f"Today|Yesterday|{long_ago}|\\w+ won|A shared win", text) == [
        *("Today", "Ana won", "A shared win"),
        *("Yesterday", "Ana won", long_ago, "Ben won"),
    ]


def test_one_hole_has_no_chart(member, played):
    assert member.get(played([1, 9]).get_absolute_url()).text.count("<polyline") == 0
    assert member.get(played([1, 9], [2, 2]).get_absolute_url()).text.count("<polyline") == 2


def test_dates_are_the_viewers(member, game):
    Game.objects.update(played_at=datetime(2025, 7, 12, 23, 30, tzinfo=UTC))
    member.cookies["golfscore_zone"] = "Europe/Berlin"
    assert "13 Jul 2025" in member.get("/games/").text
    assert listed(member, since="2025-07-13") == [game]
    for nonsense in "../etc", "Europe", "x" * 500:
        member.cookies["golfscore_zone"] = nonsense
        assert "12 Jul 2025" in member.get("/games/").text


def test_a_finished_game_tells_its_story(member, played):
    game = played([20, 2], ["K 2 A K 4 3", 30], [9, 5], [10, 0])
    member.post(
        url_for("game-details", game), {"day": "2025-07-12", "place": "Hut", "note": "Rain"}
    )
    page = member.get(game.get_absolute_url())
    assert page.context["story"].facts == [
        "The lead changed hands 2 times.",
        "Best hand: Ben with 0 (Hole 4).",
        "The comeback: Ben was 6 behind after Hole 2.",
    ]
    assert page.context["story"].as_text.endswith("2025 · Hut\n1. Ben 37\n2. Ana 45")
    assert all(part in page.text for part in ("Rain", 'class="column matched"'))
    assert charted(page) == [[0, 20, 26, 35, 45], [0, 2, 32, 37, 37]]


def test_the_comeback_is_the_winners_widest_gap(member, played):
    story = member.get(played([20, 2], [9, 0], [0, 40]).get_absolute_url()).context["story"]
    assert story.facts[-1] == "The comeback: Ana was 27 behind after Hole 2."


@pytest.fixture
def queries_per_page(organiser, played):
    game = played([7, 12], players=["Mei", "Ben"])

    def count():
        counts = {}
        for name in set(PAGES) - {"join"}:
            organiser.get(url := url_for(name, game))
            with CaptureQueriesContext(connection) as queries:
                organiser.get(url)
            counts[name] = len(queries)
        return counts

    return count


def test_no_page_asks_more_of_the_database_as_games_pile_up(queries_per_page):
    club = Club.objects.get()
    fill(club, 60)
    few = queries_per_page()
    fill(club, 400, seed=1)
    assert queries_per_page() == few
