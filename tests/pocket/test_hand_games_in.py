"""Games travel between a phone and its club. The loop here is that of static/pocket/home.js."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given

from golfscore.pocket.home.exchange import LATEST_GAMES
from golfscore.pocket.home.forms import MAX_GAMES
from scorer.models import Player, Spelling
from tests.support.nonsense import examples, scrambled, with_one_change

NOTHING = '{"format": 1, "games": []}'


def hand_in(browser, file=NOTHING, **fields):
    upload = SimpleUploadedFile("pocket.json", file.encode(errors="replace"))
    return browser.post("/import/pocket", {"file": upload, **fields})


@pytest.fixture
def exchange(pocket, member, club):
    def exchange(*, reply_lost=False, meanwhile=lambda: None):
        pocket.call("meet", clubs=[str(club.uid)])
        skip, left = 0, True
        while left:
            packed = pocket.call("pack", club=str(club.uid), skip=skip)
            parcel = hand_in(member, packed["file"], club=club.uid, **packed["fields"]).json()
            meanwhile()
            if reply_lost:
                return
            skip += pocket.call("receive", parcel=parcel, sent=packed["sent"])["unsettled"]
            left = packed["left"]

    return exchange


def scores(games):
    return sorted([hole["scores"] for hole in game["holes"]] for game in games)


@pytest.fixture
def both(pocket, member):
    """Every game's scores, on the phone and in the club."""
    return lambda: (scores(pocket.games()), scores(member.get("/export/json").json()["games"]))


def test_an_evening_comes_home_with_its_games_and_grows_with_them(pocket, exchange, member, club):
    exchange()
    evening = pocket.post("/evenings/new", game="golf", holes=1, player=list("ABCDEF"))
    for sitting in 1, 2:
        pocket.post(f"{evening}sittings/{sitting}", seating="mix")
        for slug in json.loads(pocket.get(f"{evening[:-1]}.json"))["sittings"][-1]:
            pocket.post(f"/games/{slug}/holes/1", hand=[sitting, 5, 9])
        exchange()
    at_home = member.get(f"/evenings/{club.evenings.get().slug}.json").json()
    assert list(map(len, at_home["sittings"])) == [2, 2]
    assert at_home["players"] == json.loads(pocket.get(f"{evening[:-1]}.json"))["players"]


def only_here(pocket):
    counted = re.search(r"(\d+) games? (is|are) only on this phone", pocket.get("/"))
    return int(counted[1]) if counted else 0


def correct(pocket, game, number, *hands):
    version = pocket.holes(game)[number - 1]["version"]
    pocket.post(f"{game}holes/{number}", hand=hands, version=version)


def choose(pocket, choice):
    page = pocket.get("/club/phone")
    path, seen = re.search(
        r'/app(/club/phone/choose/\w+).*?"seen" value="(\d+)', page, re.S
    ).groups()
    pocket.post(path, choice=choice, seen=seen)


@pytest.fixture
def shared(pocket, exchange, club):
    """One hole of nine that both have: its path on the phone, and the club's game."""
    here = pocket.play([7, 12], holes=9)
    exchange()
    return here, club.games.get()


@pytest.fixture
def disputed(pocket, exchange, shared, post_hole, summary):
    here, there = shared
    correct(pocket, here, 1, 7, 13)
    post_hole(there, 1, 8, 12, version=summary(there)["holes"][0]["version"])
    exchange()
    return shared


def test_a_game_arrives_once_and_its_players_are_matched_by_name(pocket, exchange, played, club):
    played([1, 2])
    pocket.play([7, 12], [3, 0], players=["ana", "Cy"])
    assert only_here(pocket) == 1
    exchange(reply_lost=True)
    assert only_here(pocket) == 1
    for _ in range(2):
        exchange()
        assert (club.games.count(), only_here(pocket)) == (2, 0)
    assert sorted(club.players.values_list("name", flat=True)) == ["Ana", "Ben", "Cy"]


def test_the_phone_gets_the_players_and_house_rules(pocket, exchange, played, club):
    played([1, 2], players=("Oma", "Opa"))
    for number in range(LATEST_GAMES + 1):
        played([number, 2], king=5)
    club.players.filter(name="Oma").update(colour=7)
    exchange()
    assert len(pocket.games()) == LATEST_GAMES + 1
    assert pocket.games()[-1]["rules"] == {"king": "5"}
    form = pocket.get("/games/new")
    assert ("Oma" in form, "Kitchen table" in form, "colour-7" in form) == (True, True, True)
    assert only_here(pocket) == 0


def test_a_change_on_one_side_reaches_the_other(pocket, exchange, shared, both, post_hole):
    here, there = shared
    correct(pocket, here, 1, 7, 13)
    assert only_here(pocket) == 1
    exchange()
    assert both() == ([[[7, 13]]],) * 2
    post_hole(there, 2, 1, 2)
    exchange()
    assert both() == ([[[7, 13], [1, 2]]],) * 2
    pocket.post(f"{here}holes/2/undo", version=pocket.holes(here)[1]["version"])
    exchange()
    assert both() == ([[[7, 13]]],) * 2
    assert only_here(pocket) == 0


def test_a_hole_saved_during_an_exchange_is_neither_lost_nor_taken_for_sent(pocket, exchange, both):
    here = pocket.play([7, 12], holes=9)
    exchange(meanwhile=lambda: correct(pocket, here, 1, 7, 13))
    assert (both(), only_here(pocket)) == (([[[7, 13]]], [[[7, 12]]]), 1)
    exchange()
    assert (both(), only_here(pocket)) == (([[[7, 13]]],) * 2, 0)


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [("take", [[[7, 13]]]), ("keep", [[[8, 12]]]), ("both", [[[7, 13]], [[8, 12]]])],
)
def test_where_both_have_changed_a_person_chooses(
    pocket, exchange, disputed, both, choice, outcome
):
    exchange()
    assert both() == ([[[7, 13]]], [[[8, 12]]])
    assert "Choose which counts" in pocket.get("/")
    choose(pocket, choice)
    exchange()
    assert (both(), only_here(pocket)) == ((outcome, outcome), 0)


def test_a_choice_lapses_if_the_club_changes_again(pocket, exchange, disputed, both, post_hole):
    choose(pocket, "take")
    post_hole(disputed[1], 2, 1, 2)
    exchange()
    assert both() == ([[[7, 13]]], [[[8, 12], [1, 2]]])
    assert "Choose which counts" in pocket.get("/club/phone")


def test_a_question_holds_up_no_other_game(pocket, exchange, disputed, club):
    for number in range(MAX_GAMES + 1):
        pocket.play([number, 30], players=["Cy", "Di"])
    exchange()
    assert (club.games.count(), only_here(pocket)) == (MAX_GAMES + 2, 1)


def test_a_game_that_cannot_be_seated_says_why(pocket, exchange, game, club):
    Spelling.objects.create(player=Player.objects.get(name="Ana"), key="anni")
    pocket.play([1, 2], players=["Ana", "Anni"])
    pocket.play([3, 4], players=["Cy", "Di"])
    exchange()
    assert (club.games.count(), only_here(pocket)) == (2, 1)
    assert "are one player here" in pocket.get("/club/phone")


def test_cards_in_play_stay_where_they_are(pocket, exchange, deal, club, member):
    at_home = deal().game
    pocket.post("/play/new", game="golf", player=["Cy", "bot:easy"])
    exchange()
    assert (club.games.count(), len(pocket.games())) == (1, 1)
    assert member.get(f"/games/{at_home.slug}/luggage").json()["games"] == []


def test_a_game_is_carried_on_with_the_holes_that_waited(
    pocket, exchange, game, member, post_hole, both
):
    exchange()
    post_hole(game, 1, 7, 12)
    pocket.call("receive", parcel=member.get(f"/games/{game.slug}/luggage").json())
    seats = [str(seat.pk) for seat in game.seats.all()]
    holes = [
        {"number": 2, "fields": {"hand": ["1", "2"], "seat": seats, "entry": ["a"]}},
        {"number": 3, "fields": {"hand": ["3", "4"], "seat": seats[::-1], "entry": ["b"]}},
    ]
    for _ in range(2):
        assert pocket.call("carry_on", slug=game.slug, holes=holes) == [2]
    assert len(pocket.holes(pocket.call("find", slug=game.slug))) == 2
    exchange()
    assert both() == ([[[7, 12], [1, 2]]],) * 2


def test_old_luggage_does_not_turn_a_game_back(pocket, exchange, game, member, post_hole, both):
    luggage = member.get(f"/games/{game.slug}/luggage").json()
    post_hole(game, 1, 7, 12)
    exchange()
    pocket.call("receive", parcel=luggage)
    assert both() == ([[[7, 12]]],) * 2


def test_a_phone_that_is_shut_out_keeps_its_games_and_says_so(pocket, exchange):
    exchange()
    pocket.play([7, 12])
    pocket.call("meet", clubs=[])
    assert "does not let this phone score" in pocket.get("/club/phone")
    assert only_here(pocket) == 1


def test_a_shared_file_counts_once_it_has_left_and_until_the_game_changes(pocket, member, club):
    here = pocket.play([7, 12], holes=9)
    file = pocket.get("/club/phone/file")
    assert only_here(pocket) == 1
    pocket.call("note_shared")
    assert only_here(pocket) == 0
    correct(pocket, here, 1, 7, 13)
    assert only_here(pocket) == 1

    upload = SimpleUploadedFile("golfscore.json.txt", file.encode())
    preview = member.post("/import", {"file": upload}, follow=True)
    assert (preview.status_code, "Ana" in preview.text) == (200, True)


@pytest.mark.parametrize(("count", "status"), [(MAX_GAMES, 200), (MAX_GAMES + 1, 422)])
def test_so_many_games_at_once(member, played, club, count, status):
    played([1, 2])
    [one] = member.get("/export/json").json()["games"]
    games = [one | {"uid": f"{n:032x}", "played_at": f"2020-01-{n + 1:02}"} for n in range(count)]
    assert hand_in(member, json.dumps({"format": 1, "games": games})).status_code == status


def test_nonsense_is_refused_or_read(member, played):
    game = played([1, 2])
    export = member.get("/export/json").json()
    said = json.dumps({f"{game.slug}-{game.version}": "take", game.slug: 1})

    @examples(60)
    @given(with_one_change(export), scrambled(said), with_one_change(json.loads(said)))
    def check(file, choices, seen):
        fields = {"choices": choices, "seen": json.dumps(seen)}
        for reply in hand_in(member, json.dumps(file)), hand_in(member, **fields):
            assert reply.status_code in (200, 422)
            assert reply.json().keys() & {"games", "problem"}

    check()
