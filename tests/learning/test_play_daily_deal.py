import json
import re
from datetime import date, timedelta

import pytest

from scorer.bots import choose
from scorer.learning.streaks import count_streak
from scorer.models import Attempt, DailyDeal, Game, Role
from scorer.rules.protocol import read_view
from scorer.services.daily import DAYS_BACK
from scorer.services.links import game_link
from scorer.web.access import DEVICE_COOKIE, may_watch
from tests.support.routes import ACCESS, FIELDS, PAGES, ROUTES, url_for
from tests.transfer.importing import exported, imported


def day_of(phone, **query):
    return phone.browser.get("/play/daily", query).context["deal"]


def play_of(phone):
    return list(phone.game.deals.order_by("number").values_list("orders", "moves"))


def test_two_phones_get_the_same_deal_and_answers_and_two_days_do_not(daily, clock):
    ana, ben = daily("Ana").finish_game(), daily("Ben").finish_game()
    assert (play_of(ana), len(play_of(ana))) == (play_of(ben), 3)
    assert DailyDeal.objects.count() == 1, "Tomorrow's is not shuffled yet."
    clock.wait(days=1)
    assert daily("Ana", ana.browser).game.deals.get().orders != play_of(ana)[0][0]


def test_the_result_has_lead_par_streak_and_table_and_its_line_has_no_card(daily):
    daily("Ben").finish_game()
    ana = daily("Ana").finish_game()
    day, (own, bot) = day_of(ana), ana.game.seats.values_list("total", flat=True)
    assert (day.attempt.lead, day.over_par) == (bot - own, bot - own - sum(day.par))
    assert [(line.place, line.attempt.player.name) for line in day.table] == [
        (1, "Ben"),
        (1, "Ana"),
    ]
    assert day.streak.current == 1
    assert re.fullmatch(
        r"Golfscore 10 Mar 2026 [🟩🟨🟥]{3} (\d+ \w+ \w+|Level with) par", day.to_share
    )


def test_par_is_what_the_expert_makes_of_the_players_own_views(daily):
    ana = daily("Ana")
    while not (view := ana.view)["finished"]:
        ana.play("next" if view["phase"] == "pause" else str(choose("expert", read_view(view))))
    assert day_of(ana).attempt.leads == day_of(ana).par


def test_one_attempt_resumes_has_no_hints_and_outlives_its_game(daily, organiser):
    ana = daily("Ana")
    ana.play("open 0 1")
    assert daily("ana").game == daily("Ana", ana.browser).game == ana.game
    assert ana.browser.post(f"{ana.url}hint", {"number": ana.view["number"]}).status_code == 422
    ana.browser.post(f"{ana.url}delete")
    assert (daily("Ana", ana.browser).game, ana.view["phase"]) == (ana.game, "turn")
    Game.objects.all().delete()
    assert "/play/daily" in ana.browser.post("/play/daily").url
    assert not Game.objects.exists()


def test_a_second_name_on_one_phone_stays_out_of_the_table(daily):
    ana = daily("Ana").finish_game()
    daily("Anna Two", ana.browser).finish_game()
    assert [line.attempt.player.name for line in day_of(ana).table] == ["Ana"]


@pytest.mark.parametrize("action", ["rematch", "end", "play-on/4"])
def test_it_cannot_be_bent(daily, action):
    ana = daily("Ana").finish_game()
    assert ana.browser.post(ana.url + action).status_code == 422


@pytest.mark.parametrize("has_begun", [False, True])
def test_no_route_shows_todays_cards_to_someone_who_has_not_finished(
    daily, organiser, played, has_begun
):
    ordinary, ana = played([1, 2]), daily("Ana").finish_game()
    if has_begun:
        daily("Olga", organiser)
    organiser.get(game_link(ana.game, Role.MEMBER).get_absolute_url())
    for name in (name for name, parameters in ROUTES.items() if "slug" in parameters):
        for method in (method for method, who in vars(ACCESS[name]).items() if who):
            response = getattr(organiser, method)(url_for(name, ana.game), FIELDS)
            assert response.status_code == 404, name
    assert not may_watch(organiser.cookies[DEVICE_COOKIE].value, ana.game.slug)

    player = ana.game.seats.first().player_id
    pages = [organiser.get(url_for(name, ordinary, player=player)) for name in PAGES]
    pages += [organiser.get(f"/export/{format}") for format in ("csv", "bgstats")]
    secrets = ana.game.slug, str(ana.game.uid), play_of(ana)[0][0][:30]
    for page in pages:
        shown = page.content.decode(errors="replace") if not page.streaming else ""
        assert not any(secret in shown for secret in secrets), page.request["PATH_INFO"]
    assert organiser.get("/play/daily").context["deal"].table == []
    assert ana.game.slug not in exported(ordinary.club)

    daily("Olga", organiser).finish_game()
    assert organiser.get(f"{ana.url}holes/1/replay").status_code == 200


def test_tomorrow_the_games_are_open_but_out_of_the_statistics(daily, reader, clock):
    ana = daily("Ana").finish_game()
    clock.wait(days=1)
    assert ana.game.slug in reader.get("/games/").text
    assert not reader.get("/stats/?bots=on").context["board"].ranking


def test_a_game_begun_before_midnight_counts_for_its_day(daily, clock):
    ana = daily("Ana").finish_game()
    clock.wait(days=1, hours=11, minutes=59)
    late = daily("Ana", ana.browser)
    clock.wait(minutes=5)
    late.finish_game()
    assert (late.game.daily, day_of(ana).streak.current) == (date(2026, 3, 11), 2)
    assert len(day_of(ana, day="2026-03-11").table) == 1
    clock.wait(days=1)
    assert day_of(ana).streak == (0, 2)


def test_the_day_is_the_clubs_whatever_the_phones_zone(daily, new_phone):
    daily("Ana")
    far = new_phone()
    far.cookies["golfscore_zone"] = "Pacific/Kiritimati"
    assert daily("Ben", far).game.daily == date(2026, 3, 10)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_streak_survives_a_change_of_time_zone(daily, organiser, clock, zone):
    ana = daily("Ana").finish_game()
    clock.wait(hours=22 if zone.endswith("Pago") else 23)
    assert organiser.post("/play/daily/zone", {"zone": zone}).status_code == 302
    daily("Ana", ana.browser).finish_game()
    assert day_of(ana).streak.current == 2


def test_past_days_are_practice_and_there_is_no_other_day(daily, club):
    ana = daily("Ana", day="2026-03-09").finish_game()
    assert (day_of(ana, day="2026-03-09").table, day_of(ana).streak.current) == ([], 0)
    days = [club.today - timedelta(back) for back in (-1, DAYS_BACK, DAYS_BACK + 1)]
    statuses = [ana.browser.post("/play/daily", {"day": day}).status_code for day in days]
    assert statuses == [422, 302, 422]


def test_a_streak_comes_back_from_an_export(daily, club, clock):
    daily("Ana").finish_game()
    clock.wait(days=1)
    copy = imported(exported(club))
    assert json.loads(exported(copy))["games"][0]["daily"]["standing"] == "ranked"
    first, second = Attempt.objects.values_list("deal__day", "leads", "player__name")
    assert first == second


@pytest.mark.parametrize(
    ("played", "off", "streak"),
    [
        ([8, 9], [], (2, 2)),
        ([7, 8], [], (0, 2)),
        ([7, 8, 10], [9], (3, 3)),
        ([1, 2, 10], [], (1, 2)),
    ],
)
def test_counting_a_streak_on_the_tenth(played, off, streak):
    played, off = ({date(2026, 3, day) for day in days} for days in (played, off))
    assert count_streak(played, off, date(2026, 3, 10)) == streak


def test_a_slip_in_the_list_of_names_gives_nothing_away(daily, new_phone):
    ana, phone = daily("Ana").finish_game(), new_phone()
    page = phone.post("/play/daily", {"player": "Ana", "picked": ""}, follow=True)
    assert ("Played on another phone" in page.text, phone.get(ana.url).status_code) == (True, 404)
    assert daily("Ben", phone).game.attempt.standing == "ranked"
