"""What no page sends, and names that look like markup, on every route."""

import pytest
from django.db import transaction
from django.utils.html import escape
from django.utils.http import urlencode

from tests.support.routes import FIELDS, PAGES, ROUTES, WRITES, url_for

ODD = ["", "\0", "1\0", "9" * 30, "9" * 5000, "-1", "1e999", "nan", "²", "%(x)s", "\u202e"]
KEYS = {
    "home": "deleted",
    "enter-code": "code",
    "new-club": "name",
    "club": "name",
    "connect": "role",
    "issue-code": "role",
    "new-game": "game player holes target dealer handicap layout jokers decks",
    "new-digital-game": "game player hints memory_aid two",
    "change-rules": "layout closer_penalty closer-1 confirm",
    "history": "player game since until where state page",
    "statistics": "game since until bots",
    "player": "game since",
    "merge-player": "into",
    "game-details": "day place note",
    "coach": "game players grid top drawn closer rounds king",
    "import": "upload file",
    "hole": "hand seat out closer points_only version entry overruled",
    "preview-hole": "hand seat out closer points_only",
    "undo-hole": "version",
    "add-player": "name start after",
    "edit-player": "name start",
    "daily": "player day",
    "daily-zone": "zone",
    "practice": "player",
    "puzzle": "puzzle tries move",
    "puzzle-answer": "puzzle",
    "progress": "game",
    "evenings": "page",
    "new-evening": "game player guests name date table_size holes uid",
    "seat-sitting": "seating seen",
    "evening-people": "player guests",
    "evening-seats": "one other",
    "evening-options": "name date table_size table_names",
    "evening-games": "games",
    "gather-evening": "games uid",
    "new-season": "name game title since until best",
}


@pytest.mark.parametrize("name", KEYS)
def test_an_odd_field_is_no_server_error(name, game, organiser, post_hole):
    post_hole(game, 1, 7, 12)
    send = organiser.post if name in WRITES else organiser.get
    url = url_for(name, game)
    for key in KEYS[name].split():
        for odd in ODD:
            value = [odd, "4"] if key in {"hand", "player"} else odd
            with transaction.atomic():
                status = send(url, FIELDS | {"top": "5", key: value}).status_code
                assert status in {200, 302, 409, 422}, (key, odd)
                transaction.set_rollback(True)


@pytest.mark.parametrize("number", [0, 2**15, 2**63, 10**40])
def test_an_odd_number_in_the_address_scores_nothing(number, game, organiser, summary):
    before = summary(game)
    for name, parameters in ROUTES.items():
        if {"number", "seat", "club", "player"} & set(parameters):
            url = url_for(name, game, number=number, seat=number, club=number, player=number)
            for send in organiser.get, organiser.post:
                assert send(url, FIELDS).status_code in {302, 404, 405, 409, 422}, name
    assert summary(game) == before


@pytest.mark.parametrize("hand", [["1"] * 2000, ["1" * 3_000_000, "2"]], ids=["many", "long"])
def test_too_much_is_413(game, member, summary, hand):
    body = urlencode({"hand": hand}, doseq=True)
    response = member.post(url_for("hole", game), body, "application/x-www-form-urlencoded")
    assert response.status_code == 413
    assert summary(game)["holes"] == []


@pytest.mark.parametrize("holes", [1, 9], ids=["finished", "in progress"])
def test_names_stay_text(holes, start, organiser, post_hole):
    markup = "\"'><xss>{{7}}%(x)s"
    organiser.post("/club/", {"name": markup})
    game = start(markup, "Ben", game="husarengolf", holes=holes)
    post_hole(game, 1, 9, 14, closer=0)
    responses = [organiser.get(url_for(name, game)) for name in PAGES]
    responses = [each for each in responses if each["Content-Type"] != "application/json"]
    responses += [
        organiser.get(url_for("preview-hole", game), {"hand": [9, 14], "closer": 0}),
        organiser.post("/games/new", {"game": markup, "player": [markup, markup]}),
        organiser.post(url_for("add-player", game), {"name": markup}),
        post_hole(game, 1, 10, 14),
        post_hole(game, 1, markup, 14, entry=markup, version=markup),
    ]
    assert escape(markup) in organiser.get(game.get_absolute_url()).text
    for response in responses:
        assert "<xss" not in response.text, response.request["PATH_INFO"]
