import pytest

from scorer.rules.names import name_key, tidy_name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anna", " anna\u00a0"),
        ("Anna  Lena", "anna\tlena"),
        ("Jürgen", "JU\u0308RGEN"),
        ("Strauß", "STRAUSS"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Işıl", "IŞIL"),
        ("İpek", "ipek"),
        ("Mei", "Ｍｅｉ"),
        ("O'Neill", "O\u2019Neill"),
        ("Oma ❤", "Oma ❤\ufe0f"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_two_spellings_of_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("Jürgen", "Jurgen"), ("Ana", "Anna"), ("Al B", "Alb")])
def test_two_people(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" McKay \n jr ", "McKay jr"),
        ("\u202eAna\x00", "Ana"),
        ("Rene\u200b\u0301", "René"),
        ("\u200d \u200b", ""),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_loses_only_what_nobody_meant_to_type(typed, shown):
    assert tidy_name(typed) == shown
