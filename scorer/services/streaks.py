"""Keeping streaks whole when the club's day, its players or its database change."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from django.db.models import Max

from scorer.models import Attempt, Club, DailyDeal, Device, Game, Player, Standing
from scorer.rules.scorecard import Scorecard
from scorer.services.daily import leads_in
from scorer.services.players import player_named
from scorer.services.writing import writing_club

LONGEST_OUTAGE = timedelta(days=31)


def change_time_zone(club: Club, zone: str) -> None:
    """That cuts a day short, or skips one, so neither breaks a streak."""
    with writing_club(club.pk):
        club.refresh_from_db()
        if zone != club.time_zone:
            before, was_set, club.time_zone = club.today, bool(club.time_zone), zone
            if was_set:
                _give_days_off(club, *sorted([before, club.today]))
            club.save(update_fields=["time_zone", "days_off"])


def merge_attempts(spelling: Player, into: Player) -> None:
    """Of two attempts at one deal, the first keeps its place in the day's table."""
    deals = spelling.attempts.filter(deal__attempts__player=into).values("deal")
    both = list(Attempt.objects.filter(deal__in=deals, player__in=[spelling, into]))
    firsts = {attempt.deal_id: attempt.pk for attempt in reversed(both)}
    later = [attempt.pk for attempt in both if attempt.pk != firsts[attempt.deal_id]]
    Attempt.objects.filter(pk__in=later, standing=Standing.RANKED).update(
        standing=Standing.UNRANKED
    )
    spelling.attempts.update(player=into)


def enter_imported(club: Club, game: Game, card: Scorecard, standing: str) -> None:
    """Give a daily game that has been imported its attempt. The caller is writing the club."""
    assert game.daily
    packs = "\n".join(deal.orders.splitlines()[0] for deal in game.deals.order_by("number"))
    # Cards that someone has brought along cannot be today's.
    may_be_own = standing == Standing.RANKED and game.daily < club.today
    deal = _deal_with(club, game.daily, packs, may_be_own=may_be_own)
    player = player_named(club.pk, card.seats[0].name)
    attempt = deal.attempts.finished().filter(player=player, game=None).first()
    attempt = attempt or _new_attempt(deal, player, standing, leads_in(card))
    attempt.game = game
    attempt.save()


def finished_attempts() -> list[Attempt]:
    """All that ``outlast_restore`` needs, read before the rows are replaced."""
    finished = Attempt.objects.finished().select_related("deal__club", "player")
    return list(finished.prefetch_related("sightings__device"))


def outlast_restore(attempts: Sequence[Attempt], lost: Iterable[Club]) -> None:
    """Put back the results since the backup, though their games are gone.

    Of the ``lost`` clubs nothing is known since, so those days break no streak.
    """
    clubs = Club.objects.in_bulk(field_name="uid")
    known = set(
        Attempt.objects.finished().values_list("deal__club__uid", "deal__day", "player__key")
    )
    for was in {attempt.deal.club for attempt in attempts}:
        Club.objects.filter(uid=was.uid).update(time_zone=was.time_zone, days_off=was.days_off)
    for old in attempts:
        club, day = clubs.get(old.deal.club.uid), old.deal.day
        if club and (club.uid, day, old.player.key) not in known:
            deal = _deal_with(club, day, old.deal.packs, may_be_own=old.deal.is_own)
            player = player_named(club.pk, old.player.name)
            attempt = deal.attempts.filter(player=player).first()
            attempt = attempt or _new_attempt(deal, player, old.standing, old.leads)
            attempt.leads = attempt.leads or old.leads
            attempt.save()
            keys = [sighting.device.key_hash for sighting in old.sightings.all()]
            for device in Device.objects.filter(key_hash__in=keys):
                attempt.sightings.create(device=device)
    for club in lost:
        last = club.daily_deals.filter(is_own=True).aggregate(last=Max("day"))["last"]
        if last and club.today - last <= LONGEST_OUTAGE:
            _give_days_off(club, last, club.today - timedelta(days=1))
            club.save(update_fields=["days_off"])


def _deal_with(club: Club, day: date, packs: str, *, may_be_own: bool) -> DailyDeal:
    deals = club.daily_deals.filter(day=day)
    is_own = may_be_own and not deals.filter(is_own=True).exists()
    return deals.filter(packs=packs).first() or deals.create(
        club=club, day=day, packs=packs, is_own=is_own
    )


def _new_attempt(deal: DailyDeal, player: Player, standing: str, leads: list[int]) -> Attempt:
    is_first = deal.is_own and not deal.attempts.filter(player=player).exists()
    if standing == Standing.RANKED and not is_first:
        standing = Standing.UNRANKED
    return Attempt(deal=deal, player=player, standing=standing, leads=leads)


def _give_days_off(club: Club, first: date, last: date) -> None:
    days = (first + timedelta(days=later) for later in range((last - first).days + 1))
    club.days_off = sorted({*club.days_off, *map(str, days)})
