import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.rules import Length, RuleError, Stay, ruleset_for, tally
from scorer.rules.games import read_ruleset
from scorer.rules.house_rule import MAX_TITLE_LENGTH
from tests.support.hands import points

HIGHEST = ruleset_for("other", {"wins": "highest"})


def titled(title):
    return ruleset_for("other", {"title": title})


def test_totals_are_taken_as_typed():
    typed = "250", "-1200", "9999", "−9999", "2345", "1000 + 250"
    assert points("other", *typed) == (250, -1200, 9999, -9999, 2345, 1250)


@pytest.mark.parametrize("text", ["10000", "-10000", "1,200", "1.200", "12 5", "A K"])
def test_what_is_no_total_or_might_be_two_is_refused(text):
    with pytest.raises(RuleError, match=r"scores from -9999 to 9999|whole number"):
        points("other", text)


def test_where_the_highest_wins_the_absent_and_the_late_get_the_lowest():
    stays = [Stay(), Stay(), Stay(), Stay(joined_after=1)]
    game = tally([(30, 10, None, None), (5, 0, 1, 40)], stays, HIGHEST.length, ruleset=HIGHEST)
    assert [(s.total, s.rank) for s in game.standings] == [(35, 2), (10, 4), (11, 3), (50, 1)]
    assert not game.finished


def test_whoever_reaches_the_target_first_can_win_by_it():
    game = tally([(500, 499)], [Stay()] * 2, Length(None, 500), ruleset=HIGHEST)
    assert (game.finished, game.standings[0].rank) == (True, 1)


def test_a_title_is_kept_as_written_and_compared_whatever_its_case():
    assert titled("  Mau  Mau ").called == "Mau Mau"
    assert titled("STRASSE").scoring == titled("Straße").scoring != titled("Strasse 2").scoring
    assert HIGHEST.scoring != titled("").scoring


def test_a_title_has_a_limit():
    assert titled("x" * MAX_TITLE_LENGTH).called
    with pytest.raises(RuleError, match="at most 40 characters"):
        titled("x" * (MAX_TITLE_LENGTH + 1))


@given(st.text(max_size=MAX_TITLE_LENGTH // 3) | st.just("ß" * MAX_TITLE_LENGTH))
def test_any_title_comes_back_from_the_rules_text(title):
    for ruleset in titled(title), titled(title).scoring:
        assert read_ruleset(str(ruleset)) == ruleset
