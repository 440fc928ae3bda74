"""Playing the daily deal: one attempt each, at the same cards."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from scorer.bots.playouts import lead_of, play_out
from scorer.models import Attempt, Club, DailyDeal, Game, Grant, Standing
from scorer.rules import GOLF, Length
from scorer.rules.cards import Card
from scorer.rules.fixed_shuffle import fixed_shuffle
from scorer.rules.scorecard import Scorecard
from scorer.rules.state import deal as deal_out
from scorer.rules.state import pack
from scorer.services.deals import shuffled
from scorer.services.errors import Refused
from scorer.services.games import Occupant, restore_game, start_game
from scorer.services.players import player_named
from scorer.services.profiles import say_who_holds
from scorer.services.slow_work import give_way, once
from scorer.services.writing import writing, writing_club

HOLES, RIVAL = 3, "medium"
DEALERS = (1, 0, 1)
"""The player has seat 0, and begins."""
DAYS_BACK = 365


def play_daily(
    grant: Grant, name: str, day: date | None = None, *, takes_up: bool = True
) -> Attempt:
    """This player's attempt at the day's deal, begun if need be, and taken up on this phone.

    A game that was begun on another is not shown to a phone that has said it is someone else's,
    or unless it ``takes_up`` one.
    """
    club = grant.club
    with writing_club(club.pk):
        club.refresh_from_db()
        if not club.time_zone:
            club.time_zone = timezone.get_current_timezone_name()
            club.save(update_fields=["time_zone"])
        if not grant.asked_who:
            say_who_holds(grant, name)
        today, player = club.today, player_named(club.pk, name)
        deal = _deal_of(club, day or today, today)
        attempt = deal.attempts.filter(player=player).first()
        if attempt is None:
            seen = deal.attempts.filter(sightings__device=grant.device_id).exists()
            standing = Standing.UNRANKED if seen else Standing.RANKED
            attempt = deal.attempts.create(
                player=player,
                standing=standing if deal.day == today else Standing.PRACTICE,
                game=_start(deal, player.name, grant.device_id),
            )
            attempt.sightings.create(device_id=grant.device_id)
        elif _has_seen(attempt, grant.device_id) or (
            takes_up and grant.player_id in (None, player.pk)
        ):
            _take_up(attempt, grant.device_id)
        return attempt


def note_result(game: Game, card: Scorecard) -> None:
    """For a daily game that has just ended, and is being written."""
    if attempt := Attempt.objects.under_way().filter(game=game).first():
        attempt.leads = leads_in(card)
        # Its phone may have played the same cards under another name since this was begun.
        others = attempt.deal.attempts.exclude(pk=attempt.pk).filter(
            Q(game=None) | Q(game__deals__moves__contains="0 open"),
            sightings__device__in=attempt.sightings.values("device"),
        )
        if attempt.standing == Standing.RANKED and others.exists():
            attempt.standing = Standing.UNRANKED
        attempt.save()


def leads_in(card: Scorecard) -> list[int]:
    return [(hole.score.points[1] or 0) - (hole.score.points[0] or 0) for hole in card.holes]


def par_of(deal: DailyDeal) -> list[int]:
    """The expert's lead in each hole, from the player's seat and seeing only what a player does."""
    if deal.par is None:
        deal.par = once(("par", deal.packs), lambda: list(map(_par, deal.orders, DEALERS)))
        DailyDeal.objects.filter(pk=deal.pk, packs=deal.packs).update(par=deal.par)
    par: list[int] = deal.par
    return par


def _par(order: Sequence[Card], dealer: int) -> int:
    dealt = deal_out(GOLF, 2, dealer, order)
    return round(lead_of(play_out(dealt, ["expert", RIVAL], fixed_shuffle(order), give_way), 0))


def _deal_of(club: Club, day: date, today: date) -> DailyDeal:
    if day > today:
        raise Refused(_("That day’s cards have not been dealt yet."))
    if day < today - timedelta(days=DAYS_BACK):
        raise Refused(
            _("Only the deals of the last %(days)d days can be played.") % {"days": DAYS_BACK}
        )
    packs = "\n".join(" ".join(map(str, shuffled(pack(GOLF, 2)))) for _hole in range(HOLES))
    return club.daily_deals.get_or_create(day=day, is_own=True, defaults={"packs": packs})[0]


def _start(deal: DailyDeal, name: str, device: int) -> Game:
    card = Scorecard.blank(GOLF, Length(HOLES), [name, ""], DEALERS[0])
    return start_game(
        deal.club, card, None, [Occupant(device), Occupant(bot=RIVAL)], daily=deal.day
    )


def _has_seen(attempt: Attempt, device: int) -> bool:
    return attempt.sightings.filter(device=device).exists()


def _take_up(attempt: Attempt, device: int) -> None:
    if not _has_seen(attempt, device):
        attempt.sightings.create(device_id=device)
    if game := attempt.game:
        if game.deleted_at:
            restore_game(game)
        if not (game.finished or game.seats.filter(device=device).exists()):
            with writing(game):
                game.seats.filter(position=0).update(device=device, version=game.version)
