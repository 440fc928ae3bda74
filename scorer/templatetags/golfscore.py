"""Tags and filters that every template has."""

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from scorer import labels

register = template.Library()

register.filter(labels.game_title)
register.filter(labels.hole_title)
register.filter(labels.hole_count)


@register.filter(is_safe=True)
def figure(number: int | None) -> str:
    """A score with a true minus sign, which is as wide as a digit."""
    return "" if number is None else str(number).replace("-", "−")


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag
def qr_code(url: str) -> SafeString:
    drawing = segno.make(url, micro=False).svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3
    )
    return format_html(
        '<div role="img" aria-label="{}">{}</div>', gettext("QR code"), mark_safe(drawing)
    )
