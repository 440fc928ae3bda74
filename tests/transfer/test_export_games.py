import csv
import io
import json
import re
from dataclasses import replace

import pytest

from scorer.models import Game, Link
from scorer.rules import Hand, ruleset_for
from scorer.rules.games import GAMES
from scorer.rules.scorecard import PlayedHole, Scorecard
from scorer.rules.scoring import Entry
from scorer.services import slow_work
from scorer.services.imports import Arrival, Draft, bring_in
from scorer.transfer.demo import fill
from scorer.transfer.errors import BadFile
from scorer.transfer.files import open_file, read_contents
from tests.support.routes import url_for
from tests.transfer.importing import exported, history, imported, propose

ODD_NAMES = ["=1+1", "'quoted", "007", 'A "b", c;']


@pytest.fixture
def table_games(start, played, post_hole, member):
    odd = played([1, 2, 3, "K 2 A K 4 3"], players=ODD_NAMES, handicap=[5, "", "", ""])
    member.post(
        url_for("game-details", odd), {"day": "2020-02-29", "place": "@home", "note": "-a\nb"}
    )
    start(target=50)
    game = start("Ana", "Ben", "Cy", game="husarengolf", closer_penalty=10, dealer=0)
    post_hole(game, 1, 9, 14, "A 2 3 4", closer=1)
    post_hole(game, 2, 0, 3, "", closer=0, points_only="on", out=game.seats.last().pk)
    member.post(url_for("add-player", game), {"name": "Di"})
    member.post(url_for("withdraw-player", game))
    post_hole(game, 3, 9, 9, 12, closer=2)
    member.post(url_for("end-game", game))
    assert game.holes.count() == 3


def test_json_loses_nothing(club, table_games, deal, member, played, post_hole):
    fill(club, 12)
    deal("Ana", "bot:easy", game="husarengolf", memory_aid="on").finish_hole()
    corrected = played([1, 2])
    post_hole(corrected, 1, 3, 2, version=1)
    member.post(url_for("rematch", corrected))
    assert history(imported(exported(club))) == history(club)


@pytest.mark.parametrize("language", ["en", "de"])
def test_csv_comes_back_the_same(club, table_games, member, language):
    text = member.get("/export/csv", headers={"Accept-Language": language}).text
    assert history(imported(text)) == history(club)


@pytest.mark.parametrize("format", ["json", "csv"])
def test_importing_twice_adds_nothing(club, table_games, snapshot, format):
    before = snapshot()
    imported(exported(club, format), club)
    assert snapshot() == before


def test_no_cell_is_a_formula(club, table_games):
    text = exported(club, "csv")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert (text[0], "'=1+1" in cells) == ("\ufeff", True)
    assert [c for c in cells if c.startswith(("=", "+", "-", "@")) and not c[1:].isdigit()] == []


def test_no_export_holds_the_hole_in_play_or_a_link(club, deal):
    ana = deal()
    ana.finish_hole()
    [game] = history(club)
    assert [hole["number"] for hole in game["holes"]] == [1]
    for format in "json", "csv", "bgstats":
        text = exported(club, format)
        assert ana.game.deals.get(number=2).orders[:30] not in text
        assert not any(link.token in text for link in Link.objects.all())


def test_a_games_public_json_can_be_imported(played, summary):
    game = summary(played([9, 14], [20, 5], game="husarengolf"))
    [copy] = history(imported(json.dumps({"format": 1, "games": [game]})))
    assert (copy["finished"], [player["total"] for player in copy["players"]]) == (True, [15, 5])


def test_bg_stats_gets_finished_games_in_which_low_wins(club, played, start):
    played([7, -2])
    start()
    file = json.loads(exported(club, "bgstats"))
    names = {player["id"]: player["name"] for player in file["players"]}
    [play], [game] = file["plays"], file["games"]
    scores = [(names[s["playerRefId"]], s["score"], s["winner"]) for s in play["playerScores"]]
    assert scores == [("Ana", "7", False), ("Ben", "-2", True)]
    assert (play["gameRefId"], game["highestWins"]) == (game["id"], False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 2', '"format": 3', "Upgrade Golfscore"),
        ('"game": "golf"', '"game": "skat"', "Game 1: “skat” is no game"),
        ('"hole_limit": 1', '"hole_limit": true', "“hole_limit” cannot be True"),
        ('"scores": [', '"scores": [0, ', "Game 1: Hole 1: The scores are not"),
        ('"moves": [', '"moves": ["0 draw", ', "Hole 1: “draw” cannot be played"),
        ("\n]}", "", "Line 5 is not valid JSON"),
    ],
)
def test_a_damaged_export_names_its_fault(club, deal, old, new, cause):
    deal(holes=1).finish_hole()
    with pytest.raises(BadFile, match=cause):
        imported(exported(club).replace(old, new))


def saved_by_excel(text, separator, day, columns=None):
    """It writes dates in its own way, quotes only what it must, and knows no UTF-8."""
    file = io.StringIO()
    rows = [row[:columns] for row in csv.reader(io.StringIO(text.removeprefix("\ufeff")))]
    for row in rows[1:]:
        row[0] = re.sub(r"(\d+)-0?(\d+)-0?(\d+)", day, row[0])
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode("cp1252")


@pytest.fixture
def in_july(club, played, member):
    game = played([7, 12], ["10 2 3 4 5 6", -2], players=["Zoë", "Jürgen"])
    details = {"day": "2025-07-04", "note": 'rain; wind; "hail"; sun, at last; ' * 20}
    member.post(url_for("game-details", game), details)


@pytest.mark.parametrize(
    ("separator", "day"), [(",", r"\2/\3/\1"), (",", r"\3/\2/\1"), (";", r"\3.\2.\1")]
)
def test_csv_comes_back_from_excel(club, in_july, separator, day):
    saved = saved_by_excel(exported(club, "csv"), separator, day)
    assert history(imported(saved)) == history(club)


def test_csv_without_its_last_column_asks_which_day_is_meant(club, in_july):
    saved = saved_by_excel(exported(club, "csv"), ",", r"\2/\3/\1", columns=-1)
    assert [question.id for question in propose(club, saved).contents.questions] == ["order"]
    assert history(imported(saved, order="month")) == history(club)


@pytest.mark.parametrize("day", ["7/25/2025", "45863"])
def test_a_date_that_was_changed_in_the_spreadsheet_counts(club, in_july, day):
    saved = saved_by_excel(exported(club, "csv"), ",", day)
    assert history(imported(saved))[0]["played_at"].startswith("2025-07-25")


def test_an_unknown_date_stays_unknown(db):
    club = imported("Hole,Ana,Ben\n1,9,14\n")
    assert history(club)[0]["played_at"] is None
    for format in "json", "csv":
        assert history(imported(exported(club, format))) == history(club)
    assert json.loads(exported(club, "bgstats"))["plays"] == []


def test_a_bg_stats_file_is_named(club, played):
    played([7, -2])
    with pytest.raises(BadFile, match="cannot read this BG Stats file"):
        imported(exported(club, "bgstats"))


@pytest.mark.parametrize("format", ["json", "csv"])
def test_every_game_comes_back_with_its_rules_cards_and_length(club, format):
    titled = ruleset_for("other", {"title": 'Oma\'s "Crazy" Eights', "wins": "highest"})
    drafts = []
    for ruleset in *GAMES.values(), titled:
        lowest = (min(ruleset.values, key=ruleset.values.get, default=""),) * ruleset.layout
        entry = Entry((Hand(lowest) if lowest else Hand(total=1200), Hand(total=9)), closer=0)
        card = Scorecard.blank(ruleset, ruleset.length, ["Ana", "Ben"])
        holes = (PlayedHole(1, entry, entry.score(ruleset)),)
        drafts.append(Arrival(Draft(Game(), replace(card, holes=holes))))
    bring_in(club, drafts)
    assert history(imported(exported(club, format))) == history(club)


def test_a_sheet_of_any_game_goes_to_bg_stats_under_its_title(db):
    rules = "title='Crazy Eights' wins=highest"
    club = imported("1.7.2025\nHole,Ana,Ben\n1,900,14\n", game="other", rules=rules)
    [game] = json.loads(exported(club, "bgstats"))["games"]
    assert (game["name"], game["highestWins"]) == ("Crazy Eights", True)


def test_json_keeps_who_was_picked_to_deal(club, game):
    game.seats.filter(position=0).update(deals=2)
    copy = imported(exported(club)).games.get()
    assert [seat.deals for seat in copy.seats.all()] == [2, None]


@pytest.mark.parametrize("format", ["json", "csv"])
def test_saves_come_first_between_any_two_games_that_are_written_or_read(club, format, monkeypatch):
    fill(club, 12)
    pauses = []
    monkeypatch.setattr(slow_work, "give_way", lambda: pauses.append("writing"))
    content = exported(club, format).encode()
    monkeypatch.setattr(slow_work, "give_way", lambda: pauses.append("reading"))
    games = len(read_contents(open_file(content), "file", {}).drafts)
    assert min(pauses.count("writing"), pauses.count("reading")) >= games >= 12
