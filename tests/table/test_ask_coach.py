import re

from tests.support.routes import url_for


def ask(phone):
    return phone.browser.post(f"{phone.url}hint", {"number": phone.view["number"]})


def test_a_hint_is_for_its_asker_and_the_table_is_told(deal):
    ana = deal("Ana", "open", hints="on")
    ben = ana.invite(seat=1)
    for phone in ana, ben:
        phone.play("open 0 1")
    assert (ask(ben).status_code, ask(ana).status_code) == (409, 302)
    assert ana.page().context["hint"]
    assert ("hinted" in ben.page().text, "used a hint" in ben.page().text) == (False, True)
    ana.play("draw")
    assert "hinted" not in ana.page().text


def test_there_are_no_hints_between_people_unless_chosen(deal):
    phone = deal("Ana", "Ben")
    phone.play("open 0 1", "open 0 1")
    assert "without hints" in ask(phone).text


def test_a_hint_names_no_card_to_be_remembered_and_no_figure(deal):
    for _ in range(8):
        ana = deal(game="husarengolf")
        ana.play("open 0 1", "next", "draw")
        ask(ana)
        words = " ".join(ana.page().context["hint"][:2])
        assert len(re.findall(r"\d+|ace|jack|queen|king", words)) == 1, words


def test_a_review_is_in_the_replay_and_adds_up_on_the_players_page(deal, member):
    ana = deal(holes=1)
    ana.finish_hole()
    review = member.get(url_for("replay", ana.game)).context["review"]
    page = member.get(url_for("player", ana.game), {"bots": "on"}).context
    assert page["career"].loss.value == review.loss / 4


def test_what_should_i_do_ranks_every_move(stranger):
    query = {"game": "husarengolf", "grid": ["a,k ? 3", ""], "top": "2", "closer": 1}
    moves = [words for words, _advice in stranger.get("/coach", query).context["moves"]]
    assert (moves[0], len(moves)) == ("Take the 2 for the king", 5)
    assert "X is not a card" in stranger.get("/coach", query | {"top": "x"}).text


def test_two_players_cannot_both_have_knocked(stranger):
    query = {"game": "husarengolf", "players": 3, "top": "2", "closer": [1, 2]}
    reply = stranger.get("/coach", query)
    assert (reply.status_code, "Only one player can knock" in reply.text) == (422, True)


def test_another_table_keeps_the_cards_even_if_its_rules_are_refused(stranger):
    query = {"players": 3, "grid": ["9 K", "5 8"], "top": "Q", "lay_out": ""}
    for rules, status in ({}, 200), ({"king": "many"}, 422):
        reply = stranger.get("/coach", query | rules)
        assert (reply.status_code, "moves" in reply.context) == (status, False)
        assert re.findall(r'name="(?:grid|top)"\s+value="(.+?)"', reply.text) == ["9 K", "5 8", "Q"]
