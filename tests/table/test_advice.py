import re
from functools import partial

import pytest

from scorer.bots import choose
from scorer.bots.coach import review
from scorer.bots.hints import Hint, Reason, Why, hint
from scorer.rules import GOLF, HUSARENGOLF, Rank
from scorer.table.advice import grade_in_words, reason_in_words, show_hint
from tests.support.playouts import entered, play


def test_a_hint_names_the_move_and_the_reason_and_lights_the_cards_that_it_means():
    view = entered(GOLF, "2 6 ? 3 ? ?", "A K J ? ? ?", "9", "J")
    advice, gain, lights = show_hint(view, from_memory=False)
    assert advice == (
        "Keep the jack for the lit card: it keeps the jack from the next player, who could pair it."
    )
    assert re.fullmatch(r"About \d+ points better than discarding\.", gain)
    assert (lights.targets, lights.reasons) == ({(0, hint(view).move.positions[0])}, {(1, 2)})


def test_a_hint_lights_no_card_that_the_next_player_took_and_is_to_be_remembered():
    view = entered(GOLF, "2 6 ? 3 ? ?", "A K J ? ? ?", "9", "J")
    assert not show_hint(view, from_memory=True).lights.reasons


@pytest.mark.parametrize("why", Why)
def test_no_reason_names_a_card_that_is_to_be_remembered(why):
    view = entered(HUSARENGOLF, "2 Q", "", "9")
    found = Hint(view.legal[0], Reason(why, card=Rank.QUEEN), view.legal[1], gain=3)
    assert not re.search(r"queen|\d", reason_in_words(found, view, from_memory=True))


def test_a_review_tells_the_best_move_from_one_that_does_not_matter():
    expert, _other = review(play(GOLF, [partial(choose, "expert")] * 2))
    grades = {grade_in_words(decision) for decision in expert.decisions}
    assert grades - {"As good as any"} == {"The best move", "One of the best moves"}
