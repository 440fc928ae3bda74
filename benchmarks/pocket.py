"""The pocket edition's download, start and save, beside a stock Pyodide and a local server."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.client import Client, four_hands
from tests.pocket.device import App, Device
from tests.pocket.host import Host
from tests.support.scorekeeper import FOUR, Scorekeeper
from tests.support.server import GOLFSCORE, ROOT, Server, environment

STARTS, GAMES = 5, 3

STOCK = """async () => {
  const began = performance.now();
  await (await import("./pyodide.mjs")).loadPyodide();
  return performance.now() - began;
}"""
# In the outer page, whose clock starts when it is opened.
WATCH_THE_START = """
window.usable = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.querySelector(".outer > main")?.hidden) resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
});"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# From the tap on Save until the frame after the one that shows the confirmed row.
SAVE = """async (hands) => {
  const form = document.querySelector("form#entry");
  const rows = () => document.querySelectorAll("tr[data-hole]:not(.unsent)").length;
  const cards = hands.join(" ").split(" ");
  for (const card of cards) form.querySelector(`[data-card="${card}"]`).click();
  await new Promise((resolve) => setTimeout(resolve, 400));
  const [before, began] = [rows(), performance.now()];
  form.querySelector("[data-save]").click();
  await new Promise((resolve, reject) => {
    const watch = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => rows() > before && resolve()).observe(document, watch);
    setTimeout(reject, 30000, new Error("The hole was not saved."));
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "edition")
        command = [*GOLFSCORE, "pocket", folder]
        subprocess.run(command, cwd=ROOT, env=environment(scratch), check=True, capture_output=True)
        device = Device(playwright, Path(scratch, "profile"))
        url = install(device, folder)
        saves(device, url)
        starts(device, url)


def install(device, folder):
    with Host(folder) as host:
        App(device.switch_on(), host.url)
        device.switch_off()
    fetched = [path.removeprefix(host.path) or "index.html" for path in host.requests]
    size = sum((folder / path).stat().st_size for path in fetched if (folder / path).is_file())
    packs = sum(pack["size"] for pack in json.loads((folder / "edition.json").read_text())["packs"])
    print(f"download: {size / 1e6:.2f} MB, of which {packs / 1e6:.2f} MB are the packs")
    return host.url


def saves(device, url):
    pocket, served = [], []
    with Server() as server:
        app, page = App(device.switch_on(), url), device.context.new_page()
        page.goto(server.join_url)
        for _ in range(GAMES):
            Scorekeeper(app).start(FOUR, "golf", None)
            page.goto(server.url + Client(server).start(player=FOUR))
            for number in range(1, 9):
                hands = four_hands(number)["hand"]
                pocket.append(app.evaluate(SAVE, hands))
                served.append(page.evaluate(SAVE, hands))
        device.switch_off()
    report("save", pocket, served, "on a local server")


def starts(device, url):
    """Each in a browser that has just been started. The edition opens at its last scorecard."""
    pocket, painted, stock = [], [], []
    with Host(ROOT / "node_modules/pyodide") as host:
        for _ in range(STARTS):
            page = device.switch_on()
            page.add_init_script(WATCH_THE_START)
            page.goto(url)
            pocket.append(page.evaluate("usable"))
            painted.append(page.evaluate(FIRST_PAINT))
            assert Scorekeeper(App(page)).rows.count() == 8
            device.switch_off()

            page = device.switch_on()
            page.goto(host.url)
            stock.append(page.evaluate(STOCK))
            device.switch_off()
    report("start", pocket, stock, "for a stock loadPyodide()")
    print(f"something to see after {median(painted):.0f} ms")


def report(name, ours, theirs, what):
    ours, theirs = median(ours), median(theirs)
    print(f"{name}: {ours:.0f} ms = {ours / theirs:.2f} × the {theirs:.0f} ms {what}")
