"""With the server out of reach, whole holes wait on the phone."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from scorer.rules import Hand, Length, Stay, score_hole, tally
from tests.support.network import lose_reply
from tests.support.playouts import random_table
from tests.support.scorekeeper import Scorekeeper


def cut(keeper):
    keeper.page.context.route(re.compile(r"/holes/|/events"), lambda route: route.abort())


def mend(keeper):
    keeper.page.context.unroute_all()


def pencil(keeper, keys):
    waiting = keeper.page.locator("tr.unsent")
    count = waiting.count()
    keeper.tap(keys)
    keeper.press("Save")
    expect(waiting).to_have_count(count + 1)


def test_holes_wait_survive_a_closed_tab_and_go_in_order(new_game):
    ana = new_game(game="husarengolf")
    cut(ana)
    ana.tap("A 2 3 3")
    expect(ana.notes.first).to_have_text("9")
    pencil(ana, "K K K K")
    pencil(ana, "Total 2 0 8")
    expect(ana.totals).to_have_text(["12", "31"])
    expect(ana.page.locator("#unsent")).to_contain_text("Not sent yet: 1, 2")
    game, context = ana.page.url, ana.page.context
    ana.page.close()

    ana = Scorekeeper(context.new_page())
    ana.page.goto("/")
    ana.page.get_by_text("Scores are waiting on this phone").click()
    expect(ana.page).to_have_url(game)
    expect(ana.form).to_have_attribute("data-hole", "3")
    ana.tap("7")
    mend(ana)
    expect(ana.rows).to_have_count(2)
    expect(ana.page.locator("#unsent")).to_be_hidden()
    ana.enter("9")
    assert ana.stored() == [[9, 40], [20, 8], [7, 9]]


def test_the_laptop_sleeps_through_the_end_of_the_game(own_server, new_game):
    ana = new_game(holes=2)
    own_server.stop()
    pencil(ana, "Total 7 8")
    pencil(ana, "9 9")
    expect(ana.form).to_be_hidden()
    own_server.start()
    expect(ana.page.locator(".result")).to_contain_text("Ana wins")


def test_a_hole_that_was_stored_before_the_line_went_dead_is_stored_once(new_game):
    ana = new_game()
    ana.page.route("**/events", lambda route: route.abort())
    ana.page.reload()
    lose_reply(ana.page, "**/holes/1")
    pencil(ana, "Total 7 8")
    ana.tap("9 9")
    ana.press("Save")
    expect(ana.rows).to_have_count(2)
    assert (ana.stored(), ana.stored("version")) == ([[7, 8], [9, 9]], [1, 1])


@pytest.mark.parametrize(
    ("choice", "stored"),
    [
        ("Keep the saved one", [[9, 8], [20, 30]]),
        ("Use mine", [[7, 8], [20, 30]]),
        ("Mine is Hole 2", [[9, 8], [7, 8], [20, 30]]),
    ],
)
def test_a_hole_that_another_phone_entered_meanwhile_is_a_choice(new_game, phone, choice, stored):
    ana = new_game()
    ben = ana.invite(phone())
    cut(ana)
    pencil(ana, "Total 7 8")
    pencil(ana, "2 0 3 0")
    ben.enter("Total 9 8")
    mend(ana)
    expect(ana.page.locator(".conflict tbody td")).to_have_text(["9", "7", "8", "8"])
    ana.press(choice)
    expect(ana.rows).to_have_count(len(stored))
    expect(ana.page.locator("#unsent")).to_be_hidden()
    assert ana.stored() == stored


def test_an_unsent_hole_can_be_undone_and_an_impossible_one_is_held_back(new_game):
    ana = new_game()
    cut(ana)
    pencil(ana, "Total 7 8")
    ana.press("Undo")
    ana.expect_hands("7", "8")
    ana.tap("Backspace 6 1")
    ana.press("Save")
    expect(ana.message).to_contain_text("A hand scores from")
    expect(ana.page.locator("tr.unsent")).to_have_count(0)


def random_hole(seed):
    random, (ruleset, players) = Random(seed), random_table(seed)
    ranks = random.sample(list(ruleset.values), random.choice([2, 4, 13]))
    hands = [
        Hand(total=random.choice(ruleset.score_range))
        if random.random() < 0.2
        else Hand(tuple(random.choices(ranks, k=ruleset.layout)))
        for _ in range(players)
    ]
    closer = random.randrange(players)
    hands = [
        hand if seat == closer or random.random() < 0.9 else None for seat, hand in enumerate(hands)
    ]
    points = score_hole(hands, ruleset, closer).points
    hole = {"texts": [str(hand or "") for hand in hands], "closer": closer}
    return [hole, ruleset.price_list], list(
        tally([points], [Stay()] * players, Length()).rows[0].points
    )


def test_provisional_points_are_those_of_the_rules(new_game):
    cases, expected = zip(*map(random_hole, range(600)), strict=True)
    script = """async (cases) => {
      const files = performance.getEntriesByType("resource").map(({ name }) => name);
      const { scoreHole } = await import(files.find((name) => name.includes("provisional")));
      return cases.map(([hole, prices]) => scoreHole(hole, prices));
    }"""
    assert new_game().page.evaluate(script, json.loads(json.dumps(cases))) == list(expected)
