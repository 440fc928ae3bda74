"""Each game of the list goes through the whole app, and comes out as the rules alone score it."""

import json
from argparse import Namespace
from random import Random

import pytest
from django.utils.html import escape

from golfscore.cli import score
from scorer.display.words import figure, game_title
from scorer.rules import Length, Stay, ruleset_for, score_hole, tally
from scorer.rules.games import GAMES
from tests.support.hands import TITLES, random_hand, random_rules
from tests.support.markup import form_data
from tests.support.routes import url_for
from tests.transfer.importing import exported, history, imported

RULESETS = dict.fromkeys(
    [
        *GAMES.values(),
        *(random_rules(standard, Random(1)) for standard in GAMES.values()),
        ruleset_for("golf", {"layout": "9", "matched_rows": "on", "closer_doubles": "on"}),
        ruleset_for("other", {"title": TITLES[-1], "wins": "highest"}),
    ]
)
NAMES = "Ana", "Ben", "Cy"


def unversioned(club):
    """A sheet does not say how often a hole was corrected."""
    return [
        game | {"holes": [hole | {"version": 1} for hole in game["holes"]]}
        for game in history(club)
    ]


@pytest.mark.parametrize("ruleset", RULESETS, ids=str)
def test_a_game_from_its_form_to_its_statistics_and_back_in(
    ruleset, club, member, start, post_hole, summary, capsys
):
    random, title = Random(str(ruleset)), escape(game_title(ruleset))
    holes = [[random_hand(ruleset, random) for _ in range(players)] for players in (2, 3, 3)]
    holes[0].append(None)
    holes[2][1] = None
    scored = [score_hole(hands, ruleset, closer=0) for hands in holes]
    stays = Stay(), Stay(), Stay(joined_after=1)
    expected = tally([hole.points for hole in scored], stays, Length(3), ruleset=ruleset)

    assert start(game=ruleset.game, **ruleset.house_rules).length == ruleset.length
    game = start(game=ruleset.game, holes=3, **ruleset.house_rules)
    assert game.ruleset == ruleset

    def page(name, **query):
        response = member.get(url_for(name, game), query)
        assert response.status_code == 200, name
        return response

    def send(number, hands, **fields):
        texts = [str(hand or "") for hand in hands]
        assert post_hole(game, number, *texts, closer=0, **fields).status_code == 302

    # A slip, a latecomer, a hole that someone sits out, and the slip's correction.
    send(1, [random_hand(ruleset, random) for _ in range(2)])
    assert form_data(page("game"), "entry")["hand"] == ["", ""]
    member.post(url_for("add-player", game), {"name": "Cy"})
    send(2, holes[1])
    send(3, holes[2], out=game.seats.get(position=1).pk)
    send(1, holes[0][:2], version=1)
    assert form_data(page("hole"), "entry")["hand"] == list(map(str, holes[0][:2]))

    result = summary(game)
    assert result["finished"]
    assert [hole["scores"] for hole in result["holes"]] == [list(hole.scores) for hole in scored]
    assert [(player["name"], player["total"], player["rank"]) for player in result["players"]] == [
        (name, standing.total, standing.rank)
        for name, standing in zip(NAMES, expected.standings, strict=True)
    ]

    for name in "game", "board", "story", "history", "game-picture":
        text = page(name).text
        assert title in text, name
        assert all(figure(standing.total) in text for standing in expected.standings), name
    assert title in page("game-rules").text
    assert (
        member.get(f"/rules/{ruleset.game}", headers={"Accept-Language": "de"}).status_code == 200
    )

    own = [hole.points[0] for hole in scored]
    assert title in page("statistics", game=str(ruleset.scoring)).text
    [seat] = page("player", game=str(ruleset.scoring)).context["career"].seat_stats
    assert (seat.best, seat.worst) == (ruleset.best(own), ruleset.worst(own))
    assert bool(seat.won) == (expected.standings[0].rank == 1)

    for format in "json", "csv":
        assert unversioned(imported(exported(club, format))) == unversioned(club), format
    plays = json.loads(exported(club, "bgstats"))
    assert [(each["name"], each["highestWins"]) for each in plays["games"]] == [
        (game_title(ruleset), ruleset.highest_wins)
    ]
    assert [int(player["score"]) for player in plays["plays"][0]["playerScores"]] == [
        standing.total for standing in expected.standings
    ]

    rules = list(ruleset.house_rules.items())
    score.run(Namespace(game=ruleset.game, hands=list(map(str, holes[1])), rule=rules, closer=0))
    lines = zip(scored[1].scores, scored[1].points, strict=True)
    assert capsys.readouterr().out == "".join(f"{score}\t{points}\n" for score, points in lines)


def test_each_title_has_its_own_statistics_whatever_its_case(member, played):
    for title, hands in ("Rommé", [10, 300]), ("ROMMÉ", [20, 200]), ("Uno", [999, 1]):
        played(hands, game="other", title=title, wins="highest")
    asked = str(ruleset_for("other", {"title": "rommé", "wins": "highest"}))
    board = member.get("/stats/", {"game": asked}).context["board"]
    assert board.games == 2
    assert [row.career.name for row in board.ranking] == ["Ben", "Ana"]
    assert (board.records.best_hole.best, board.records.worst_hole.worst) == (300, 10)


def test_a_game_with_no_set_end_is_whole_when_the_table_ends_it(member, start, post_hole, summary):
    game = start(game="other")
    for number in range(1, 12):
        post_hole(game, number, 9999, -9999)
    assert not summary(game)["finished"]
    member.post(url_for("end-game", game))
    assert summary(game)["finished"]
    for name in "game", "story", "history", "board":
        assert "ended early" not in member.get(url_for(name, game)).text.lower(), name


def test_the_working_is_shown_before_and_after_a_save(member, start, post_hole, totals):
    game = start(game="cabo")
    post_hole(game, 1, 76, 3)
    sent = {"hand": ["13 1", "6"], "closer": 0}
    preview = " ".join(member.get(url_for("preview-hole", game, number=2), sent).text.split())
    assert "Not the lowest: 10 more. Exactly 100 drops to 50." in preview
    post_hole(game, 2, *sent["hand"], closer=0)
    assert totals(game) == {"Ana": 50, "Ben": 9}
    assert "Hand of 14. Not the lowest: 10 more." in member.get(url_for("story", game)).text
