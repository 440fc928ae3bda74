"""Who may see or change what.

A view gets its game or club from here, and so cannot forget to check. Whoever may not see a game
is told that there is none; whoever may see it but not change it is told so.
"""

import hashlib
import secrets
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from scorer.models import Club, Device, Game, Grant, Player, Role

DEVICE_COOKIE = "golfscore_device"
_MAKES = (
    ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux"),
    ("Firefox", "Edg", "Chrome", "Safari"),
)


@dataclass(frozen=True)
class Rights:
    """A visitor's roles in one game, and in the club that it belongs to. 0 is none."""

    game: int
    club: int
    device: int | None = None

    @property
    def may_score(self) -> bool:
        return self.game >= Role.MEMBER

    @property
    def is_member(self) -> bool:
        return self.club >= Role.MEMBER

    @property
    def is_organiser(self) -> bool:
        return self.club >= Role.ORGANISER


class Visitor:
    """The browser behind a request."""

    def __init__(self, key: str, user_agent: str = "") -> None:
        self.key, self.user_agent = key, user_agent
        # Set by whichever lookup finds the key, so that knowing costs no query of its own.
        self.recognised = False

    @cached_property
    def grants(self) -> list[Grant]:
        """Its places in clubs, the one chosen last first."""
        if not self.key:
            return []
        grants = Grant.objects.filter(device__key_hash=_hash(self.key), game=None)
        found = list(grants.select_related("club").order_by("-chosen_at", "-pk"))
        self.recognised |= bool(found)
        return found

    @property
    def club(self) -> Club | None:
        return self.grants[0].club if self.grants else None

    @property
    def rights(self) -> Rights:
        role = self.grants[0].role if self.grants else 0
        return Rights(role, role)

    @cached_property
    def device(self) -> Device | None:
        device = Device.objects.filter(key_hash=_hash(self.key)).first() if self.key else None
        self.recognised |= device is not None
        return device

    def register(self) -> Device:
        """Return its device, made if need be. A key that we did not issue is never adopted."""
        if self.device is None:
            self.key = secrets.token_urlsafe(32)
            self.device = Device.objects.create(key_hash=_hash(self.key), label=self._label)
            self.recognised = True
        return self.device

    @property
    def _label(self) -> str:
        """Enough to tell a family's devices apart. Each browser also names those after it."""
        found = (next((n for n in names if n in self.user_agent), "") for names in _MAKES)
        return " · ".join(filter(None, found)).replace("Edg", "Edge")

    def find_game(self, slug: str) -> tuple[Game, Rights] | None:
        """The game, provided that this browser has any role in it."""
        game = Game.objects.filter(slug=slug).first()
        if game is None:
            return None
        grants = Grant.objects.filter(
            Q(game=game) | Q(game=None), club=game.club_id, device__key_hash=_hash(self.key)
        ).select_related("device", "club")
        if not grants:
            return None
        game.club, self.device, self.recognised = grants[0].club, grants[0].device, True
        roles = {grant.game_id: grant.role for grant in grants}
        in_club = roles.get(None, 0)
        return game, Rights(max(roles.get(game.pk, 0), in_club), in_club, grants[0].device_id)


class Request(HttpRequest):
    """A request, as the middleware hands it to a view."""

    htmx: HtmxDetails
    visitor: Visitor


def get_game(
    request: Request,
    slug: str,
    role: Role = Role.READER,
    *,
    in_club: bool = False,
    even_deleted: bool = False,
) -> tuple[Game, Rights]:
    """Return a game in which the visitor has this role; ``in_club`` excludes a game's guests."""
    found = request.visitor.find_game(slug)
    if found is None:
        raise Http404
    game, rights = found
    if game.deleted_at and not (even_deleted and rights.is_member):
        raise Http404
    _require(rights.club if in_club else rights.game, role)
    return game, rights


def get_club(request: Request, role: Role = Role.READER) -> Club:
    """Return the club that the visitor is in, provided that they have this role there."""
    if request.visitor.club is None:
        raise Http404
    _require(request.visitor.rights.club, role)
    return request.visitor.club


def get_player(request: Request, pk: int, role: Role = Role.READER) -> Player:
    """Return a player of one of the visitor's clubs, which becomes the club that it is shown in."""
    visitor = request.visitor
    clubs = [grant.club_id for grant in visitor.grants]
    player = get_object_or_404(Player.objects.select_related("club"), pk=pk, club__in=clubs)
    visitor.grants.sort(key=lambda grant: grant.club_id != player.club_id)
    _require(visitor.rights.club, role)
    return player


def may_watch(device_key: str, slug: str) -> bool:
    """For the live stream, which is served outside Django's request cycle."""
    found = Visitor(device_key).find_game(slug)
    return found is not None and found[0].deleted_at is None


def _require(held: int, needed: Role) -> None:
    if held >= needed:
        return
    if needed is Role.ORGANISER:
        raise PermissionDenied(_("Only an organiser of the club can do that."))
    raise PermissionDenied(_("Your link does not allow that. Ask a member of the club."))


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
