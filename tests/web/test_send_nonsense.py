"""Every form, with odd values in its own fields. It is taken, or refused with nothing changed."""

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from scorer.rules.games import HOUSE_RULES
from tests.support.markup import form_data
from tests.support.nonsense import examples, scraps
from tests.support.routes import ACCESS, FIELDS, url_for

# Fields that a button or a script sends, and so no page has an input for.
UNSEEN = ["move", "number", "position", "top", "after", "seen", "play_on", *HOUSE_RULES]


@pytest.mark.parametrize("digital", [False, True], ids=["table", "digital"])
def test_every_form(organiser, member, played, deal, snapshot, digital):
    game = deal("Ana", "Ben", hints="on").game if digital else played([1, 2], holes=9)
    browser = member if digital else organiser
    pages = {name: browser.get(url_for(name, game)) for name in ACCESS}
    before = snapshot()

    @examples(200)
    @given(st.sampled_from(list(ACCESS)), st.data())
    def check(name, data):
        page = pages[name]
        fields = FIELDS | (form_data(page) if "html" in page["Content-Type"] else {})
        keys = st.sampled_from(list(fields)) | st.sampled_from(UNSEEN)
        odd = data.draw(st.dictionaries(keys, st.lists(scraps, min_size=1, max_size=3), max_size=2))
        send = browser.post if ACCESS[name].post else browser.get
        with transaction.atomic():
            status = send(url_for(name, game), fields | odd).status_code
            if send == browser.post and status not in {200, 302}:
                assert status in {403, 404, 409, 422}
                assert snapshot()["Game"] == before["Game"]
            else:
                assert status in {200, 302, 403, 404, 422}
            transaction.set_rollback(True)

    check()
