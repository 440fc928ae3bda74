"""What other features' pages show of the daily deal."""

from django import template

from scorer.display import words
from scorer.learning.day import Day

register = template.Library()


@register.simple_tag(takes_context=True)
def todays_deal(context: template.Context) -> Day:
    visitor = context["request"].visitor
    return Day(visitor, visitor.club, visitor.club.today)


@register.filter
def with_sign(points: int) -> str:
    return "+" * (points > 0) + words.figure(points)
