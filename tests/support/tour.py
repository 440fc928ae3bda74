"""Every screen of the app, in a state worth looking at."""

from tests.support.player import Player

SUBMIT = """([path, fields]) => {
  const form = Object.assign(document.createElement("form"), { method: "post", action: path });
  form.append(document.querySelector("[name=csrfmiddlewaretoken]"));
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      form.append(Object.assign(document.createElement("input"), { name, value }));
    }
  }
  document.body.append(form);
  form.submit();
}"""


def submit(page, path, **fields):
    """Send a form without filling it in, and return the address that it leads to."""
    page.goto("/join")
    with page.expect_event("load"):
        page.evaluate(SUBMIT, [path, fields])
    return page.url


def tour(page):
    """Yields a name whenever the page shows another screen."""

    def visit(*paths, under=""):
        for path in paths:
            page.goto(under + path)
            yield path or "scorecard"

    yield from visit(
        "/", "/join/dead", "/clubs/new", "/nowhere", "/rules/golf", "/rules/husarengolf"
    )
    submit(page, "/clubs/new", name="Stammtisch")
    yield "empty home"
    names = ["Anna", "Jürgen", "Mei", "Oma Hilde"]
    for hands in ["A 2 K 10 5 K", "9 9 Q 9 9 J", -2, 31], [4, 20, 11, 7]:
        done = submit(page, "/games/new", game="golf", player=names, holes=1)
        submit(page, f"{done}holes/1", hand=hands)
    yield "result"
    game = submit(page, "/games/new", game="husarengolf", player=names, king=0)
    submit(page, f"{game}holes/1", hand=["A 2 Q J", 14, 9, 30], closer=2)
    submit(page, f"{game}holes/1", hand=[5, 14, 9, 30])
    yield "conflict"
    page.evaluate("localStorage.clear()")
    yield from visit(
        *("", "holes/1", "options", "players", "share", "rules", "rules/change"),
        *("story", "details", "board"),
        under=game,
    )
    submit(page, f"{game}play-on/9")
    yield "refusal"
    yield from visit("/", "/games/new", "/play/new", "/games/?player=Mei", "/stats/")
    page.locator(".figures a").first.click()
    yield "player"
    yield from visit(page.url.partition("?")[0] + "merge")
    yield from visit("/club/", "/club/connect", "/club/devices", "/club/delete", "/club/data")
    sheet = {"name": "old.csv", "mimeType": "text/csv", "buffer": b"Ana,Ben\n7,12\n"}
    page.locator("[name=file]").set_input_files(sheet)
    with page.expect_event("load"):
        page.locator(".primary").click()
    yield "import"
    yield from visit("/coach?grid=9 K&top=Q&drawn=9")

    submit(page, "/play/new", game="golf", player=["Anna", "open"])
    yield "lobby"
    submit(page, "/play/new", game="husarengolf", player=["Anna", "Mei"])
    yield "hand-over"
    table = submit(page, "/play/new", game="golf", player=["Anna", "bot:easy", "bot:medium"])
    yield "opening"
    anna = Player(page)
    for _ in range(2):
        anna.step()
        anna.catch_up()
    anna.tap("#hint", changes="data-version")
    yield "drawn"
    anna.play_hole()
    yield "turned"
    yield from visit("holes/1/replay?step=4", "seats", under=table.removesuffix("table"))
