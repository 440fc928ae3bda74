from django import template

from golfscore.pocket.phone import ledger, notes
from scorer.models import Club

register = template.Library()


@register.inclusion_tag("pocket/_reminder.html")
def pocket_reminder(club: Club) -> dict[str, object]:
    lines = ledger.read()
    waiting = ledger.only_here(club.games.all(), lines)
    return {
        "count": len(waiting),
        "differs": any(lines[game.slug].rival and not lines[game.slug].choice for game in waiting),
        "has_server": "clubs" in notes.read("home"),
    }
