"""A second tab, a full phone and a new version."""

import json
import shutil
import sqlite3
from contextlib import closing

from django.db.migrations.loader import MigrationLoader
from playwright.sync_api import expect

from golfscore.pocket.packing.archives import tar
from golfscore.pocket.packing.edition import pack, publish
from tests.pocket.device import PATIENCE_MS, App
from tests.pocket.host import Host
from tests.pocket.test_pack_the_edition import packs_of, unpacked
from tests.support.scorekeeper import Scorekeeper

MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = {dependencies}
    operations = [migrations.RunSQL("UPDATE scorer_game SET place = 'Migrated'")]
"""


def test_whatever_happens_to_the_phone(edition, device, tmp_path):
    folder = shutil.copytree(edition, tmp_path / "host")
    with Host(folder) as host:
        first = App(device.switch_on(), host.url)
        Scorekeeper(first).start(["Ana", "Ben"], "golf", None)
        game = first.path
        Scorekeeper(first).enter("A 2 K 10 5 K Total 1 2")
        device.switch_off()

        first = run_out_of_room(device.switch_on(), host, game)

        # A link to the game, opened in a tab of its own.
        app = App(device.context.new_page(), first.frame.url)
        expect(first.outer.get_by_role("button", name="Use it here")).to_be_visible()
        assert (app.path, len(first.outer.frames)) == (game, 1)

        upgrade(app, game, host, tmp_path)


def scores(app, game):
    return [hole["scores"] for hole in json.loads(app.fetch(f"{game[:-1]}.json")[2])["holes"]]


def run_out_of_room(page, host, game):
    """In a browser just started, as Chromium goes on trusting what it last learnt of the room."""
    session = page.context.new_cdp_session(page)
    origin = {"origin": host.url.removesuffix(host.path)}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    app = App(page, host.url)
    Scorekeeper(app).pencil("Total 1 5 1 6")
    expect(app.notice("unstored")).to_contain_text("storage is full")
    assert scores(app, game) == [[14, 12]]
    assert app.fetch("/export/json")[0] == 200

    session.send("Storage.overrideQuotaForOrigin", origin)
    expect(app.notice("unstored")).to_have_count(0, timeout=PATIENCE_MS)
    expect(app.locator("tr.unsent")).to_have_count(0)
    assert scores(app, game) == [[14, 12], [15, 16]]
    return app


def upgrade(app, game, host, scratch):
    page = app.outer
    publish_with_a_migration(host.folder, scratch)
    with page.expect_response("**/edition.json"):
        page.evaluate("dispatchEvent(new Event('online'))")
    assert (scores(app, game), app.notice("outdated").count()) == ([[14, 12], [15, 16]], 0)

    host.cuts_short = "packs/app"
    app.goto("/")
    page.get_by_role("button", name="Update").click()
    page.get_by_role("button", name="Go back to it").click()
    app = App(page)
    assert "Migrated" not in app.fetch("/export/json")[2]

    host.cuts_short, host.requests = "", []
    with page.expect_event("load"):
        page.get_by_role("button", name="Update").click()
    app = App(page)
    assert [path for path in host.requests if "/packs/" in path and "/app-" not in path] == []
    assert "Migrated" in app.fetch("/export/json")[2]
    assert scores(app, game) == [[14, 12], [15, 16]]
    expect(app.notice("outdated")).to_have_count(0, timeout=PATIENCE_MS)
    assert len(page.evaluate("caches.keys()")) == 3

    app.goto("/club/phone")
    with page.expect_download() as download:
        app.get_by_role("link", name="before the last update").click()
    with closing(sqlite3.connect(download.value.path())) as copy:
        assert copy.execute("SELECT place, holes_counted FROM scorer_game").fetchall() == [("", 2)]


def publish_with_a_migration(folder, scratch):
    packs = packs_of(folder)
    files = unpacked(packs["app"])
    python = unpacked(files["python/app.tar"])
    leaves = MigrationLoader(None).graph.leaf_nodes("scorer")
    python["scorer/migrations/9999_next.py"] = MIGRATION.format(dependencies=leaves).encode()
    name, blank = "golfscore/pocket/phone/blank.sqlite3", scratch / "blank.sqlite3"
    blank.write_bytes(python[name])
    with closing(sqlite3.connect(blank)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (9999, 'scorer', '9999_next', '')")
    files["python/app.tar"] = tar(python | {name: blank.read_bytes()})
    page = {name: content for name, content in files.items() if not name.startswith("python/")}
    publish(folder, page, packs | {"app": pack(files)})
