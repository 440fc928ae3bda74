from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from scorer.models import Game, Role
from scorer.services.links import club_link
from tests.support.phone import Phone


class Clock:
    now = datetime(2026, 3, 10, 12, tzinfo=UTC)

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock.now)
    return clock


@pytest.fixture
def new_phone(club):
    def new_phone():
        browser = Client()
        browser.get(club_link(club, Role.MEMBER).get_absolute_url())
        return browser

    return new_phone


@pytest.fixture
def daily(new_phone):
    """Sit down at the daily deal, on a new phone unless told."""

    def daily(name, on=None, **fields):
        browser = on or new_phone()
        response = browser.post("/play/daily", {"player": name, **fields})
        assert response.status_code == 302
        return Phone(browser, Game.objects.get(slug=response.url.split("/")[2]))

    return daily
