"""From a static host onto a phone, and then everything with that host gone."""

import json
import re
from pathlib import Path

from django.urls import reverse
from playwright.sync_api import expect

from scorer.bots import LEVELS
from tests.pocket.device import App
from tests.pocket.host import Host
from tests.support.phone import quickest_move
from tests.support.player import Player
from tests.support.routes import PAGES, ROUTES
from tests.support.scorekeeper import Scorekeeper


def test_a_weekend_in_a_hut(edition, device, tmp_path):
    with Host(edition) as host:
        install_at_the_second_try(device.switch_on(), host)
        device.switch_off()
    assert all(path.startswith(host.path) for path in host.requests)

    app = App(device.switch_on(), host.url)
    game = score_a_hole(app)
    device.kill()

    app = App(device.switch_on(), host.url)
    assert app.path == game
    go_back_and_reload(app, game)
    app = App(app.outer)
    finish_and_rematch(app, game)
    digital = play_on_the_screen(app)
    export_and_import(app, tmp_path)
    evening, season = run_an_evening(app)
    play_the_daily_deal_and_practise(app)
    open_every_page(app, game, digital, evening=evening, season=season)
    switch_to_german(app)
    assert {url for url in device.requests if not url.startswith((host.url, "blob:"))} == set()


def install_at_the_second_try(page, host):
    host.cuts_short = "libraries"
    page.goto(host.url)
    page.get_by_text("does not work offline yet").wait_for()
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

    host.cuts_short = ""
    page.get_by_role("button", name="Try again").click()
    page.get_by_text(re.compile(r"\d\.\d / \d\.\d MB")).wait_for()
    expect(App(page).notice("ready")).to_contain_text("You can go offline now")
    assert sum("packs/pyodide" in path for path in host.requests) == 1


def score_a_hole(app):
    ana = Scorekeeper(app)
    ana.start(["Ana", "Ben"], "golf", 2)
    ana.enter("A 2 K 10 5 K Total 1 2")
    return app.path


def go_back_and_reload(app, game):
    page = app.outer
    expect(Scorekeeper(app).totals).to_have_text(["14", "12"])
    for path, title in ("/games/", "History"), ("/stats/", "Statistics"):
        app.goto(path)
        expect(page).to_have_title(re.compile(title))
        assert page.url.endswith(f"#{path}")
    page.reload()
    assert App(page).path == "/stats/"
    for path in "/games/", game:
        page.evaluate("history.back()")
        page.frame("app").wait_for_url(app.root + path)
        page.wait_for_url(f"**/#{path}")


def finish_and_rematch(app, game):
    ana = Scorekeeper(app)
    version = json.loads(app.fetch(f"{game[:-1]}.json")[2])["holes"][0]["version"]
    assert app.fetch(f"{game}holes/1", {"hand": [14, 20], "version": version})[0] == 200
    app.goto(game)
    ana.enter("A A A A K K Total 3 0")
    expect(ana.totals.last).to_have_text("50")
    assert "Ana wins" in app.locator("main").inner_text()
    with app.outer.expect_download() as download:
        app.locator("a[download$=png]").click()
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    ana.follow("Rematch")
    assert app.path != game
    expect(ana.form).to_be_visible()
    for path in "/games/", "/stats/":
        assert "Ana" in app.fetch(path)[2]


def play_on_the_screen(app):
    """Against every bot at once, and then passing the phone around."""
    bots = [f"bot:{level}" for level in LEVELS]
    fields = {"game": "golf", "player": ["Ana", *bots], "holes": 1, "hints": "on"}
    table = app.fetch("/play/new", fields)[1]
    app.goto(table)
    ana = Player(app)
    for _ in range(2):
        ana.catch_up()
        ana.step()
    ana.tap("#hint", changes="data-version")
    ana.play_hole()
    game = re.match(r"/games/\w+/", table)[0]
    status, _path, review = app.fetch(f"{game}holes/1/replay")
    assert (status, "Ana" in review) == (200, True)

    app.goto(app.fetch("/play/new", {"game": "husarengolf", "player": ["Ana", "Ben"]})[1])
    expect(app.locator(".hand-over")).to_be_visible()
    return game


def export_and_import(app, folder):
    app.goto("/club/data")
    with app.outer.expect_download() as download:
        app.locator("a[href*='export/json']").click()
    export = json.loads(Path(download.value.path()).read_text())
    first = export["games"][0]
    assert [hole["scores"][1] for hole in first["holes"]] == [20, 30]

    first |= {"uid": "1" * 32, "played_at": "2024-05-04T18:00:00+00:00"}
    first["players"][1]["name"] = "Zoë"
    (folder / "old.json").write_text(json.dumps(export))
    app.locator("[name=file]").set_input_files(folder / "old.json")
    for _preview_and_import in range(2):
        with app.expect_event("load"):
            app.locator("button.primary").click()
    assert "Zoë" in app.fetch("/games/")[2]

    app.goto("/")
    app.get_by_role("link", name="3 games are only on this phone").click()
    with app.outer.expect_download() as download:
        app.get_by_role("link", name="Share a file", exact=True).click()
    assert len(json.loads(Path(download.value.path()).read_text())["games"]) == 3
    app.get_by_text("No game is only on this phone").wait_for()


def run_an_evening(app):
    fields = {"game": "golf", "holes": 1, "player": list("ABCD"), "table_size": 2}
    evening = app.fetch("/evenings/new", fields)[1].split("/")[2]
    for slug in json.loads(app.fetch(f"/evenings/{evening}.json")[2])["sittings"][0]:
        app.fetch(f"/games/{slug}/holes/1", {"hand": [1, 2]})
    app.goto(f"/evenings/{evening}/")
    expect(app.locator(".placings summary > b")).to_have_text(["100.0", "100.0", "0.0", "0.0"])
    Scorekeeper(app).follow("By standing")
    expect(app.locator("h2.heading")).to_have_text("Sitting 2")
    terms = {"name": "Hut", "game": "golf", "since": "2020-01-01", "until": "2199-01-01"}
    return evening, app.fetch("/seasons/new", terms)[1].split("/")[2]


def play_the_daily_deal_and_practise(app):
    game = re.match(r"/games/\w+/", app.fetch("/play/daily", {"player": "Ana"})[1])[0]
    while not (view := json.loads(app.fetch(f"{game}view.json")[2]))["finished"]:
        app.fetch(f"{game}moves", {"move": quickest_move(view), "number": view["number"]})
    app.goto("/play/daily")
    expect(app.locator(".verdict")).to_contain_text("par")
    Scorekeeper(app).follow("Practise")
    with app.expect_event("load"):
        app.locator("#draw, #drop").click()
    expect(app.locator(".prompt .worth")).to_contain_text("points better than")


def open_every_page(app, *games, **slugs):
    """So a page that needs a module which was left out fails here, whoever adds it."""
    usual = {"club": 1, "seat": 1, "player": 1, "number": 1, "game": "golf", "format": "csv"}
    paths = set()
    for game in games:
        values = usual | slugs | {"slug": game.split("/")[2]}
        for name in PAGES:
            paths.add(reverse(name, kwargs={key: values.get(key, 1) for key in ROUTES[name]}))
    # Those are the server's own, for its home screen.
    statuses = {path: app.fetch(path)[0] for path in paths - {"/service-worker.js"}}
    assert [path for path, status in statuses.items() if status >= 500] == []
    assert sum(status == 200 for status in statuses.values()) > len(statuses) / 2


def switch_to_german(app):
    app.fetch("/language", {"language": "de"})
    app.goto("/games/")
    expect(app.outer.locator("html")).to_have_attribute("lang", "de")
    expect(app.outer).to_have_title(app.frame.title())
    assert "History" not in app.outer.title()
