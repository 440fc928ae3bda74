"""A playing card for any template, put together from the drawings in ``cards.svg``."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scorer.display.words import card_name, place_name, rank_label
from scorer.rules.cards import Card, Rank

register = template.Library()
register.filter(place_name)

_PORTRAITS = {Rank.JACK, Rank.QUEEN, Rank.KING}


@register.simple_tag
def playing_card(card: Card | str | None) -> SafeString:
    """It may be given as text, such as "Kh". None is the back of a card."""
    card = Card.read(card) if isinstance(card, str) else card
    if card is None:
        return format_html(
            '<span class="card back" role="img" aria-label="{}"></span>', card_name(None)
        )
    sheet = static("cards.svg")
    drawings = ((part, sheet, name) for part, name in drawings_of(card).items())
    return format_html(
        '<span class="card face suit-{}" role="img" aria-label="{}">{}</span>',
        card.suit,
        card_name(card),
        format_html_join(
            "", '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>', drawings
        ),
    )


def drawings_of(card: Card) -> dict[str, str]:
    if card.rank is Rank.JOKER:
        return {"index": "rank-star", "portrait": "portrait-star"}
    drawings = {"index": f"rank-{rank_label(card.rank)}"}
    if card.suit:
        drawings["pip"] = f"suit-{card.suit}"
    if card.rank in _PORTRAITS:
        drawings["portrait"] = f"portrait-{card.rank}"
    elif card.suit:
        drawings["big-pip"] = drawings["pip"]
    return drawings
