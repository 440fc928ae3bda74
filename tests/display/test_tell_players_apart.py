import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.display.badges import badges_at
from scorer.rules.marks import COLOURS, free_mark, short_names


def marks(names):
    given_out = []
    for name in names:
        given_out.append(free_mark(name, given_out))
    return given_out


def table(game):
    return {badge.name: badge for badge in badges_at(list(game.seats.all())).values()}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Alexander", "Alexandra"], ["Al", "Aa"]),
        (["Oma Hilde", "ömer", "X"], ["OH", "Öm", "X"]),
        (["Player 1", "Player 2"], ["P1", "P2"]),
        (["山田太郎", "山本"], ["山", "山本"]),
        (["👩‍👩‍👧", "(Jo)", "Jo", "JO."], ["👩‍👩‍👧", "Jo", "J2", "J3"]),
    ],
)
def test_a_mark_comes_from_the_name(names, expected):
    assert marks(names) == expected


def test_long_names_that_begin_alike_keep_their_ends():
    names = ["Alexander", "Alexandra", "Maximilian", "Ben"]
    assert short_names(names) == ["Alex…er", "Alex…ra", "Maximi…", "Ben"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text("aAlß é\u0301山", min_size=1, max_size=12), max_size=8, unique=True))
def test_no_two_names_share_a_mark_or_a_short_name(names):
    assert len({mark.casefold() for mark in marks(names)}) == len(names)
    assert len(set(short_names(names))) == len(names)


def test_a_player_keeps_colour_and_mark_from_table_to_table(start):
    first, second = table(start("Alexander", "Alexandra")), table(start("Cy", "Alexandra"))
    assert first["Alexandra"].mark == second["Alexandra"].mark == "Aa"
    assert first["Alexandra"].colour == second["Alexandra"].colour != first["Alexander"].colour


def test_of_two_with_one_colour_the_newer_borrows_a_free_one(start, club):
    names = [f"Guest {number}" for number in range(COLOURS + 1)]
    start(*names[:6]), start(*names[6:])
    assert club.players.get(name=names[-1]).colour == 0
    shown = table(start(names[-1], names[1], names[0]))
    assert [shown[name].colour for name in (names[0], names[1], names[-1])] == [0, 1, 2]


def test_bots_differ_from_each_other_and_from_people(deal):
    shown = table(deal("Bob", "Bill", *["bot:easy"] * 5, "open").game).values()
    assert len({badge.mark for badge in shown}) == len({badge.colour for badge in shown}) == 8
