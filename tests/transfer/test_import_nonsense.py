"""A file or an answer that is nearly right is imported or refused, and never breaks anything."""

import json
from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from scorer.services.imports import bring_in
from scorer.transfer.errors import BadFile
from tests.support.nonsense import examples, scrambled, scraps, with_one_change
from tests.support.routes import night_of
from tests.transfer.importing import exported, imported, propose

SHEET = "12 July 2025\nHole;Zoë;Tom\nHandicap;5;\n1;5;A 2 K 10 5 K\n2;-3;-\n3;9;1\nTotal;11;19\n"
CHOICES = st.sampled_from(["", "keep", "take", "both"])


@pytest.fixture
def full_club(club, member, played, deal, post_hole):
    game = played([1, "K 2 A K 4 3"], [5, 9], holes=9, handicap=[5, ""])
    post_hole(game, 3, 7, 8, closer=1)
    deal("Ana", "bot:easy", game="husarengolf").finish_hole()
    evening = member.post("/evenings/new", {"game": "golf", "player": ["Ana", "Ben"]}).url
    member.post(f"{evening}people", {"player": ["Ana", "Ben", "Cy"]})
    night_of(game)
    return imported("Hole;Zoë;Tom\n1;5;18\n2;-3;4\n3;9;1\n", club, date="2025-07-12")


def try_import(club, text, choice):
    """What was imported can be exported, and imported again."""
    with transaction.atomic(), suppress(BadFile):
        proposal = propose(club, text.encode(errors="replace"), version=choice)
        if proposal.is_settled and proposal.changes:
            bring_in(club, proposal.arrivals, proposal.contents.nights)
            try:
                assert propose(club, exported(club)).changes == 0
            except BadFile as error:
                pytest.fail(f"The club's own export is refused: {error}")
        transaction.set_rollback(True)


def test_json(full_club):
    @examples(150)
    @given(with_one_change(json.loads(exported(full_club))), CHOICES)
    def check(tree, choice):
        try_import(full_club, json.dumps(tree), choice)

    check()


@pytest.mark.parametrize("kind", ["csv", "sheet"])
def test_text(full_club, kind):
    @examples(60)
    @given(scrambled(SHEET if kind == "sheet" else exported(full_club, "csv")), CHOICES)
    def check(text, choice):
        try_import(full_club, text, choice)

    check()


def test_answers(member):
    url = member.post("/import", {"text": SHEET}).url
    [key] = [game.read.key for game in member.get(url).context["preview"].games]
    names = "game date figures running order dash rule-jokers rules skip version show confirm"
    keys = [*names.split(), *(f"{name}.{key}" for name in names.split())]
    keys += ["sheet.0", "row.0.2", "row.0.4", "column.0.2", "cell.0.B4", "cell.0.B2", "cell.9.Z"]
    roles = st.sampled_from(["names", "numbers", "player", "hole", "total", "start", "ignore"])

    @examples(50)
    @given(st.dictionaries(st.sampled_from(keys), scraps | roles, max_size=3), scraps)
    def check(answers, page):
        sent = dict.fromkeys(keys, "") | {"show": f"rows={page}&sheet={page}"} | answers
        response = member.post(url, sent, follow=True)
        assert response.status_code in {200, 422}
        assert response.context["preview"]

    check()
