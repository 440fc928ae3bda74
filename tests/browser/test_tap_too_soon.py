"""A finger that was on its way to one button does not press another, and no form is sent twice."""

from playwright.sync_api import expect

from tests.support.scorekeeper import Scorekeeper

# What a finger would hit, in the very frame in which the button appears.
HIT_AT_ONCE = """async (html) => {
  document.querySelector("main").innerHTML = `<form method="post" action="/x">${html}</form>`;
  await null;
  const button = document.querySelector("main :is(button, a)");
  const { x, y } = button.getBoundingClientRect();
  return document.elementFromPoint(x + 4, y + 4) === button;
}"""


def test_only_a_consequential_button_that_is_new_ignores_a_tap(phone):
    page = phone()
    page.goto("/join")
    assert not page.evaluate(HIT_AT_ONCE, "<button>Knock</button>")
    assert not page.evaluate(HIT_AT_ONCE, "<button>Knock</button>")
    page.get_by_role("button", name="Knock").tap(trial=True)
    assert page.evaluate(HIT_AT_ONCE, "<button>Knock</button>")
    assert not page.evaluate(HIT_AT_ONCE, "<span>Hint</span><button>Knock</button>")
    assert not page.evaluate(HIT_AT_ONCE, "<a href='/' data-consequential>Discard</a>")
    assert page.evaluate(HIT_AT_ONCE, "<button type='button'>7</button>")
    assert page.evaluate(HIT_AT_ONCE, "<p data-quick><button>Draw</button></p>")


def test_a_second_tap_on_the_last_save_starts_no_rematch(new_game):
    ana = new_game(holes=1)
    game = ana.page.url
    ana.page.clock.install()
    ana.tap("Total 7 8")
    ana.control("Save").tap(trial=True)
    ana.page.clock.pause_at(ana.page.evaluate("Date.now() / 1000 + 5"))
    ana.save()
    ana.control("Rematch").tap(force=True)
    assert ana.stored() == [[7, 8]]
    assert ana.page.url == game

    ana.page.clock.resume()
    ana.follow("Rematch")
    assert ana.page.url != game


def test_a_button_on_a_page_that_has_just_opened_ignores_a_tap(new_game):
    ana = new_game()
    ana.enter("Total 7 8")
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(60)
    ana.page.reload()
    ana.control("Undo").tap(force=True)
    assert ana.stored() == [[7, 8]]


def test_two_taps_on_a_slow_start_make_one_game(phone):
    ana, held = Scorekeeper(phone()), []
    page = ana.page
    page.goto("/games/new")
    for seat, name in enumerate(["Ana", "Ben"]):
        page.locator("[name=player]").nth(seat).fill(name)
    # A reply with no content leaves the page as a slow one does.
    page.route("**/games/new", lambda route: (held.append(route), route.fulfill(status=204)))
    for _ in range(3):
        ana.control("Start the game").tap()
    expect(page.locator("form[aria-busy]")).to_have_count(1)
    assert len(held) == 1
