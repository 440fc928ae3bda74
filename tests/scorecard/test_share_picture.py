"""A result as a picture."""

import re
from xml.etree import ElementTree

from django.conf import settings

from scorer.display.picture import COLOURS
from scorer.models import Game


def drawn(browser, game):
    return ElementTree.fromstring(browser.get(f"{game.get_absolute_url()}picture.svg").content)


def test_it_has_the_winner_the_ranking_and_a_line_for_each(played, member):
    picture = drawn(member, played([9, -3], [4, 1]))
    texts = [text.text for text in picture.iterfind(".//{*}text")]
    assert texts[1] == "Ben wins"
    assert [text for text in texts if text in {"Ana", "Ben", "13", "−2"}] == [
        "Ben",
        "−2",
        "Ana",
        "13",
    ]
    assert len(picture.findall(".//{*}polyline")) == 2


def test_users_text_stays_text_and_one_hole_makes_no_chart(played, member):
    game = played([3, 9], players=("<script>&", "Ben"))
    Game.objects.update(place="Inn\x0b\uffff")
    picture = drawn(member, game)
    assert picture.findtext("{*}title") == "<script>& wins"
    assert picture.findall(".//{*}script") == picture.findall(".//{*}polyline") == []


def test_its_colours_are_the_players():
    styles = (settings.STATICFILES_DIRS[0] / "base.css").read_text(encoding="utf-8")
    assert tuple(re.findall(r"\.colour-\d+ \{ --bright: (#\w+)", styles)) == COLOURS
