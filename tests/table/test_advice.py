import re
from functools import partial

import pytest

from scorer.bots import choose
from scorer.bots.coach import review
from scorer.bots.hints import Hint, Reason, Why
from scorer.rules import GOLF, HUSARENGOLF, Rank
from scorer.table.advice import grade_in_words, hint_in_words, reason_in_words
from tests.support.playouts import entered, play


def test_a_hint_names_the_move_the_reason_and_what_it_gains():
    words = hint_in_words(entered(GOLF, "2 6 ? 3 ? ?", "A K J ? ? ?", "9", "J"), from_memory=False)
    assert re.fullmatch(
        r"Keep the jack at \w+ \d: it keeps the jack from the next player, who could pair it\. "
        r"About \d+ points better than discarding\.",
        words,
    )


@pytest.mark.parametrize("why", Why)
def test_no_reason_names_a_card_that_is_to_be_remembered(why):
    view = entered(HUSARENGOLF, "2 Q", "", "9")
    found = Hint(view.legal[0], Reason(why, card=Rank.QUEEN), view.legal[1], gain=3)
    assert not re.search(r"queen|\d", reason_in_words(found, view, from_memory=True))


def test_a_review_tells_the_best_move_from_one_that_does_not_matter():
    expert, _other = review(play(GOLF, [partial(choose, "expert")] * 2))
    grades = {grade_in_words(decision) for decision in expert.decisions}
    assert grades - {"As good as any"} == {"The best move", "One of the best moves"}
