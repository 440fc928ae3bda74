"""Tags and filters that every template has."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import cast

import segno
from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import floatformat
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext

from scorer.display import navigation, words
from scorer.display.badges import Badge, badge_of, badges_at
from scorer.models import Game, Player, Seat
from scorer.models.lineups import Lineup, Table
from scorer.rules import Ruleset
from scorer.rules.games import GAMES
from scorer.rules.games.grid import GridGame
from scorer.rules.marks import free_mark
from scorer.rules.scorecard import Entrant

OFFERED_AT_ONCE = 8

register = template.Library()

register.filter(words.figure)
register.filter(words.day)
register.filter(words.near_day)
register.filter(words.waited)
register.filter(words.hand_label)
register.filter(words.game_title)
register.filter(words.full_title)
register.filter(words.house_rules)
register.filter(words.hole_title)
register.filter(words.hole_count)
register.simple_tag(words.progress)
register.filter(words.length_in_words)
register.filter(words.extra_hole)
register.filter(words.closing)
register.filter(words.rank_label)
register.filter(words.card_name)


@register.filter
def table_of(lineup: Lineup, player: Player | None) -> Table | None:
    return lineup.table_of(player)


@register.filter
def place_in(player: Player | None, lineup: Lineup) -> int | None:
    return lineup.ranking[player.pk].rank if player and player.pk in lineup.ranking else None


@register.filter
def place(rank: int) -> str:
    return str(ordinal(rank))


@register.filter
def decks_for(ruleset: GridGame, players: int) -> int:
    return ruleset.decks_for(players)


@register.filter
def naming(sentence: str, name: str) -> SafeString:
    """Fill in a name, so that its writing direction cannot reorder the words around it."""
    return mark_safe(escape(sentence) % {"name": format_html("<bdi>{}</bdi>", name)})


@register.filter
def signed(number: float) -> str:
    return "+" * (round(number, 1) > 0) + words.figure(floatformat(number, 1))


@register.filter
def from_games(count: int) -> str:
    """What a figure rests on."""
    return ngettext("from %(count)d game", "from %(count)d games", count) % {"count": count}


@register.filter
def up_to(count: int) -> range:
    return range(count)


@register.filter
def with_id(players: Mapping[int, Player], pk: int) -> Player:
    return players[pk]


@register.simple_tag(takes_context=True)
def offer(context: template.Context, players: Iterable[Player]) -> dict[str, list[Player]]:
    """For a picker: me and the first few as they come, and any others by name."""
    me = _my_ids(context)
    ordered = sorted(players, key=lambda player: player.pk not in me)
    # It takes no more room to show two more than a button that would.
    at_once = len(ordered) if len(ordered) <= OFFERED_AT_ONCE + 2 else OFFERED_AT_ONCE
    return {"first": ordered[:at_once], "more": sorted(ordered[at_once:], key=attrgetter("key"))}


@register.filter
def sole_winner(game: Game) -> Seat | None:
    """Of a finished game that has its ``ranking``."""
    first = [seat for seat in vars(game)["ranking"] if seat.rank == 1]
    return first[0] if game.finished and game.holes_counted and len(first) == 1 else None


@register.simple_tag
def all_games() -> list[Ruleset]:
    return list(GAMES.values())


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag(takes_context=True)
def tabs(context: template.Context) -> list[navigation.Tab]:
    """The page for a server error has no request."""
    request = context.get("request")
    visitor = getattr(request, "visitor", None)
    return navigation.tabs(request.path_info, visitor.rights.club) if request and visitor else []


@register.filter
def leads_to(tabs: list[navigation.Tab], path: str) -> bool:
    return any(tab.url == path for tab in tabs)


@register.simple_tag(takes_context=True, name="badge_of")
def find_badge(context: template.Context, who: Player | Seat | Entrant) -> Badge:
    """Of a player, or of a seat of the context's ``game``. A table is read once for each page."""
    me = _my_ids(context)
    if isinstance(who, Player):
        return badge_of(who, me)
    game: Game = context["game"]
    tables = vars(context.get("request") or context).setdefault("badges", {})
    if game.pk not in tables:
        seats = getattr(game, "ranking", None) or game.seats.select_related("player")
        tables[game.pk] = badges_at(list(seats), me)
    # An earlier card can have a seat that the game no longer has.
    gone = Badge(who.name, who.name, free_mark(who.name, ()), who.position)
    return cast(Badge, tables[game.pk].get(who.id, gone))


@register.simple_tag(takes_context=True)
def badge(context: template.Context, who: Badge | Player | Seat | Entrant) -> SafeString:
    """A mark on its colour. Screen readers skip it, so the name must stand near."""
    shown = who if isinstance(who, Badge) else find_badge(context, who)
    return format_html(
        '<span class="badge {}" data-mark="{}" aria-hidden="true"></span>',
        shown.classes,
        shown.mark,
    )


@register.simple_tag
def qr_code(url: str) -> SafeString:
    drawing = segno.make(url, micro=False).svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3
    )
    return format_html(
        '<div role="img" aria-label="{}">{}</div>', gettext("QR code"), mark_safe(drawing)
    )


def _my_ids(context: template.Context) -> list[int]:
    visitor = getattr(context.get("request"), "visitor", None)
    return [player.pk for player in visitor.my_players.values()] if visitor else []
