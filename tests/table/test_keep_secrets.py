"""No response depends on a card that its seat may not know."""

import re

import pytest

from scorer.models import Role
from scorer.models.deals import read_record
from tests.support.routes import PAGES, url_for


def change_unknown_cards(game, seat):
    """Rotate, in the stored pack, every card that this seat has not seen."""
    deal = game.deals.latest("number")
    state = read_record(deal, game.ruleset).state
    unknown = [
        *state.stock,
        *([state.holding] if state.holding and seat not in state.to_move else []),
    ]
    for owner, grid in enumerate(state.grids):
        unknown += [
            s.card for s in grid if not (s.seen_by_all or (s.seen_by_owner and owner == seat))
        ]
    unknown = sorted(map(str, unknown))
    swapped = dict(zip(unknown, unknown[5:] + unknown[:5], strict=True))
    deal.orders = " ".join(swapped.get(card, card) for card in deal.orders.split())
    deal.save()
    assert read_record(deal, game.ruleset).state.grids != state.grids


def everything_served(phone):
    game, browser = phone.game, phone.browser
    urls = [url_for(name, game) for name in PAGES if name != "join"]
    urls += [f"{phone.url}?scorecard", *(f"{phone.url}table?after=1.{n}" for n in range(9))]
    replies = [browser.get(url, headers=hx) for url in urls for hx in ({}, {"HX-Request": "true"})]
    assert all(
        "no-store" in reply["Cache-Control"] for reply in replies if game.slug in str(reply.request)
    )
    return [re.sub(rb'value="[\w-]{22,}"', b"", reply.getvalue()) for reply in replies]


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("options", [{}, {"game": "husarengolf", "memory_aid": "on"}], ids=str)
def test_other_unknown_cards_give_the_same_responses(deal, options, seat):
    ana = deal("Ana", "open", **options)
    ben = ana.invite(seat=1)
    for phone in ana, ben:
        phone.play("open 0 1", *(["next"] if options else []))
    ana.play("draw", "place 2")
    ben.play("draw")
    phone = {0: ana, 1: ben, None: ana.invite(Role.READER)}[seat]
    everything_served(phone)  # A page makes its links when it is first seen.
    before = everything_served(phone)
    change_unknown_cards(ana.game, seat)
    assert everything_served(phone) == before


def known(phone):
    return [card for grid in phone.view["grids"] for card in grid if card != "?"]


def test_two_cards_show_until_confirmed_and_never_again(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ben = ana.invite(seat=1)
    ana.play("open 0 3")
    ben.play("open 1 2", "next")
    assert len(known(ana)) == 2
    assert known(ana) == known(ana)
    assert ana.page().text.count("card face") == 3
    ana.play("next", "draw", "place 1")
    assert known(ana) == []
    for after in "", "1.0", "1.1", "1.2":
        assert ana.page(after=after).text.count("card face") == 1


def test_the_memory_aid_keeps_them_on_show_to_their_owner_alone(deal):
    ana = deal("Ana", "open", game="husarengolf", memory_aid="on")
    ben = ana.invite(seat=1)
    ana.play("open 0 3", "next")
    assert (len(known(ana)), known(ben)) == (2, [])


def test_a_shared_phone_shows_nothing_while_it_is_handed_over(deal):
    phone = deal("Ana", "Ben", game="husarengolf", memory_aid="on")
    phone.play("next", "open 0 1", "next")
    assert (phone.view["pause"], phone.view["seat"], known(phone)) == ("hand-over", 1, [])
    phone.play("next", "open 0 1", "next", "next")
    assert phone.view["grids"][1] == ["?"] * 4
    phone.play("draw", "place 2")
    for after in "", "1.2", "1.3":
        assert phone.page(after=after).text.count("card face") <= 1


@pytest.mark.parametrize("action", ["free", "bot"])
def test_leaving_a_shared_phone_does_not_show_the_cards_of_whoever_stays(deal, action):
    phone = deal("Ana", "Ben", game="husarengolf", memory_aid="on")
    phone.play(*["next", "open 0 1", "next"] * 2, "next", "draw", "discard", "next")
    assert phone.view["seat"] == 1
    phone.seat_action(1, action)
    assert (phone.view["pause"], phone.view["grids"][0]) == ("hand-over", ["?"] * 4)
    for moves in range(8):
        scene = phone.page(after=f"1.{moves}").context["scene"]
        assert scene.moment.view.grids[0] == (None,) * 4
    phone.play("next")
    assert phone.view["grids"][0].count("?") == 2


def test_a_second_seat_on_a_phone_is_handed_over_before_its_cards_show(deal):
    ana = deal("Ana", "open", game="husarengolf")
    ana.invite(seat=1).play("open 0 1")
    ana.seat_action(1, "free")
    ana.seat_action(1, "claim")
    assert (ana.view["pause"], known(ana)) == ("hand-over", [])
