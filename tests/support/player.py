"""Someone playing at the digital table."""

from playwright.sync_api import expect

SKIP_UNTIL_READY = """() => {
  document.getElementById("skip")?.click();
  return document.querySelector("#moment:not([data-more]) #play:not(.sent)");
}"""


class Player:
    def __init__(self, page):
        self.page = page
        self.headline = page.locator(".prompt h2, .hand-over h2")
        self.result = page.locator(".turned")
        self.faces = page.locator(".near .face")

    def start(self, players, game="golf", holes=1, rules=None):
        page = self.page
        page.goto("/play/new")
        page.locator(f"label:has([name=game][value={game}])").click()
        page.locator("[name=player]").evaluate_all(
            "(fields, names) => fields.forEach((field, seat) => field.value = names[seat] ?? '')",
            list(players),
        )
        page.locator("label:has([name=usual_length][value=other])").click()
        page.locator("[name=holes]").fill(str(holes))
        page.locator("[name=dealer]").evaluate_all(
            "(all) => all.forEach((one) => one.checked = false)"
        )
        for name, value in (rules or {}).items():
            page.locator(f"[name={name}]").evaluate("(field, value) => field.value = value", value)
        with page.expect_event("load"):
            page.get_by_role("button", name="Deal", exact=True).click()
        return self

    def tap(self, selector, changes="data-number"):
        """Tap, and wait until the table has answered."""
        before = self.page.locator("#moment").get_attribute(changes)
        self.page.locator(selector).first.click()
        expect(self.page.locator("#moment")).not_to_have_attribute(changes, before)

    def catch_up(self):
        self.page.wait_for_function(SKIP_UNTIL_READY, polling=50)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def step(self):
        """Do whatever the table asks for, in the way that ends a hole soonest."""
        if self.has("[data-opens]"):
            count = int(self.page.locator("[data-opens]").get_attribute("data-opens"))
            for position in range(1, count):
                self.page.locator(".near label").nth(position).click()
            self.tap(".near label")
        elif self.has("#next, #knock"):
            self.tap("#next, #knock")
        elif self.has("#draw"):
            self.tap("#draw")
        else:
            self.tap(".near .spot:has(.back) button")

    def play_hole(self):
        self.catch_up()
        while not self.result.count():
            self.step()
            self.catch_up()
