"""Clubs, devices and names that were stored before the migrations that change them."""

from datetime import UTC, datetime
from importlib import import_module

from django.apps import apps
from django.db import connection

from scorer.models import Club, Device
from scorer.rules.names import name_key

FOUNDED = datetime(2025, 7, 12, 20, 15, 1, 234, tzinfo=UTC)


def migration(name):
    return import_module(f"scorer.migrations.{name}")


def test_a_club_gets_the_same_uid_in_every_copy_and_its_devices_stay_listed(db):
    for pk in 1, 2:
        Club.objects.create(pk=pk, name="A", created_at=FOUNDED)
    Device.objects.create(key_hash="a", created_at=FOUNDED)
    migration("0002_club_uid_and_spellings").fill_in(apps, connection.schema_editor())
    assert [str(club.uid) for club in Club.objects.all()] == [
        "d7d4fc0a-b6a3-5e3a-b1ba-f9b91d9abb93",
        "15850649-ed6e-5ce4-b5fa-ac07b487b4a3",
    ]
    assert Device.objects.get().seen_at == FOUNDED


def test_keys_are_folded_again_and_no_two_players_become_one(db):
    stored = [
        ("Ana\u3164", "ana\u1160", "Ana (3)"),
        ("Ana", "ana", "Ana"),
        ("Ana (2)", "ana (2)", "Ana (2)"),
        ("\u2800", "\u2800", "(2)"),
        ("\ufe0f", "", "\ufe0f (3)"),
        ("Sila\u034f", "sila\u034f", "Sila\u034f"),
        ("Sıla", "sila", "Sıla"),
        ("Ben²", "ben2", "Ben²"),
        ("x" * 39 + "\u2800", "x" * 39 + "\u2800", "x" * 39 + "\u2800"),
        ("x" * 39 + "\u034f", "x" * 39 + "\u034f", "x" * 36 + " (2)"),
    ]
    for _ in range(2):
        club = Club.objects.create(name="A")
        for name, key, _expected in stored:
            club.players.create(name=name, key=key)
    migration("0005_fold_names_again").fold_again(apps, connection.schema_editor())
    for club in Club.objects.all():
        assert list(club.players.order_by("pk").values_list("name", "key")) == [
            (expected, name_key(expected)) for _name, _key, expected in stored
        ]
