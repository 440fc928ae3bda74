"""From a club's own server onto a phone, away, and home again."""

import json

from playwright.sync_api import expect

from tests.pocket.device import App
from tests.support.scorekeeper import Scorekeeper
from tests.support.server import Server
from tests.support.visitor import Visitor


def test_away_and_home_again(edition, device):
    with Server(GOLFSCORE_POCKET=str(edition)) as server:
        at_home = Visitor(server).join()
        game = at_home.start_game()

        def in_the_club():
            games = json.loads(at_home.get("/export/json").text)["games"]
            return [[hole["scores"] for hole in each["holes"]] for each in games]

        page = device.switch_on()
        page.goto(server.join_url)
        page.goto(f"{server.url}/club/")
        page.get_by_role("link", name="Take Golfscore with you").click()
        page.get_by_role("link", name="Put it on this phone").click()
        app = App(page)
        expect(app.notice("ready")).to_be_visible()
        assert "Ben" in app.fetch("/games/new")[2]

        # One hole reaches the server. The next has to wait, and is taken along.
        page.goto(server.url + game)
        ana = Scorekeeper(page)
        ana.enter("A 2 K 10 5 K Total 1 2")
        wait_for_luggage(page, holes=1)
        server.stop()
        ana.pencil("A A A A K K 3 0")
        page.locator("#carry-on").click()
        app = App(page)
        expect(Scorekeeper(app).rows).to_have_count(2)
        here = app.path

        page.goto(f"{server.url}/games/new")
        app = App(page)
        expect(app.notice("away")).to_be_visible()
        new = app.fetch("/games/new", {"game": "golf", "player": ["ana", "Cy"], "holes": 1})[1]
        app.fetch(f"{new}holes/1", {"hand": [1, 2]})
        app.goto("/")
        app.get_by_role("link", name="2 games are only on this phone").click()

        server.start()
        come_online(page)
        app.get_by_text("No game is only on this phone").wait_for()
        carried, added = in_the_club()
        assert (len(carried), carried[0], added) == (2, [14, 12], [[1, 2]])

        # The second time, both sides have corrected the same hole.
        server.stop()
        holes = json.loads(app.fetch(f"{here[:-1]}.json")[2])["holes"]
        app.fetch(f"{here}holes/1", {"hand": [14, 21], "version": holes[0]["version"]})
        device.context.set_offline(True)
        server.start()
        version = at_home.get(f"{game[:-1]}.json").json()["holes"][0]["version"]
        at_home.post(f"{game}holes/1", hand=[14, 22], version=version)
        device.context.set_offline(False)
        come_online(page)
        app.get_by_role("button", name="This phone’s counts").wait_for()
        expect(app.locator("tr[data-hole='1'] td:last-child b")).to_have_text(["21", "22"])
        assert in_the_club()[0][0] == [14, 22]
        app.get_by_role("button", name="This phone’s counts").click()
        app.get_by_text("No game is only on this phone").wait_for()
        assert in_the_club() == [[[14, 21], carried[1]], added]
        assert server.errors.count("Traceback") == 0


def come_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_for_luggage(page, holes):
    page.evaluate(
        """async (holes) => {
          for (let tries = 0; tries < 300; tries++) {
            const kept = await caches.match(location.pathname + "luggage", { ignoreVary: true });
            if ((await kept?.json())?.games[0].written.holes.length === holes) return;
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
          throw new Error("The game was not kept.");
        }""",
        holes,
    )
