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
        ("Irmak", "ırmak"),
        ("Şahin", "ŞAHİN"),
        ("Iris Işık", "IRIS IŞIK"),
        ("Ana", "Ana\u3164"),
        ("Ana", "A\u034fna\U000e0100"),
        ("Mei", "Ｍｅｉ"),
        ("O'Neill", "O\u2019Neill"),
        ("Oma ❤", "Oma ❤\ufe0f"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_two_spellings_of_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jürgen", "Jurgen"),
        ("Ana", "Anna"),
        ("Al B", "Alb"),
        ("Sıla", "Sila"),
        ("Ben²", "Ben2"),
        ("Ben₂", "Ben2"),
        ("Ben²", "Ben₂"),
    ],
)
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


@pytest.mark.parametrize(
    "typed",
    [
        "\u3164",
        "\u2800\u2800",
        "\u115f\u1160",
        "\uffa0",
        "\ufe0f",
        "\u034f \u200d",
        "\u0301",
        "\u2065",
    ],
)
def test_what_cannot_be_seen_is_no_name(typed):
    assert tidy_name(typed) == ""


@pytest.mark.parametrize("name", ["❤\ufe0f", "?", "李", "\uf8ff", "\U0001faff", "Ben²"])
def test_one_visible_character_is_enough(name):
    assert tidy_name(name) == name


def test_every_name_has_a_key():
    letters = map(chr, range(0x3400))
    assert [letter for letter in letters if tidy_name(letter) and not name_key(letter)] == []
