"""Tags for the scorecard's templates."""

from django import template

from scorer.display.badges import Badge
from scorer.display.sheet import Place, Sheet
from scorer.display.tags import find_badge
from scorer.rules.marks import free_mark, short_names

register = template.Library()


@register.simple_tag(takes_context=True)
def columns_of(context: template.Context, sheet: Sheet) -> list[tuple[Place, Badge]]:
    """Each place with its badge. Those of a scorecard that is no game yet are made up."""
    if context.get("game") and all(place.seat.id for place in sheet.places):
        return [(place, find_badge(context, place.seat)) for place in sheet.places]
    names = [place.seat.name for place in sheet.places]
    badges: list[Badge] = []
    for colour, (name, short) in enumerate(zip(names, short_names(names), strict=True)):
        badges.append(Badge(name, short, free_mark(name, [b.mark for b in badges]), colour))
    return list(zip(sheet.places, badges, strict=True))


@register.filter
def my_column(columns: list[tuple[Place, Badge]]) -> str:
    """Classes for the whole sheet, so that no cell needs its own."""
    mine = (f"mine-{p.seat.position + 1} colour-{b.colour}" for p, b in columns if b.is_me)
    return next(mine, "")
