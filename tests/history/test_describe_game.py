"""Date, place, note."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from scorer.models import Game
from scorer.models.games import MAX_NOTE_LENGTH
from tests.support.markup import form_data
from tests.support.routes import url_for


@pytest.fixture
def url(game):
    return url_for("game-details", game)


def test_the_second_phone_sees_both_notes_and_loses_nothing(url, member, guest):
    first, second = (form_data(phone.get(url)) for phone in (member, guest))
    for _tap in range(2):
        assert member.post(url, first | {"place": "Hut", "note": "Rain"}).status_code == 302
    late = guest.post(url, second | {"place": "Porch", "note": "Cake"})
    assert (late.status_code, Game.objects.get().note) == (409, "Rain")
    assert all(typed in late.text for typed in ("Hut", "Rain", "Cake</textarea>"))
    assert form_data(late)["place"] == ["Porch"]
    assert guest.post(url, form_data(late) | {"note": "Rain, cake"}).status_code == 302
    assert Game.objects.get().note == "Rain, cake"


def test_a_mistake_in_a_late_form_does_not_make_it_current(url, member, guest):
    late = form_data(guest.get(url))
    member.post(url, late | {"note": "Rain"})
    again = form_data(guest.post(url, late | {"day": "soon"}))
    assert guest.post(url, again | {"day": late["day"], "note": "Cake"}).status_code == 409


def test_a_hole_that_was_saved_meanwhile_is_no_conflict(game, url, member, post_hole):
    shown = form_data(member.get(url))
    post_hole(game, 1, 7, 12)
    assert member.post(url, shown | {"note": "Rain"}).status_code == 302


@pytest.mark.parametrize(
    ("zone", "day", "status"),
    [
        ("UTC", "2025-07-12", 302),
        ("UTC", "2025-07-13", 422),
        ("Pacific/Auckland", "2025-07-13", 302),
        ("Pacific/Auckland", "2042-01-01", 422),
        ("UTC", "", 422),
    ],
)
def test_the_date_is_not_after_the_viewers_today(url, member, monkeypatch, zone, day, status):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2025, 7, 12, 22, tzinfo=UTC))
    member.cookies["golfscore_zone"] = zone
    assert member.post(url, {"day": day}).status_code == status


def test_a_line_break_counts_once(url, member):
    note = "x\n" * (MAX_NOTE_LENGTH // 2 - 1) + "xx"
    sent = {"day": "2025-07-12", "note": note.replace("\n", "\r\n")}
    assert member.post(url, sent).status_code == 302
    assert member.post(url, sent | {"note": sent["note"] + "x"}).status_code == 422
    assert Game.objects.get().note == note


@pytest.fixture
def undated(played):
    """Ana's one loss, which was added after her wins."""
    played([1, 9])
    played([1, 9])
    game = played([30, 9])
    Game.objects.filter(pk=game.pk).update(played_at=None)
    return game


def test_an_unknown_date_is_said_listed_last_and_in_no_range(undated, member):
    for page in "/", "/games/", "/stats/", undated.get_absolute_url():
        assert "date unknown" in member.get(page).text.lower(), page
    assert member.get("/games/").context["games"][-1] == undated
    assert member.get("/").context["home"].recent[-1] == undated
    tomorrow = timezone.localdate() + timedelta(days=1)
    for period in {"since": "1900-01-01"}, {"until": tomorrow}:
        assert len(member.get("/games/", period).context["games"]) == 2
        assert member.get("/stats/", period).context["board"].games == 2


def test_an_unknown_date_is_the_oldest_in_statistics(undated, member):
    assert member.get(url_for("player", undated)).context["career"].current_streak == 2


def test_an_unknown_date_can_be_left_or_set(undated, member):
    url = url_for("game-details", undated)
    assert form_data(member.get(url))["day"] == [""]
    member.post(url, {"day": "", "note": "From the drawer"})
    undated.refresh_from_db()
    assert (undated.played_at, undated.note) == (None, "From the drawer")
    member.post(url, {"day": "1987-08-09"})
    undated.refresh_from_db()
    assert str(undated.played_at.date()) == "1987-08-09"
