"""Someone with a scorecard open on their phone."""

from playwright.sync_api import expect

FOUR = ("Ana", "Ben", "Cy", "Dee")
SECRET_LINK = """async (url) => new DOMParser()
  .parseFromString(await (await fetch(url)).text(), "text/html")
  .querySelector(".secret-link a").href"""


class Scorekeeper:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.form = page.locator("form#entry")
        self.message = page.locator(".says")
        self.tiles = page.locator(".tile")
        self.notes = page.locator(".tile-note")
        self.rows = page.locator("tr[data-hole]")
        self.totals = page.locator(".sheet tfoot b")
        self.saved = page.locator(".saved b")

    def start(self, players, game, holes):
        page = self.page
        page.goto("/games/new")
        page.locator(f"label:has([name=game][value={game}])").click()
        for seat, name in enumerate(players):
            page.locator("[name=player]").nth(seat).fill(name)
        if holes:
            page.locator("label:has([name=usual_length][value=other])").click()
            page.locator("[name=holes]").fill(str(holes))
        self.follow("Start the game")

    def invite(self, page, *, to_watch=False):
        """Open the game on another phone, by the link that its QR code holds."""
        game = self.page.url
        link = self.page.evaluate(SECRET_LINK, game + ("share?watch" if to_watch else "share"))
        # The link names the server's address on the network, and tests stay on loopback.
        page.goto("/" + link.split("/", 3)[3])
        expect(page).to_have_url(game)
        return Scorekeeper(page)

    def control(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        return button.or_(self.page.get_by_role("link", name=name, exact=True))

    def tap(self, keys):
        """Tap the keys with these labels, which spaces separate."""
        for key in keys.split():
            self.control(key).tap()
            self.taps += 1

    def press(self, name):
        """A single, deliberate tap, however soon it follows the last."""
        self.control(name).click()
        self.taps += 1

    def follow(self, name):
        """Press something that loads a page, and wait until that page's scripts have run."""
        with self.page.expect_event("load"):
            self.press(name)

    def save(self, button="Save"):
        count = self.rows.count()
        self.press(button)
        expect(self.rows).to_have_count(count + 1)

    def enter(self, keys):
        self.tap(keys)
        self.save()

    def pencil(self, keys):
        """Enter a hole that has to wait on the phone."""
        waiting = self.page.locator("tr.unsent")
        count = waiting.count()
        self.tap(keys)
        self.press("Save")
        expect(waiting).to_have_count(count + 1)

    def expect_hands(self, *texts):
        fields = self.page.locator("[name=hand]")
        expect(fields).to_have_count(len(texts))
        for seat, text in enumerate(texts):
            expect(fields.nth(seat)).to_have_value(text)

    def expect_turn(self, name):
        expect(self.page.locator(".tile[aria-current=true] .tile-name")).to_have_text(name)

    def stored(self, what="scores"):
        """What the server holds of each hole."""
        game = self.page.evaluate(
            "fetch(location.pathname.slice(0, -1) + '.json').then((reply) => reply.json())"
        )
        return [hole[what] for hole in game["holes"]]
