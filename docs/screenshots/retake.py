"""Retake the README's screenshots: ``python -m docs.screenshots.retake`` from the checkout.

It needs what the browser tests need, and starts a server of its own.
"""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.conftest import FLAGS, find_chromium
from tests.server import Server

FOLDER = Path(__file__).parent
PLAYERS = ["Ana", "Jürgen", "Mei", "Tom"]
HOLES = [
    ["7", "12", "4", "23"],
    ["5 K 9 5 2 9", "18", "A 3 K 4 3 7", "9"],
    ["14", "3", "22", "11"],
    ["9", "6", "0", "15"],
]


def submit(page: Page, path: str, **fields: str | list[str]) -> None:
    """Send a form, and show the page that answers it."""
    page.goto("/games/new")
    fields["csrfmiddlewaretoken"] = page.input_value("[name=csrfmiddlewaretoken]")
    pairs = [
        [name, value]
        for name, values in fields.items()
        for value in ([values] if isinstance(values, str) else values)
    ]
    send = """([path, pairs]) =>
        fetch(path, {method: "POST", body: new URLSearchParams(pairs)}).then(({url}) => url)"""
    page.goto(page.evaluate(send, [path, pairs]))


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


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        page = browser.new_page(
            base_url=server.url, viewport={"width": 390, "height": 844}, device_scale_factor=1.5
        )
        page.goto(server.join_path)
        scorecard(page)


if __name__ == "__main__":
    main()
