"""Retake the README's screenshots: ``python -m docs.screenshots.retake`` from the checkout.

It needs what the browser tests need, and starts a server of its own.
"""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.conftest import FLAGS, find_chromium
from tests.support.player import Player
from tests.support.server import Server
from tests.support.submitting import submit

FOLDER = Path(__file__).parent
PLAYERS = ["Ana", "Jürgen", "Mei", "Tom"]
HOLES = [
    ["7", "12", "4", "23"],
    ["5 K 9 5 2 9", "18", "A 3 K 4 3 7", "9"],
    ["14", "3", "22", "11"],
]


def take(page: Page, name: str) -> None:
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def scorecard(page: Page) -> None:
    submit(page, "/games/new", game="golf", player=PLAYERS)
    game = page.url
    for number, hands in enumerate(HOLES, 1):
        submit(page, f"{game}holes/{number}", hand=hands)
    for rank in ["5", "K", "9", "5", "2", "9", "A", "3"]:
        page.click(f'[data-card="{rank}"]')
    page.wait_for_selector(".tile .matched")
    take(page, "keypad")
    submit(page, f"{game}end")
    take(page, "result")


def table(page: Page) -> None:
    submit(page, "/play/new", game="golf", player=["Ana", "bot:medium", "bot:expert"])
    ana = Player(page)
    for _ in range(5):
        ana.step()
        ana.catch_up()
    take(page, "table")


def evening(page: Page) -> None:
    names = [*PLAYERS, "Oma Hilde", "Lotte", "Sofía", "Ben", "Amara", "Noah", "Priya"]
    night = submit(page, "/evenings/new", game="golf", holes=1, name="Tuesday club", player=names)
    for sitting in 1, 2, 3:
        submit(page, f"{night}sittings/{sitting}")
        for game in page.request.get(f"{night[:-1]}.json").json()["sittings"][-1]:
            players = page.request.get(f"/games/{game}.json").json()["players"]
            hands = [(7 * names.index(each["name"]) + 5 * sitting) % 23 for each in players]
            submit(page, f"/games/{game}/holes/1", hand=hands)
    page.goto(night)
    take(page, "evening")


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        page = browser.new_page(
            base_url=server.url, viewport={"width": 390, "height": 844}, device_scale_factor=1.5
        )
        page.goto(server.join_path)
        submit(page, "/me", name=PLAYERS[0])
        scorecard(page)
        table(page)
        evening(page)


if __name__ == "__main__":
    main()
