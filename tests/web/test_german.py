import re

import pytest

from tests.support.routes import url_for


@pytest.fixture
def german(member):
    member.defaults["HTTP_ACCEPT_LANGUAGE"] = "de-AT,de;q=0.9"
    return member


def test_it_follows_the_browser_and_can_be_switched(german):
    assert "Neues Spiel aufschreiben" in german.get("/").text
    german.post("/language", {"language": "en"})
    assert "Score a new game" in german.get("/").text


def test_cards_keys_and_the_rules_errors_are_german(german, game, post_hole):
    page = post_hole(game, 1, "B D 3", 99).text
    assert re.search(r'data-card="J"\s*>B<', page)
    assert "Ein Blatt braucht 6 Karten, dieses hat 3." in page
    assert "5 × D" in post_hole(game, 1, "D D D D D 2", 9, overruled="").text


def test_dates_and_numbers_are_german(german, played):
    game = played([1, 2], [2, 2])
    german.post(url_for("game-details", game), {"day": "24.03.2025"})
    assert "24. März 2025" in german.get(url_for("history", game)).text
    assert "<b>1,5</b>" in german.get(url_for("player", game)).text
