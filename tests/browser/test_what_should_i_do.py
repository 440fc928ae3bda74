import pytest
from playwright.sync_api import expect

from tests.support.layout import layout_faults


class Coach:
    def __init__(self, page):
        self.page = page
        self.advice = page.locator(".answer h2")
        self.outdated = page.get_by_text("The table has changed.")

    def keys(self, ranks):
        for rank in ranks.split():
            self.page.locator(f'[data-card="{rank}"]').tap()

    def pick(self, card):
        self.page.get_by_role("button", name=card).tap()

    def submit(self, button="Ask the coach"):
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=button).tap()

    def lay_out(self, **choices):
        self.page.locator(".table-choice > summary").tap()
        for name, choice in choices.items():
            self.page.locator(f"select[name={name}]").select_option(choice)
        self.submit("Lay out this table")

    @property
    def cards(self):
        hands = self.page.locator(".slots").all()
        return [" ".join(t or "?" for t in h.locator(".card").all_text_contents()) for h in hands]


@pytest.fixture
def coach(phone):
    coach = Coach(phone())
    coach.page.goto("/coach")
    coach.keys("9 K ? ? ? ? 5 8 ? ? ? ? Q")
    return coach


def test_after_an_answer_the_next_key_is_the_drawn_card_and_takes_the_answer_away(coach):
    coach.submit()
    expect(coach.advice).to_have_text("Draw")
    expect(coach.outdated).to_be_hidden()
    coach.keys("9")
    assert coach.cards == ["9 K ? ? ? ?", "5 8 ? ? ? ?", "Q", "9"]
    expect(coach.advice).to_be_hidden()
    expect(coach.outdated).to_be_visible()

    coach.submit()
    expect(coach.advice).to_have_text("Keep the 9 for a hidden card")
    expect(coach.advice.get_by_role("img")).to_have_accessible_name("bottom 1")
    expect(coach.page.locator(".meant")).to_have_accessible_name("You, Card 4: ?")
    assert layout_faults(coach.page) == []
    expect(coach.page.locator('[data-card="2"]')).to_be_disabled()
    coach.pick("You, Card 2")
    expect(coach.advice).to_be_visible()
    coach.keys("2")
    assert coach.cards[0] == "9 2 ? ? ? ?"
    expect(coach.page.locator(".meant")).to_have_count(0)
    expect(coach.advice).to_be_hidden()


def test_another_number_of_players_or_another_game_keeps_the_cards(coach):
    coach.lay_out(players="3")
    assert coach.cards == ["9 K ? ? ? ?", "5 8 ? ? ? ?", "? ? ? ? ? ?", "Q", "?"]
    coach.lay_out(game="husarengolf", players="2")
    assert coach.cards == ["9 K ? ?", "5 8 ? ?", "Q", "?"]
    expect(coach.advice).to_have_count(0)
    with coach.page.expect_navigation():
        coach.page.get_by_label("Turns each so far").press("Enter")
    expect(coach.advice).to_be_visible()


def test_one_player_has_knocked_and_it_is_the_one_that_shows(coach):
    coach.lay_out(game="husarengolf", players="3")
    knocked = coach.page.get_by_label("Knocked")
    knocked.select_option(label="Player 3")
    knocked.select_option(label="The next player")
    coach.submit()
    expect(knocked.locator(":checked")).to_have_text(["The next player"])
    expect(coach.page.get_by_role("rowheader", name="Knock")).to_have_count(0)
    knocked.select_option(label="Nobody")
    expect(coach.advice).to_be_hidden()
    coach.submit()
    expect(coach.page.get_by_role("rowheader", name="Knock")).to_be_visible()
