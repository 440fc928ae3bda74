import pytest
from django.http import QueryDict

from scorer.rules import Length
from scorer.web.new_game_form import NewGameForm

TWO = "game=golf&player=Ana&player=Ben"


@pytest.mark.parametrize(
    ("query", "length"),
    [
        ("", Length(9)),
        ("&usual_length=3&holes=&target=", Length(3)),
        ("&usual_length=to-100", Length(None, 100)),
        ("&usual_length=other", Length(9)),
        ("&usual_length=9&holes=4", Length(4)),
        ("&holes=18", Length(18)),
        ("&holes=&target=100", Length(None, 100)),
        ("&holes=5&target=50", Length(5, 50)),
    ],
)
def test_the_length(query, length):
    form = NewGameForm(QueryDict(TWO + query))
    assert form.is_valid()
    assert form.length == length


def test_empty_rows_are_no_seats():
    form = NewGameForm(QueryDict("game=golf&player=+&player=Ana+&player=&player=Ben&dealer=3"))
    assert form.is_valid()
    assert (form.cleaned_data["player"], form.cleaned_data["dealer"]) == (["Ana", "Ben"], 1)


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ("game=golf&player=Ana", "player", "2 to 8 players"),
        (TWO + "&player=ANA", "player", "in twice"),
        (TWO + "&player=" + "x" * 41, "player", "at most 40"),
        (TWO + "&dealer=2", "dealer", "Nobody sits"),
        (TWO + "&game=skat", "game", "no game here"),
    ],
)
def test_a_refusal_stands_beside_its_field(query, field, cause):
    assert cause in NewGameForm(QueryDict(query)).errors[field][0]
