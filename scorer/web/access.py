"""Who may see or change what.

A view gets its game or club from here, and so cannot forget to check. Whoever may not see a game
is told that there is none; whoever may see it but not change it is told so.
"""

import secrets
from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from scorer.models import Club, Device, Game, Grant, Player, Role
from scorer.models.clubs import hash_key
from scorer.models.daily import Seal
from scorer.services.devices import register_device
from scorer.services.errors import Refused
from scorer.web.user_agents import label_of

DEVICE_COOKIE = "golfscore_device"


class Sealed(Refused):
    """A game of a daily deal that the visitor has yet to finish."""

    status = 404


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
        self.found: Device | None = None

    @cached_property
    def grants(self) -> list[Grant]:
        """Its places in clubs. The first is the one that this request is about."""
        return self._grants(Q(game=None))

    @property
    def club(self) -> Club | None:
        return self.grants[0].club if self.grants else None

    @property
    def me(self) -> Player | None:
        """Who holds this browser in that club, if they have said."""
        return self.grants[0].player if self.grants else None

    @property
    def my_players(self) -> dict[int, Player]:
        """Who holds it in each club where they have said, by the club's id."""
        return {grant.club_id: grant.player for grant in self.grants if grant.player}

    @property
    def rights(self) -> Rights:
        role = self.grants[0].role if self.grants else 0
        return Rights(role, role)

    @property
    def device(self) -> Device | None:
        if self.found is None and self.key:
            self.found = Device.objects.filter(key_hash=hash_key(self.key)).first()
        return self.found

    @property
    def is_forgotten(self) -> bool:
        """It was let in once, and now has no place in any club or game."""
        return bool(self.key) and not (self.grants or self._grants(Q()))

    @property
    def may_found_club(self) -> bool:
        return bool(settings.OPEN_TO_NEW_CLUBS)

    @cached_property
    def nonce(self) -> str:
        """What a form calls the club that it would found: see ``scorer.web.founding``."""
        return secrets.token_urlsafe(16)

    def register(self, new_key: str = "") -> Device:
        """Return its device, made if need be. A key that we did not issue is never adopted."""
        if device := self.device:
            return device
        self.key = new_key or secrets.token_urlsafe(32)
        self.found = register_device(self.key, label_of(self.user_agent))
        return self.found

    def refresh(self) -> None:
        """After its grants have changed."""
        vars(self).pop("grants", None)

    def turn_to(self, club: Club) -> None:
        """Make this request about another of its clubs."""
        self.grants.sort(key=lambda grant: grant.club != club)

    def find_game(self, slug: str) -> tuple[Game, Rights] | None:
        """The game, provided that this browser has any role in it."""
        try:
            game = Game.objects.get(slug=slug)
        except Game.DoesNotExist:
            return None
        held = self._grants(Q(game=game) | Q(game=None))
        # The page will ask for these too.
        vars(self).setdefault("grants", [grant for grant in held if grant.game_id is None])
        grants = [grant for grant in held if grant.club_id == game.club_id]
        if not grants:
            return None
        game.club = grants[0].club
        roles = {grant.game_id: grant.role for grant in grants}
        in_club, as_guest = roles.get(None, 0), roles.get(game.pk, 0)
        if not game.admits_guests:
            as_guest = min(as_guest, Role.READER)
        return game, Rights(max(as_guest, in_club), in_club, grants[0].device_id)

    def unsealed(self, club: Club) -> Q:
        """Picks the club's games that give this browser no daily deal away."""
        return Seal.on(club, self.device, self.my_players.get(club.pk)).open_games

    def is_sealed(self, game: Game) -> bool:
        if game.daily is None:
            return False
        return not Game.objects.filter(self.unsealed(game.club), pk=game.pk).exists()

    def find_rematch(self, game: Game) -> Game | None:
        """The one that is being played, provided that this browser may see it."""
        rematch = Game.objects.in_progress().filter(rematch_of=game).first()
        return rematch if rematch and self.find_game(rematch.slug) else None

    def _grants(self, which: Q) -> list[Grant]:
        """The one chosen last comes first."""
        if not self.key:
            return []
        held = Grant.objects.filter(which, device__key_hash=hash_key(self.key))
        grants = list(held.select_related("device", "club", "player").order_by("-chosen_at", "-pk"))
        if grants:
            self.found = grants[0].device
        return grants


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
    if request.visitor.is_sealed(game):
        raise Sealed(_("This is a game of the daily deal. It opens once you have finished yours."))
    if role is Role.MEMBER and not (rights.may_score or game.admits_guests):
        raise PermissionDenied(
            _("This game ended more than a day ago. Only a member of the club can change it now.")
        )
    _require(rights.club if in_club else rights.game, role)
    return game, rights


def find_club(request: Request, role: Role = Role.READER) -> Club | None:
    """Return the club that the request names, or else the one that the visitor chose last.

    They need this role there. None is for a visitor who names no club and is in none.
    """
    visitor = request.visitor
    if named := request.POST.get("club") or request.GET.get("club"):
        clubs = {str(grant.club.uid): grant.club for grant in visitor.grants}
        if named not in clubs:
            raise Http404
        visitor.turn_to(clubs[named])
    if visitor.club:
        _require(visitor.rights.club, role)
    return visitor.club


def get_club(request: Request, role: Role = Role.READER) -> Club:
    """Like ``find_club``, for a page that has nothing to show without one."""
    if club := find_club(request, role):
        return club
    raise Http404


def enter_club(request: Request, club_id: int, role: Role = Role.READER) -> Club:
    """Turn to the club that something in the address belongs to. The visitor needs this role."""
    visitor = request.visitor
    for grant in visitor.grants:
        if grant.club_id == club_id:
            visitor.turn_to(grant.club)
            _require(grant.role, role)
            return grant.club
    raise Http404


def get_player(request: Request, pk: int, role: Role = Role.READER) -> Player:
    """Return a player of one of the visitor's clubs, which becomes the club that it is shown in."""
    player = get_object_or_404(Player, pk=pk)
    player.club = enter_club(request, player.club_id, role)
    return player


def may_watch(device_key: str, slug: str) -> bool:
    """For the live stream, which is served outside Django's request cycle."""
    visitor = Visitor(device_key)
    found = visitor.find_game(slug)
    return found is not None and found[0].deleted_at is None and not visitor.is_sealed(found[0])


def _require(held: int, needed: Role) -> None:
    if held >= needed:
        return
    if needed is Role.ORGANISER:
        raise PermissionDenied(_("Only an organiser of the club can do that."))
    raise PermissionDenied(_("Your link does not allow that. Ask a member of the club."))
